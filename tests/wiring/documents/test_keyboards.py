"""The pages of boards with USB keyboards."""

import re

from wordtray_hw.board.dice_legend import load_legend
from wordtray_hw.board.loader import board_file, parse_board
from wordtray_wiring.documents.contents import documents


def pages(text):
    return documents(parse_board(text, "board.toml"), load_legend())


def test_the_parts_that_may_be_added_are_listed_with_their_pins():
    head, _, offered = board_file("keyboards").read_text().partition("what you fit.")
    page = pages(head + offered.replace("# ", ""))["README.md"]
    assert "| Piezo, through 330 Ω | header pin 32 (GPIO 12) and ground |" in page
    assert "Piezo sounder" in page


def test_keyboards_beside_hand_wired_dials():
    text = re.sub(r"(?s)\[\[matrix]].*?\n]\n", "", board_file("reference").read_text())
    found = pages(text + "[keyboards]\n")
    assert {"print/stickers.svg", "print/dial.svg", "wires.md"} <= found.keys()
    assert "USB keyboard" in found["parts.md"] and "Diode" not in found["parts.md"]
