"""The front page of a generated folder."""

from wordtray_hw.board import electrical
from wordtray_hw.board.model import Board
from wordtray_wiring.documents import names
from wordtray_wiring.documents.diagrams.matrix import subject
from wordtray_wiring.documents.pages.markdown import page, table
from wordtray_wiring.documents.pages.parts import total_dollars


def write(board: Board, sheets: dict[str, str]) -> str:
    """Return the index page. `sheets` says what each printable file is for."""
    pages = [
        ("[Parts](parts.md)", f"what to buy, about ${total_dollars(board)}"),
        ("[Header](pinout.md)", "the use of each of the Pi's pins"),
        ("[Wires](wires.md)", "the harness drawings, and every wire to tick off"),
        ("[I2C](i2c.md)", "addresses, what `i2cdetect` should show, pull-ups"),
        ("[Power](power.md)", "what draws how much"),
    ]
    warnings = "\n".join(f"- {warning}" for warning in electrical.warnings(board))
    return page(
        names.title(board, "Wiring"),
        "Generated from the board's description by `wordtray-wiring`.",
        warnings and f"## Warnings\n\n{warnings}",
        table(("Page", "Holds"), pages),
        "![The header](pinout.svg)",
        "## Key matrices" * bool(board.matrices),
        *(f"![{subject(matrix)}](matrix-{matrix.name}.svg)" for matrix in board.matrices),
        *to_print(sheets),
    )


def write_for_kit(board: Board, sheets: dict[str, str]) -> str:
    return page(
        names.title(board, "Paper"),
        "A board with `conductors` under `[ribbon]` is made of circuit boards, and has no wires to "
        "draw. `make kit` writes the files to order them by.",
        *to_print(sheets),
    )


def to_print(sheets: dict[str, str]) -> tuple[str, ...]:
    return (
        "## To print",
        "Open a sheet in a browser and print it at 100%, on A4 or Letter. Then measure its ruler.",
        table(("Sheet", "Holds"), [(f"[{path}]({path})", use) for path, use in sheets.items()]),
    )
