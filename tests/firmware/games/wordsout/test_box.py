import pytest

from tests.support import NO_PLAY, of_players, roll, shown, start_wordsout
from wordtray.cli.main import main

OWN_BOX = """
[faces]
colours = ["Pink", "Grey", "Gold", "Lime", "Navy", "Café"]

[lettergraph]
blue = "t, a, e, n, q"

[deck]
circle_4 = 2
"""


def test_an_own_box_is_played_and_a_saved_game_keeps_the_one_it_began_with(make_rig, tmp_path):
    (tmp_path / "wordsout.toml").write_text(OWN_BOX)
    table = make_rig(config_dir=tmp_path, words=["PLANET", "GARDEN"])
    start_wordsout(table)
    (tmp_path / "wordsout.toml").unlink()
    table.cut_power()
    table.boot()
    roll(table, "blue", "1")
    assert "Navy 1 is T" in shown(table.a)
    roll(table, *NO_PLAY)
    table.b.press("ENTER")
    assert of_players(table, "covered") == [[1, 6], [1, 4]]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('[lettergraph]\nblue = "E N E T A"', "line 1: lettergraph: no roll gives Q"),
        ('[lettergraph]\nblue = "E N Q T"', "line 2: lettergraph.blue: has 4 cells; give 5"),
        ('[lettergraph]\nblue = "E N Q T AB"', '"AB" is neither a letter'),
        ('[lettergraph]\nbleu = "E N Q T A"', 'did you mean "blue"'),
        ("[deck]\n\nswop = 3", 'line 3: deck.swop: unknown card; did you mean "swap"'),
        ("[deck]\nswap = -1", "must be from 0 to 99"),
        ('[deck]\nswap = "3"', "must be a whole number"),
        ("[deck]\nswap = 0", "holds no card"),
        ('[faces]\nnumbers = ["1", "2"]', "give 6 names"),
        (OWN_BOX.replace("Pink", "Aquamarine"), "1 to 8 characters"),
        (OWN_BOX.replace("Pink", "红"), "font has no"),
        (OWN_BOX.replace("Pink", "Grey"), "names two faces"),
    ],
)
def test_check_explains_a_box_that_cannot_work(tmp_path, capsys, text, complaint):
    (tmp_path / "wordsout.toml").write_text(text, "utf-8")
    assert main(["check", "--config-dir", str(tmp_path)]) == 2
    error = capsys.readouterr().err
    assert "wordsout.toml" in error
    assert complaint in error


@pytest.mark.parametrize(
    ("deck", "warns"),
    [
        ("take_chip = 5", True),
        ("lose_chip = 1", True),
        ("lose_chip = 9\ntake_chip = 9\nvowel = 1\nswap = 3", True),
        ("swap = 2", False),
        ("take_chip = 5\nany = 5", False),
    ],
)
def test_check_and_the_board_warn_of_a_deck_with_which_no_game_ends(
    make_rig, tmp_path, capsys, deck, warns
):
    (tmp_path / "wordsout.toml").write_text(f"[deck]\n{deck}\n")
    assert main(["check", "--config-dir", str(tmp_path)]) == 0
    assert ("[deck] replaces the whole deck" in capsys.readouterr().out) == warns
    table = make_rig(config_dir=tmp_path)
    assert ("Few games end: [deck] | replaces whole deck" in shown(table.a)) == warns
