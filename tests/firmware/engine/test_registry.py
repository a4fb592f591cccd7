"""Games come in by entry points, and those that could not work are refused."""

import os
import subprocess
import sys
from dataclasses import dataclass, make_dataclass
from enum import Enum
from pathlib import Path
from typing import Any

import pytest

from tests.firmware.engine.counting import Add, Counting, Setup, variant
from tests.support import shown
from wordtray.cli import main
from wordtray.engine.game_error import GameError
from wordtray.plugin import Game, GameSetting

EXAMPLE = Path(__file__).parents[3] / "examples/twentyone"


def with_field(kind):
    return {"saved_as": Counting.saved_as | {"odd": make_dataclass("Odd", [("value", kind)])}}


REFUSED = {
    "menu_place must be a number, not str": {"menu_place": "1"},
    "title must be text, not NoneType": {"title": None},
    "version must be a whole number": {"version": "2"},
    "how_to_play must be a list of pages": {"how_to_play": None},
    "label is missing": {"settings": [make_dataclass("Odd", ["name"])("odd")]},
    "can save only strings and numbers": {"settings": [GameSetting("s", "S", {(1, 2): "pair"})]},
    "state cannot be an Enum": {"__orig_bases__": (Game[Setup, int | Enum("Done", "YES"), Add],)},
    "counting and hangman both want the key H": {"key": "H"},
    "one capital letter": {"key": "c"},
    'already called "hangman"': {"name": "hangman"},
    "has a dot": {"name": "a.b"},
    "title is too long for 17": {"title": "A title of 18 long"},
    "too long for 5 lines of 21": {"how_to_play": ["word " * 21]},
    "Odd.value could not be read back": with_field(Any),
    "Odd.value could not be read": with_field(tuple[Path, ...]),
    "Odd could not be read back": with_field(Setup | Add),
    "must be a dataclass": {"saved_as": Counting.saved_as | {"odd": int}},
    "Add has no tag": {"saved_as": {"setup": Setup}},
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_game_that_could_not_work_is_left_out(install, make_rig, tmp_path, capsys, reason):
    install(variant(**REFUSED[reason]))
    with pytest.raises(GameError, match=reason):
        make_rig()
    rig = make_rig(raise_game_errors=False)
    assert "cannot be loaded" in shown(rig.a)
    rig.a.press("C", "H")
    assert rig.status()["game"] == "hangman"
    assert main(["check", "--config-dir", str(tmp_path)]) == 2
    assert reason in capsys.readouterr().err


def test_an_added_game_leaves_the_way_to_every_entry_as_it_was(install, make_rig):
    install(Counting())
    rig = make_rig()
    assert "Counting C" in rig.a.oled.text()
    for presses, title in enumerate(["PLAY AGAINST", "HOW MANY PLAYERS", "Hangman", "SETTINGS"]):
        rig.a.press(*["RIGHT"] * presses, "ENTER")
        assert title in rig.a.oled.text()[0]
        rig.a.press("BACK")


@pytest.mark.parametrize("claim", [{"key": "P"}, {"key": "S"}, {"name": "spelling"}])
def test_an_added_game_keeps_a_key_or_name_that_a_later_game_wants(install, make_rig, claim):
    install(game := variant(**claim))
    rig = make_rig()
    rig.a.press(game.key, "A")
    assert (shown(rig.a), rig.status()["problems"]) == ("total 1", [])


def test_a_saved_game_is_migrated_once_and_a_newer_one_waits(install, make_rig):
    @dataclass(frozen=True)
    class Plus:
        tens: int

    def migrate(_game, version, setup, moves):
        assert version == 1
        return setup, [{"is": "plus", "tens": move["amount"]} for move in moves]

    second = variant(
        {"play": lambda screen, _press: screen.make(Plus(1))},
        version=2,
        migrate=migrate,
        saved_as=Counting.saved_as | {"plus": Plus},
        play=lambda _game, state, move: state + 10 * move.tens,
    )
    install(Counting())
    rig = make_rig()
    rig.a.press("C", "A", "A")
    for game, expected in ((second, "total 20"), (Counting(), "is too old"), (second, "total 30")):
        install(game)
        rig.boot()
        assert expected in shown(rig.a)
        rig.a.press("A")


def run_with(site, *command):
    environment = os.environ | {"PYTHONPATH": str(site)}
    return subprocess.run(
        [sys.executable, *command], env=environment, cwd=site, capture_output=True, text=True
    )


def test_a_package_that_fails_to_import_is_named_and_the_rest_play(tmp_path):
    (tmp_path / "bad-1.dist-info").mkdir()
    (tmp_path / "bad-1.dist-info/METADATA").write_text("Name: bad\nVersion: 1\n")
    (tmp_path / "bad-1.dist-info/entry_points.txt").write_text("[wordtray.games]\nbad = bad:Bad\n")
    (tmp_path / "bad.py").write_text("import missing_library\n")
    script = """
from wordtray_sim.table.rig import Rig
with Rig(raise_game_errors=False) as rig:
    rig.a.press("H")
    print(rig.status()["game"], *rig.status()["problems"])
"""
    assert run_with(tmp_path, "-c", script).stdout == (
        "hangman the game bad cannot be loaded:"
        " ModuleNotFoundError: No module named 'missing_library'\n"
    )


def test_the_example_installed_with_pip_is_in_the_menu_and_survives_a_cut(tmp_path):
    pip = ("-m", "pip", "install", "--no-build-isolation", "--no-index", "--target=.")
    installing = run_with(tmp_path, *pip, EXAMPLE)
    assert installing.returncode == 0, installing.stderr
    (tmp_path / "test_it.py").write_text(
        (EXAMPLE / "test_twentyone.py").read_text()
        + """
def test_spanish(table):
    table.a.press(*["RIGHT"] * 3, "ENTER", "ENTER", "RIGHT", "ENTER", "BACK")
    assert "Veintiuno T" in table.a.oled.text()
"""
    )
    done = run_with(tmp_path, "-m", "pytest", "-q", "test_it.py")
    assert "2 passed" in done.stdout, done.stdout
