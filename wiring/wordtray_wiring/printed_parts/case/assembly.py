"""A tray and the base put together: every body in its place, printed or bought."""

from dataclasses import dataclass
from functools import cache

from manifold3d import Manifold

from wordtray_wiring.circuit_boards.geometry import BASE, OLEDS, PIS, TRAY, CircuitBoard
from wordtray_wiring.printed_parts.case import base, dial, electronics, hood, keycaps, tray
from wordtray_wiring.printed_parts.case.screws import Screw
from wordtray_wiring.printed_parts.case.shapes import room, union

TRAY_GAP = 120.0  # between the trays' backs: each dial shows over the other hood


@dataclass(frozen=True)
class Assembly:
    printed: dict[str, Manifold]
    bought: dict[str, Manifold]
    screws: tuple[Screw, ...]

    @property
    def bodies(self) -> dict[str, Manifold]:
        screws = {f"screw {index}": screw.solid() for index, screw in enumerate(self.screws)}
        return self.printed | self.bought | screws


@cache
def of_tray(oled_size: str) -> Assembly:
    oled = OLEDS[oled_size]
    printed = {
        "bottom": tray.bottom(),
        "plate": tray.key_plate(),
        "bezel": tray.bezel(oled),
        "hood": hood.hood(),
        **{part: dial.printed(part) for part in ("mount", "hub", "cap", "wheel")},
    }
    bought = {
        "led": electronics.led(),
        "oled circuit": electronics.oled_circuit(oled),
        "oled glass": room(oled.glass),
        "motor": dial.motor(),
        "sensor": dial.sensor(),
        "magnet": dial.magnet(),
    }
    screws = *tray.BOARD_SCREWS, *tray.HOOD_SCREWS, *dial.FOOT_SCREWS, *dial.MOTOR_SCREWS
    return Assembly(printed | _caps(TRAY), _board(TRAY) | bought, (*screws, *dial.SENSOR_SCREWS))


@cache
def of_base(pi_model: str) -> Assembly:
    pi = PIS[pi_model]
    printed = {"bottom": base.bottom(pi), "lid": base.lid(pi), "door": base.door(pi)}
    bought = {
        "pi circuit": electronics.pi_circuit(pi),
        "spacers": electronics.spacers(pi),
        **{f"pi {name}": room(box) for name, box in pi.ports.items()},
    }
    screws = *base.BOARD_SCREWS, *base.pi_screws(pi), *base.lid_screws(pi), base.DOOR_SCREW
    return Assembly(printed | _caps(BASE), _board(BASE) | bought, screws)


def opposite(solid: Manifold) -> Manifold:
    """From one tray to the same place in the tray across the table."""
    far = tray.OUTSIDE.bounds()[3]
    return solid.rotate((0, 0, 180)).translate((TRAY.width, 2 * far + TRAY_GAP, 0))


def _caps(board: CircuitBoard) -> dict[str, Manifold]:
    return {f"key {key}": cap for key, cap in keycaps.caps(electronics.keys(board)).items()}


def _board(board: CircuitBoard) -> dict[str, Manifold]:
    return {
        "circuit": electronics.circuit(board),
        "tall parts": electronics.tall_parts(board),
        "switches": electronics.switch_bodies(board),
        "plungers": electronics.plungers(board),
        "sockets": union(room(plug.socket) for plug in board.plugs.values()),
        "plugs": union(room(plug.plug) for plug in board.plugs.values()),
    }
