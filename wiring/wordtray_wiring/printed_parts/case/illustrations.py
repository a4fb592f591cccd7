"""The manual's pictures of the printed parts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from manifold3d import Manifold
from PIL import Image

from wordtray_hw import dial_face
from wordtray_wiring.circuit_boards.geometry import BASE, PIS, TRAY
from wordtray_wiring.printed_parts.case import (
    assembly,
    base_box,
    console,
    drive,
    electronics,
    face_plate,
    gauge,
    ink,
    keycaps,
    oleds,
    ribbons,
)
from wordtray_wiring.printed_parts.case.assembly import Assembly
from wordtray_wiring.printed_parts.case.dimensions import LID_TOP, TABLE_Z
from wordtray_wiring.printed_parts.dial import bought, mount, rotor, sizes
from wordtray_wiring.printed_parts.render import Camera, Painted, render
from wordtray_wiring.printed_parts.shapes import around, block, merged, prism, rectangle

_INK, _STEEL, _CREAM, _YELLOW, _TABLE = "#1f2933", "#c4c9cf", "#fff6e0", "#ffd060", "#2c5a52"
_SHELLS = {"a": "#e0452f", "b": "#2a80d4"}
_COLOURS = {
    **dict.fromkeys(("deck", "console", "switches", "sockets", "tall parts", "feet"), "#39404d"),
    **dict.fromkeys(("lid", "door", "bottom"), _YELLOW),
    **dict.fromkeys(("hub", "cap"), "#f5a03c"),
    **dict.fromkeys(("circuit", "pi circuit", "sensor"), "#2e8b57"),
    **dict.fromkeys(("led", "plungers", "spacers"), "#ffe14d"),
    **dict.fromkeys(("wheel", "papers"), "#ffffff"),
    "magnet": "#d62828",
    "plugs": "#8b929c",
    "oled glass": "#07090c",
    "oled circuit": "#2456a6",
    "key red": "#e8443a",
    "key orange": "#ff9a3c",
    "key yellow": "#ffe53d",
    "key green": "#38b260",
    "key blue": "#4a90e8",
    "key purple": "#a872dc",
}
_BOARD = "circuit", "tall parts", "switches", "plungers", "sockets", "led"
_OLED = oleds.OLEDS["2.4"]

Scene = dict[str, list[Painted]]


@dataclass(frozen=True)
class Moment:
    """What a tray shows at one moment of a game."""

    screen: Image.Image
    stage: int


def pictures(game: dict[str, Moment]) -> dict[str, Image.Image]:
    """Return each picture by its name. `game` has a moment for tray a and for tray b."""
    table = whole_set(game)
    far = 2 * assembly.TABLE_MIDDLE_Y
    seats = (
        Camera((20, far + 250, 330), (110, far - 190, 45), 50, 0.95),
        Camera((136, -250, 330), (135, 190, 45), 50, 0.95),
    )
    tray = _tray("a", game["a"])
    return {
        "set": render(
            table, Camera((520, -400, 300), (122, 200, 42), 42, 0.6), 1400, (TABLE_Z, _TABLE)
        ),
        "seats": _beside(*(render(table, seat, 640, (TABLE_Z, _TABLE)) for seat in seats)),
        "tray": _beside(_dial_exploded(tray), _tray_exploded(tray)),
        "base": _beside(_base_exploded("zero"), _base_exploded("model b")),
        "test-piece": _on_white([(gauge.with_key(_OLED), _SHELLS["b"])], 15, 48, 420),
        "dial": _hand_wired_dial(),
    }


def whole_set(game: dict[str, Moment]) -> list[Painted]:
    solids = _placed(_tray("b", game["b"]), lambda solid: solid)
    solids += _placed(_tray("a", game["a"]), assembly.opposite)
    solids += _placed(_base("zero"), assembly.beside)
    for tray in _SHELLS:
        for wire in range(16):
            colour = "#d62828" if wire == 0 else ("#e3e5e8", "#bcc0c6")[wire % 2]
            solids.append((ribbons.ribbon(tray, (wire / 16 - 0.5, (wire + 1) / 16 - 0.5)), colour))
    return solids


def _scene(parts: Assembly, colours: dict[str, str], **plainer: Manifold) -> Scene:
    """Paint the bodies. `plainer` has the boards without the room for their small parts."""
    scene: Scene = {"keys": [], "tall parts": []}
    for name, solid in parts.bodies.items():
        solid = plainer.get(name.replace(" ", "_"), solid)
        if name.startswith("key "):
            top = keycaps.height(name.removeprefix("key ")).top
            legend, cap = solid.split_by_plane((0, 0, 1), top + 0.01)
            scene["keys"] += [(cap, colours.get(name, _CREAM)), (legend, _INK)]
        else:
            scene[name] = [(solid, colours.get(name, _STEEL))]
    return scene


def _tray(name: str, moment: Moment) -> Scene:
    colours = _COLOURS | dict.fromkeys(("bottom", "hood", "face"), _SHELLS[name])
    scene = _scene(assembly.of_tray("2.4"), colours, circuit=electronics.bare_board(TRAY))
    degrees = dial_face.stage_degrees(moment.stage)
    scene["wheel"] += scene.pop("papers") + [
        (mark(disc, stage, degrees), _INK)
        for disc in (sizes.KIT_FRONT, sizes.KIT_BACK)
        for stage in dial_face.STAGES
        for mark in (ink.drawing, ink.number)
        if stage != dial_face.BLANK_STAGE or mark is ink.number
    ]
    lines = prism(face_plate.engraving(), drive.FACE_END - 0.4, drive.FACE_END - 0.05)
    scene["face"].append((drive.in_tray(lines), _CREAM))
    name_tiles = console.in_tray(prism(console.engraving(_OLED), -0.4, -0.05))
    scene["console"].append((name_tiles, _CREAM))
    scene["oled glass"].append((_pixels(moment.screen), "#c8f4ff"))
    return scene


def _pixels(screen: Image.Image) -> Manifold:
    width, height, down = _OLED.picture
    lit = (rectangle((x, x + 1), (-y - 1, -y)) for y, x in np.argwhere(np.asarray(screen)))
    outline = merged(lit).scale((width / screen.width, height / screen.height))
    solid = prism(outline.translate((-width / 2, -down)), _OLED.thickness, _OLED.thickness + 0.05)
    return console.holding(_OLED, solid)


def _base(model: str) -> Scene:
    boards = electronics.bare_board(BASE), electronics.pi_board(PIS[model])
    scene = _scene(assembly.of_base(model), _COLOURS, circuit=boards[0], pi_circuit=boards[1])
    scene["lid"].append((prism(base_box.engraving(), LID_TOP - 0.4, LID_TOP - 0.05), _INK))
    return scene


def _placed(scene: Scene, move: Callable[[Manifold], Manifold]) -> list[Painted]:
    return [(move(solid), paint) for painted in scene.values() for solid, paint in painted]


def _moved(scene: Scene, names: Iterable[str], x: float, y: float, z: float) -> list[Painted]:
    return [(solid.translate((x, y, z)), paint) for name in names for solid, paint in scene[name]]


def _on_white(solids: list[Painted], turn: float, tilt: float, width: int) -> Image.Image:
    return render(solids, Camera.toward(solids, turn, tilt), width)


def _dial_exploded(scene: Scene) -> Image.Image:
    apart = {"motor": -215, "hood": 0, "hub": 42, "magnet": 52, "cap": 66, "wheel": 150}
    apart |= {"sensor": 230, "face": 330}
    solids = [solid for name, y in apart.items() for solid in _moved(scene, [name], 0, y, 0)]
    return _on_white(solids, 62, 14, 800)


def _tray_exploded(scene: Scene) -> Image.Image:
    solids = _moved(scene, ["bottom"], 0, 0, 0) + _moved(scene, _BOARD, 0, 0, 36)
    solids += _moved(scene, ["keys"], 0, 0, 66) + _moved(scene, ["deck"], 0, 0, 100)
    solids += _moved(scene, ("hood", "face", "wheel", "motor"), 0, 30, 150)
    solids += _moved(scene, ("console", "oled circuit", "oled glass"), 0, -50, 150)
    return _on_white(solids, 34, 22, 400)


def _base_exploded(model: str) -> Image.Image:
    scene = _base(model)
    pi = [name for name in scene if name.startswith("pi ")]
    solids = _moved(scene, ["bottom"], 0, 0, 0) + _moved(scene, ["door"], -25, 0, 0)
    solids += _moved(scene, [*pi, "spacers"], 0, 0, 58) + _moved(scene, _BOARD[:-1], 0, 0, 84)
    solids += _moved(scene, ["keys"], 0, 0, 112) + _moved(scene, ["lid"], 0, 0, 152)
    return _on_white(solids, -52, 24, 420)


def _hand_wired_dial() -> Image.Image:
    size = sizes.HAND_WIRED_WHEEL
    side = around(0, sizes.SENSOR_SIZE)
    parts = {
        "motor": (bought.motor(), -70),
        "hub": (rotor.hub(size), -58),
        "magnet": (bought.magnet(size), -54),
        "cap": (rotor.cap(size), -38),
        "wheel": (rotor.wheel(size), 40),
    }
    in_line = [(solid.translate((0, 0, z)), name) for name, (solid, z) in parts.items()]
    whole = [(solid, name) for name, (solid, _) in parts.items()]
    whole += [(block(side, side, (size.sensor_face, size.sensor_face + 1.6)), "sensor")]
    whole += [(mount.mount(), "bottom")]
    views = (
        [(solid.rotate((90, 0, 180)), _COLOURS.get(name, _STEEL)) for solid, name in solids]
        for solids in (in_line, whole)
    )
    return _beside(_on_white(next(views), 60, 14, 520), _on_white(next(views), 135, 18, 300))


def _beside(left: Image.Image, right: Image.Image) -> Image.Image:
    gap, height = 10, max(left.height, right.height)
    both = Image.new("RGB", (left.width + gap + right.width, height), "white")
    both.paste(left, (0, (height - left.height) // 2))
    both.paste(right, (left.width + gap, (height - right.height) // 2))
    return both
