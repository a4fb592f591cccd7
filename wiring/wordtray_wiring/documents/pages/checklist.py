"""Every wire, to tick off."""

from wordtray_hw.board.model import Board
from wordtray_hw.board.wires import joints, wires
from wordtray_wiring.documents import names
from wordtray_wiring.documents.pages.markdown import page, table
from wordtray_wiring.documents.sections import Section, sections


def write(board: Board) -> str:
    rails = "; ".join(
        f"{names.pin_name(rail)} is pins {', '.join(map(str, names.pin_numbers(rail)))}"
        for rail in names.RAILS
    )
    return page(
        names.title(board, "Wires"),
        f"{len(wires(board))} wires. On the Pi, {rails}. An MCP23017's pin numbers are the legs "
        "of the DIP package; on a module go by the printed names.",
        *(block for section in sections(board) for block in _section(board, section)),
    )


def _section(board: Board, section: Section) -> list[str]:
    rows = [
        ("☐", names.terminal_name(wire.source), names.terminal_name(wire.target), wire.through)
        for wire in section.wires
    ]
    sources = {wire.source for wire in section.wires}
    bridges = [
        f"Join {names.terminal_name(one)} to {names.terminal_name(other)} at the tray's socket."
        for one, other in joints(board)
        if one in sources
    ]
    harness = f"harness/{section.slug}"
    return [
        f"## {section.title}",
        f"![{section.title}]({harness}.svg)",
        f"Drawn by WireViz from [{harness}.yml]({harness}.yml).",
        table(("", "From", "To", "Through"), rows),
        *bridges,
    ]
