"""Each example in the manual is read by a test, or is called untried."""

import re

from tests.manual.pages import PAGES, ROOT, SHELLS, blocks, name_of
from tests.support import shown
from wordtray_hw.board.loader import board_file

NOT_CODE = ("", "text", "mermaid")


def test_a_test_names_the_page_and_the_language_of_every_example():
    tests = [file.read_text("utf-8") for file in (ROOT / "tests").rglob("test_*.py")]
    unread = {
        f"{name_of(page)}: {language}"
        for page in PAGES
        for language, _, untried in blocks(page)
        if not (untried or language in SHELLS + NOT_CODE)
        and not any(page.name in it and re.search(f'["`]{language}\\b', it) for it in tests)
    }
    assert sorted(unread) == []


def test_the_qwerty_tray_plays(make_rig, tmp_path):
    (qwerty,) = (code for kind, code, _ in blocks(ROOT / "docs/board.md") if kind == "toml")
    stock = board_file("reference").read_text("utf-8")
    own = re.sub(r"^\[\[matrix\]\].*?^\]\n", qwerty, stock, count=1, flags=re.M | re.DOTALL)
    assert own != stock
    (tmp_path / "board.toml").write_text(own, "utf-8")
    rig = make_rig(board=tmp_path / "board.toml")
    rig.a.press("H")
    assert "PLAY AGAINST" in shown(rig.a)
