"""The hand-wired builds' files to print."""

from wordtray_wiring.printed_parts.dial import mount, rotor
from wordtray_wiring.printed_parts.dial.sizes import HAND_WIRED_WHEEL
from wordtray_wiring.printed_parts.stl import UPRIGHT, UPSIDE_DOWN, Print, lying


def prints() -> list[Print]:
    return [
        lying("hub", 2, rotor.hub(HAND_WIRED_WHEEL), UPRIGHT),
        lying("cap", 2, rotor.cap(HAND_WIRED_WHEEL), UPSIDE_DOWN),
        lying("wheel", 2, rotor.wheel(HAND_WIRED_WHEEL), UPSIDE_DOWN),
        lying("mount", 2, mount.mount(), (90, 0, 0)),
    ]
