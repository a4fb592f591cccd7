"""The manual's pictures of the case."""

from collections.abc import Iterable
from pathlib import Path

from manifold3d import Manifold
from PIL import Image

from wordtray_hw import dial_face
from wordtray_hw.keys import COLOUR_KEYS
from wordtray_wiring.circuit_boards.geometry import BASE, OLEDS, PIS, TRAY
from wordtray_wiring.printed_parts.case import (
    assembly,
    base,
    dial,
    electronics,
    keycaps,
    lettering,
    tray,
)
from wordtray_wiring.printed_parts.case.assembly import Assembly
from wordtray_wiring.printed_parts.case.render import Painted, render
from wordtray_wiring.printed_parts.case.shapes import footprint, prism, union

_INK, _STEEL, _GREEN, _DARK = "#1f2933", "#c4c9cf", "#2e8b57", "#3a4049"
_COLOURS = {
    **dict.fromkeys(("bottom", "mount"), "#7d93a8"),
    **dict.fromkeys(("plate", "lid", "bezel"), "#dfe5ea"),
    **dict.fromkeys(("hood", "door"), "#4f9bd9"),
    **dict.fromkeys(("hub", "cap"), "#f5a03c"),
    **dict.fromkeys(("circuit", "pi circuit", "sensor"), _GREEN),
    **dict.fromkeys(("tall parts", "switches", "sockets", "plugs"), _DARK),
    **dict.fromkeys(("led", "plungers", "spacers"), "#ffd83d"),
    **{f"key {colour}": colour for colour in COLOUR_KEYS},
    "wheel": "#fffdf5",
    "magnet": "#d62828",
    "oled glass": "#11151a",
    "oled circuit": "#2456a6",
    "key blue": "#4a90e8",
    "key purple": "#a872dc",
    "key green": "#3cb371",
}
_DIAL = ("mount", "hub", "cap", "wheel", "motor", "sensor", "magnet", "ink")

Scene = dict[str, list[Painted]]


def draw_all(folder: Path) -> None:
    pictures = {
        "set": _whole_set(),
        "dial": _beside(_dial_in_line(), _dial_in_bottom()),
        "tray": _tray_exploded(),
        "base": _beside(_base_exploded("zero"), _base_exploded("model b")),
    }
    for name, picture in pictures.items():
        small = picture.quantize(128, Image.Quantize.FASTOCTREE)
        small.save(folder / f"case-{name}.png", optimize=True)


def _scene(parts: Assembly, **plainer: Manifold) -> Scene:
    """`plainer` has the boards without the room that is kept for their small parts."""
    scene: Scene = {}
    for name, solid in (parts.printed | parts.bought).items():
        solid = plainer.get(name.replace(" ", "_"), solid)
        if name.startswith("key "):
            legend, cap = solid.split_by_plane((0, 0, 1), keycaps.TOP + 0.01)
            painted = [(cap, _COLOURS.get(name, "white")), (legend, _INK)]
            scene.setdefault("keys", []).extend(painted)
        elif name != "plugs":
            scene[name] = [(solid, _COLOURS.get(name, _STEEL))]
    return scene


def _tray(stage: int) -> Scene:
    scene = _scene(assembly.of_tray("2.4"), circuit=electronics.bare_board(TRAY))
    degrees, lit = dial_face.stage_degrees(stage), OLEDS["2.4"].picture
    ink = [(dial.drawing(each, degrees), *dial.numbers(each, degrees)) for each in dial_face.STAGES]
    scene["ink"] = [(union(solids), _INK) for solids in ink]
    word = lettering.text("WORD", 10, lit.width).translate(lit.middle) ^ footprint(lit)
    scene["oled glass"].append((prism(word, lit.top, lit.top + 0.1), "#bfe9ff"))
    return scene


def _base(model: str) -> Scene:
    boards = electronics.bare_board(BASE), electronics.pi_board(PIS[model])
    return _scene(assembly.of_base(model), circuit=boards[0], pi_circuit=boards[1])


def _moved(scene: Scene, names: Iterable[str], x: float, y: float, z: float) -> list[Painted]:
    return [(solid.translate((x, y, z)), paint) for name in names for solid, paint in scene[name]]


def _whole_set() -> Image.Image:
    near, far, middle = _tray(4), _tray(0), _base("zero")
    beside = 110, tray.OUTSIDE.bounds()[3] + (assembly.TRAY_GAP + BASE.width) / 2
    lift = tray.UNDERSIDE - base.UNDERSIDE
    solids = _moved(near, near, 0, 0, 0)
    solids += [(assembly.opposite(solid), paint) for solid, paint in _moved(far, far, 0, 0, 0)]
    solids += [
        (solid.rotate((0, 0, -90)).translate((*beside, lift)), paint)
        for solid, paint in _moved(middle, middle, 0, 0, 0)
    ]
    return render(solids, 33, 30, 1000)


def _dial_in_line() -> Image.Image:
    scene = _tray(0)
    apart = {"motor": -75, "hub": -62, "magnet": -50, "cap": -34, "wheel": 62}
    return render(
        [s for name, y in apart.items() for s in _moved(scene, [name], 0, y, 0)], 58, 14, 560
    )


def _dial_in_bottom() -> Image.Image:
    return render(_moved(_tray(0), ("bottom", *_DIAL), 0, 0, 0), 148, 26, 440)


def _tray_exploded() -> Image.Image:
    scene = _tray(0)
    board = "circuit", "tall parts", "switches", "plungers", "sockets", "led"
    solids = _moved(scene, ("bottom", *_DIAL), 0, 0, 0) + _moved(scene, board, 0, 0, 26)
    solids += _moved(scene, ["keys"], 0, 0, 62) + _moved(scene, ["plate"], 0, 0, 106)
    solids += _moved(scene, ("oled circuit", "oled glass"), 0, 0, 108)
    solids += _moved(scene, ["bezel"], 0, 0, 140) + _moved(scene, ["hood"], 0, 0, 205)
    return render(solids, 32, 24, 560)


def _base_exploded(model: str) -> Image.Image:
    scene = _base(model)
    pi = [name for name in scene if name.startswith("pi ")]
    board = "circuit", "tall parts", "switches", "plungers", "sockets"
    solids = _moved(scene, ["bottom"], 0, 0, 0) + _moved(scene, ["door"], -25, 0, 0)
    solids += _moved(scene, [*pi, "spacers"], 0, 0, 58) + _moved(scene, board, 0, 0, 84)
    solids += _moved(scene, ["keys"], 0, 0, 112) + _moved(scene, ["lid"], 0, 0, 152)
    return render(solids, -52, 24, 440)


def _beside(left: Image.Image, right: Image.Image) -> Image.Image:
    both = Image.new("RGB", (left.width + right.width, max(left.height, right.height)), "white")
    both.paste(left, (0, (both.height - left.height) // 2))
    both.paste(right, (left.width, (both.height - right.height) // 2))
    return both
