"""Every file that is generated for a board."""

from collections.abc import Iterator

from wordtray_hw.board.dice_legend import DiceLegend
from wordtray_hw.board.model import Board
from wordtray_hw.board.wires import RIBBON
from wordtray_wiring.documents.diagrams import bus, harness, header, matrix
from wordtray_wiring.documents.keyboards import page, plugs, stickers
from wordtray_wiring.documents.pages import checklist, i2c, index, parts, pinout, power
from wordtray_wiring.documents.sections import sections
from wordtray_wiring.documents.sheets import dial, dice, lettergraph, panels
from wordtray_wiring.svg import Svg


def documents(board: Board, wordsout: DiceLegend) -> dict[str, str]:
    """Return the text of each file, by its path. WireViz adds a picture for each .yml."""
    sheets = {f"print/{name}.svg": (use, svg) for name, use, svg in _sheets(board, wordsout)}
    uses = {path: use for path, (use, _) in sheets.items()}
    drawn = {path: str(svg) for path, (_, svg) in sheets.items()}
    if board.qwiic:
        return {
            "README.md": page.write(board, uses),
            "parts.csv": parts.write_csv(board),
            "plugs.svg": str(plugs.draw(board)),
            "keys.svg": str(stickers.key_map(wordsout)),
            **drawn,
        }
    if _is_circuit_boards(board):
        return {"README.md": index.write_for_kit(board, uses), **drawn}
    return {
        "README.md": index.write(board, uses),
        "pinout.md": pinout.write(board),
        "pinout.svg": str(header.draw(board)),
        "i2c.md": i2c.write(board),
        "i2c.svg": str(bus.draw(board)),
        "parts.md": parts.write(board),
        "parts.csv": parts.write_csv(board),
        "power.md": power.write(board),
        "wires.md": checklist.write(board),
        **{f"matrix-{keys.name}.svg": str(matrix.draw(board, keys)) for keys in board.matrices},
        **{f"harness/{part.slug}.yml": harness.source(board, part) for part in sections(board)},
        **drawn,
    }


def _is_circuit_boards(board: Board) -> bool:
    """Return whether the board is made of circuit boards, which the wiring pages do not show."""
    return board.ribbon != RIBBON


def _sheets(board: Board, wordsout: DiceLegend) -> Iterator[tuple[str, str, Svg]]:
    by_hand = not _is_circuit_boards(board)  # the kit's case and key caps are printed in plastic
    if board.has_keyboards:
        yield "stickers", "the board's names for the keyboards' keys", stickers.sheet(wordsout)
    elif by_hand:
        yield "keys", "legends for the key caps", panels.legends(board)
        for name, tray in board.trays.items():
            use = f"cut-outs for tray {name.upper()}'s lid"
            yield f"tray-{name}", use, panels.tray(board, tray)
    if any(tray.dial for tray in board.trays.values()):
        yield from _dial_sheets() if by_hand else _kit_dial_sheets()
    if board.has_dice and by_hand and not board.has_keyboards:
        yield "dice-panel", "its cut-outs and legends", panels.dice_panel(board, wordsout)
    yield "dice", "faces for the two dice", dice.draw(wordsout)
    yield "lettergraph", "the table that turns a roll into a letter", lettergraph.draw(wordsout)


def _dial_sheets() -> Iterator[tuple[str, str, Svg]]:
    yield "dial", "the disc with twelve drawings, and the numbers for the rim", dial.disc("gallows")
    yield "dial-snowman", "the same with a snowman in place of the gallows", dial.disc("snowman")
    yield "dial-housing", "cut-outs for the dial's two windows", dial.housing()


def _kit_dial_sheets() -> Iterator[tuple[str, str, Svg]]:
    for name, drawing in (("dial", "gallows"), ("dial-snowman", "snowman")):
        yield name, f"the disc for the wheel's face, with the {drawing}", dial.kit_front(drawing)
        yield f"{name}-back", "the ring for its back", dial.kit_back(drawing)
