"""A tray and the base put together, with every body in its place, and where they stand."""

from dataclasses import dataclass
from functools import cache

from manifold3d import Manifold

from wordtray_wiring.circuit_boards.geometry import BASE, PIS, TRAY, CircuitBoard
from wordtray_wiring.printed_parts.case import (
    arch,
    base_box,
    bottom,
    console,
    drive,
    electronics,
    face_plate,
    fittings,
    hood,
    keycaps,
)
from wordtray_wiring.printed_parts.case.dimensions import TRAY_UNDERSIDE
from wordtray_wiring.printed_parts.case.oleds import OLEDS
from wordtray_wiring.printed_parts.dial import bought, rotor
from wordtray_wiring.printed_parts.dial.sizes import KIT_WHEEL
from wordtray_wiring.printed_parts.screws import Screw
from wordtray_wiring.printed_parts.shapes import room, union

TRAY_GAP = 240.0  # between the faces, so that a child sees the other dial over their own
TABLE_MIDDLE_Y = bottom.OUTSIDE.bounds()[3] + TRAY_GAP / 2
BASE_X = 190.0  # of its near end, which puts the dice keys past both players' wings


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
    """Return a tray with the thickest OLED of that size."""
    oled, common = OLEDS[oled_size], _tray_without_console()
    module = {
        "oled circuit": console.holding(oled, oled.circuit()),
        "oled glass": console.holding(oled, oled.panel(max(oled.glass_heights))),
    }
    printed = common.printed | {"console": console.console(oled)}
    return Assembly(printed, common.bought | module, common.screws)


@cache
def of_base(pi_model: str) -> Assembly:
    pi = PIS[pi_model]
    printed = {"bottom": base_box.bottom(pi), "lid": base_box.lid(pi), "door": base_box.door(pi)}
    modules = {
        "pi circuit": electronics.pi_circuit(pi),
        "spacers": electronics.spacers(pi),
        "feet": fittings.feet(base_box.feet(pi), base_box.UNDERSIDE),
        **{f"pi {name}": room(box) for name, box in pi.ports.items()},
    }
    screws = (
        *base_box.spacer_screws(pi),
        *base_box.BOARD_SCREWS,
        *base_box.lid_screws(pi),
        base_box.DOOR_SCREW,
    )
    return Assembly(printed | _caps(BASE), _board(BASE) | modules, screws)


def opposite(solid: Manifold) -> Manifold:
    """Move a solid from one tray to the same place in the tray across the table."""
    return solid.rotate((0, 0, 180)).translate((TRAY.width, 2 * TABLE_MIDDLE_Y, 0))


def beside(solid: Manifold) -> Manifold:
    """Move a solid from the base's coordinates to its place on the table, by tray B's."""
    place = BASE_X, TABLE_MIDDLE_Y + BASE.width / 2, TRAY_UNDERSIDE - base_box.UNDERSIDE
    return solid.rotate((0, 0, -90)).translate(place)


@cache
def _tray_without_console() -> Assembly:
    printed = {
        "bottom": bottom.bottom(),
        "deck": bottom.deck(),
        "hood": hood.hood(),
        "face": face_plate.face(),
        "wheel": drive.wheel(),
        "hub": drive.in_tray(rotor.hub(KIT_WHEEL)),
        "cap": drive.in_tray(rotor.cap(KIT_WHEEL)),
    }
    modules = {
        "led": electronics.led(),
        "motor": drive.in_tray(bought.motor(drive.MOTOR_DEGREES)),
        "sensor": drive.sensor(),
        "papers": drive.papers(),
        "magnet": drive.in_tray(bought.magnet(KIT_WHEEL)),
        "feet": fittings.feet(bottom.FEET, TRAY_UNDERSIDE),
    }
    dial_screws = drive.WHEEL_SCREW, *drive.MOTOR_SCREWS, *drive.SENSOR_SCREWS, *arch.EAR_SCREWS
    return Assembly(printed | _caps(TRAY), _board(TRAY) | modules, (*dial_screws, *bottom.SCREWS))


def _caps(board: CircuitBoard) -> dict[str, Manifold]:
    keys = electronics.keys(board).items()
    return {f"key {key}": keycaps.cap(key).translate((*at, 0)) for key, at in keys}


def _board(board: CircuitBoard) -> dict[str, Manifold]:
    bodies = {
        "circuit": electronics.circuit(board),
        "tall parts": electronics.tall_parts(board),
        "switches": electronics.switch_bodies(board),
        "plungers": electronics.plungers(board),
        "sockets": union(room(plug.socket) for plug in board.plugs.values()),
        "plugs": union(room(plug.plug) for plug in board.plugs.values()),
    }
    return {name: body for name, body in bodies.items() if not body.is_empty()}
