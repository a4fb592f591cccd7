import os

import pytest

from wordtray_hw.board.dice_legend import load_legend
from wordtray_hw.board.loader import board_file, load_board
from wordtray_wiring.documents import programs
from wordtray_wiring.documents.contents import documents


@pytest.fixture
def need():
    def check(*names):
        if absent := programs.missing(*names):
            required = os.environ.get("WORDTRAY_REQUIRE_TOOLS") == "1"
            (pytest.fail if required else pytest.skip)(absent)

    return check


@pytest.fixture
def no_programs(monkeypatch, tmp_path):
    """A computer without WireViz or Graphviz."""
    monkeypatch.setenv("PATH", str(tmp_path / "empty"))
    monkeypatch.setattr("sys.executable", str(tmp_path / "empty" / "python"))


@pytest.fixture
def edited(tmp_path):
    """Saves a stock board with changes as board.toml."""

    def save(stock, changes):
        text = board_file(stock).read_text()
        for old, new in changes.items():
            assert old in text
            text = text.replace(old, new, 1)
        (tmp_path / "board.toml").write_text(text, encoding="utf-8")
        return tmp_path / "board.toml"

    return save


@pytest.fixture(scope="session")
def generate():
    return lambda board, wordsout=None: documents(load_board(board), load_legend(wordsout))


@pytest.fixture(scope="session")
def reference(generate):
    return generate("reference")
