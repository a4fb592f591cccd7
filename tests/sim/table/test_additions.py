"""A Table's shutdown button, and games that are not installed."""

import importlib
from pathlib import Path

import pytest

from wordtray.engine.registry import installed_games
from wordtray_hw.errors import UserError
from wordtray_sim import Table


def test_the_shutdown_button_halts_the_board_and_the_game_is_kept():
    with Table(board="kit") as table:
        table.a.press("H", "ENTER", "ENTER", "ENTER")
        shown = table.a.oled.text()
        table["shutdown"].press()
        with pytest.raises(UserError, match="not running"):
            table.status()
        assert table.a.oled.text() == []
        table.boot()
        assert table.a.oled.text() == shown


@pytest.mark.parametrize("make", [lambda game: game, lambda game: game()], ids=["class", "object"])
def test_a_given_game_is_on_its_table_only_and_outlasts_a_power_cut(monkeypatch, make):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "examples/twentyone")
    game = importlib.import_module("wordtray_twentyone.game").TwentyOne
    before = list(installed_games())
    with Table(games=[make(game)]) as table:
        assert installed_games() == before
        table.a.press("T")
        table.cut_power()
        table.boot()
        assert table.status()["game"] == game.name
