"""The folders under wiring/ and the manual agree with the stock boards."""

import re
import shutil
from pathlib import Path

import pytest

from wordtray_hw.board import loader
from wordtray_wiring.cli import DRAWN_BOARDS, main

ROOT = Path(__file__).parents[3]


@pytest.fixture
def copy(tmp_path):
    for name in DRAWN_BOARDS:
        shutil.copytree(ROOT / "wiring" / name, tmp_path / "wiring" / name)
    return tmp_path / "wiring"


def check(folder):
    return main(["--stock", str(folder), "--check"])


def test_the_committed_wiring_is_up_to_date(no_programs, capsys):
    assert check(ROOT / "wiring") == 0, capsys.readouterr().out


def test_it_is_not_once_a_stock_board_changes(tmp_path, monkeypatch, capsys):
    boards = shutil.copytree(loader.STOCK_FOLDER, tmp_path / "boards")
    file = boards / "reference.toml"
    file.write_text(file.read_text().replace("[17, 18,", "[18, 17,"))
    monkeypatch.setattr(loader, "STOCK_FOLDER", boards)
    assert check(ROOT / "wiring") == 1
    stale = re.findall(r"wiring/(\S+): out of date", capsys.readouterr().out)
    names = ("pinout.md", "pinout.svg", "wires.md", "harness/ribbon-a.yml", "harness/ribbon-a.svg")
    assert stale == [f"reference/{name}" for name in names]


def test_a_picture_from_another_graphviz_passes(copy):
    picture = copy / "starter/harness/keys.svg"
    picture.write_text(picture.read_text("utf-8").replace("<svg", "<!-- another --><svg"), "utf-8")
    assert check(copy) == 0


def test_a_stock_picture_may_not_be_missing(copy, no_programs, capsys):
    (copy / "starter/harness/keys.svg").unlink()
    assert check(copy) == 1
    assert main(["--stock", str(copy)]) == 2
    assert "wireviz was not found" in capsys.readouterr().err


def test_wireviz_draws_what_is_missing_and_nothing_else(copy, need):
    need("wireviz", "dot")
    kept, lost = copy / "reference/harness/base.svg", copy / "reference/harness/ribbon-b.svg"
    before = kept.stat().st_mtime_ns
    lost.unlink()
    assert main(["--stock", str(copy)]) == 0
    assert "Pi:35:GPIO19" in lost.read_text("utf-8")
    assert kept.stat().st_mtime_ns == before
    assert check(copy) == 0
