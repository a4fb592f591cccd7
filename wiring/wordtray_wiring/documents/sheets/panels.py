"""The legends for the key caps, and the cut-outs of a tray and of the dice panel."""

from wordtray_hw.board.dice_legend import DiceLegend
from wordtray_hw.board.model import Board, TraySpec
from wordtray_hw.keys import DICE
from wordtray_wiring.documents import names
from wordtray_wiring.documents.sheets.keypad import PITCH_MM, die_face, key_legend, layout, places
from wordtray_wiring.documents.sheets.paper import CUT, GUIDE, MIDDLE_MM, cross, note, sheet
from wordtray_wiring.svg import MUTED, Svg

LEGEND_MM, KEY_HOLE_MM, LED_HOLE_MM, BORDER_MM = 10, 13, 5, 3

# Module and window, for the usual 0.96, 1.3 and 2.4-inch modules. Estimates: makers differ.
_OLED_MM = {
    "ssd1306": ((27.5, 28), (24, 13)),
    "sh1106": ((35.5, 33.5), (32, 17)),
    "ssd1309": ((70, 48), (58, 30)),
}
_PITCH_NOTE = f"Keys are {PITCH_MM:.2f} mm apart, which is seven holes of perfboard."


def legends(board: Board) -> Svg:
    svg = sheet("Key legends", f"Each is {LEGEND_MM} mm square, to go under a clear key cap.")
    for index, tray in enumerate(board.trays):
        with svg.at(MIDDLE_MM, 38 + 100 * index):
            svg.label(0, -6, names.capital(names.panel_name(tray)), 4.5, font_weight="bold")
            for key, x, y in places(layout(board, tray), LEGEND_MM + 4):
                key_legend(svg, x, y, LEGEND_MM, key)
    return svg


def tray(board: Board, spec: TraySpec) -> Svg:
    svg = sheet(
        f"Tray {spec.name.upper()}: cut-outs",
        "Seen from above, its player at the bottom. Tape it on the lid; cut on the solid lines.",
        f"{_PITCH_NOTE} Makers' OLEDs differ: hold yours against it first.",
    )
    (module_width, module_height), (width, height) = _OLED_MM[spec.oled.chip]
    with svg.at(MIDDLE_MM, 90):
        _keypad(svg, layout(board, spec.name), {}, headroom=52)
        svg.box(0, -26, module_width, module_height, **GUIDE)
        svg.box(0, -26, width, height, **CUT)
        cross(svg, 0, -26)
        note(svg, 0, min(module_height / 2, 17) - 22.5, f"OLED: {width} × {height} mm")
        if spec.led_pin is not None:
            led_x = max(34, module_width // 2 + 12)
            svg.circle(led_x, -26, LED_HOLE_MM / 2, **CUT)
            cross(svg, led_x, -26)
            note(svg, led_x, -19.5, f"LED: {LED_HOLE_MM} mm")
        note(svg, 0, -56, "↑ toward the opponent" + ", and the dial" * bool(spec.dial))
    return svg


def dice_panel(board: Board, wordsout: DiceLegend) -> Svg:
    svg = sheet(
        "Dice panel",
        "Above, the cut-outs. Below, the legends to go under clear key caps.",
        _PITCH_NOTE,
    )
    rows = layout(board, DICE)
    with svg.at(MIDDLE_MM, 32):
        _keypad(svg, rows, wordsout.faces)
    with svg.at(MIDDLE_MM, 48 + len(rows) * PITCH_MM):
        for button, x, y in places(rows, LEGEND_MM + 3):
            die_face(svg, x, y, LEGEND_MM, button, wordsout)
    return svg


def _keypad(
    svg: Svg, rows: list[tuple[str, ...]], shown: dict[str, str], headroom: float = BORDER_MM
) -> None:
    width = max(map(len, rows)) * PITCH_MM + 2 * BORDER_MM
    height = headroom + len(rows) * PITCH_MM + BORDER_MM
    svg.rect(-width / 2, -headroom, width, height, rx=3, **CUT)
    for key, x, y in places(rows, PITCH_MM):
        svg.box(x, y, KEY_HOLE_MM, KEY_HOLE_MM, **CUT)
        cross(svg, x, y)
        svg.label(x, y + 4, shown.get(key, key), 2.8, fit=KEY_HOLE_MM - 1, fill=MUTED)
    note(svg, 0, height - headroom + 4, f"keys: {KEY_HOLE_MM} × {KEY_HOLE_MM} mm")
