import shutil
from pathlib import Path

import pytest

from tests.firmware.games.practice.playing import lose
from tests.firmware.games.spelling.playing import play_round
from tests.firmware.players.classroom import NAMES
from tests.firmware.players.naming import chosen_row, new_name, open_player, sit_down
from tests.support import call, choose, shown, start_hangman

RELEASED = Path(__file__).parents[1] / "storage/saved"


def win_hangman(rig):
    """Tray A wins."""
    start_hangman(rig, "at", "go")
    call(rig, "GZO")
    while rig.status()["phase"] != "over":
        call(rig, "Q")
    rig.a.press("MENU")


def scores(rig, *keys):
    choose(rig.a, "Scores")
    rig.a.press(*keys)
    lines = rig.a.oled.text()[2:-1]
    rig.a.press("BACK")
    return lines


def test_a_name_stays_at_its_tray_through_a_power_cut_until_it_moves(rig):
    sit_down(rig.a, "JOSÉ M")
    rig.boot()
    assert ("HELLO JOSÉ M" in shown(rig.a), "JOSÉ" in shown(rig.b)) == (True, False)
    rig.b.press("N", "J", "ENTER", "ENTER")
    assert ("JOSÉ" in shown(rig.a), "JOSÉ" in shown(rig.b)) == (False, True)
    rig.b.press("N")
    choose(rig.b, "Guest")
    assert "JOSÉ" not in shown(rig.b)


def test_a_name_is_not_given_twice_and_has_ten_letters_at_most(rig):
    sit_down(rig.a, "MAXIMILIANO")
    rig.b.press("N")
    new_name(rig.b, "MAXIMILIAN")
    assert "That name is taken" in shown(rig.b)
    assert [player.name for player in rig.daemon.engine.players.everyone()] == ["MAXIMILIAN"]


def test_each_of_a_class_of_35_is_found_with_two_letters(rig):
    for name in NAMES:
        rig.daemon.engine.players.add(name)
    for name in NAMES[::3]:
        rig.a.press("N", *name[:2])
        assert chosen_row(rig.a) == name
        rig.a.press("BACK")


def test_a_new_child_who_just_types_their_name_gets_it_and_is_not_taken_for_another(rig):
    sit_down(rig.a, "ANA")
    rig.b.press("N", *"MAYO", "BACK", "A")
    assert chosen_row(rig.b).startswith("MAYA")
    rig.b.press("ENTER", "ENTER", "ENTER")
    assert ("HELLO ANA" in shown(rig.a), "HELLO MAYA" in shown(rig.b)) == (True, True)
    rig.b.press("N", "Z", "A")  # a slip, and then the right letter
    assert chosen_row(rig.b) == "ANA"


@pytest.mark.parametrize(
    ("presses", "entry"),
    list(enumerate(["Hangman", "Word's", "Scores", "Settings", "Self-", "Calibrate", "Practice"])),
)
def test_a_released_entry_of_the_home_menu_takes_as_many_presses_as_it_did(rig, presses, entry):
    rig.a.press(*["RIGHT"] * presses)
    assert chosen_row(rig.a).startswith(entry)


def test_a_tray_is_scored_under_its_players_name_and_a_guest_under_the_tray(rig):
    win_hangman(rig)
    sit_down(rig.a, "ANA")
    win_hangman(rig)
    assert scores(rig) == ["ANA 1 0", "Tray A 1 0", "Tray B 0 2"]
    open_player(rig.a, "ANA", "Rename")
    rig.a.press("BACK", "N", "ENTER", "MENU", "BACK")
    assert scores(rig)[0] == "ANN 1 0"


@pytest.mark.parametrize("saved", ["format-1/hangman", "format-2/hangman"])
def test_a_releases_scores_stay_under_their_trays_when_names_are_taken(make_rig, tmp_path, saved):
    rig = make_rig(shutil.copytree(RELEASED / saved, tmp_path / "state"), calibrated=False)
    rig.a.press("MENU")
    choose(rig.a, "Abandon")
    choose(rig.a, "Yes")
    sit_down(rig.a, "ANA")
    win_hangman(rig)
    rig.boot()
    assert scores(rig) == ["ANA 1 0", "Tray A 1 0", "Tray B 0 2"]


def test_the_scores_of_a_class_have_pages_and_a_letter_finds_one(rig):
    engine = rig.daemon.engine
    table = {engine.players.add(name).id: [number, 0] for number, name in enumerate(NAMES)}
    engine.saved.keep("scores", {"hangman": table})
    assert scores(rig, "RIGHT") == ["AUN 4 0", "BAN 5 0", "BEN 6 0", "BIN 7 0"]
    assert "SAN 30 0" in scores(rig, "S")


def test_removing_a_player_leaves_nothing_of_them_on_the_disk(make_rig, tmp_path):
    (tmp_path / "words").mkdir()
    (tmp_path / "words/week.txt").write_text("ox")
    rig = make_rig(config_dir=tmp_path)
    for tray, name, slip in ((rig.b, "KEPT", "OKKZ"), (rig.a, "ZEBEDEE", "OCKSS")):
        sit_down(tray, name)
        tray.press("S", "ENTER", "ENTER", "ENTER")
        play_round(rig, tray, ["ox"], {"ox": slip})
        tray.press("MENU")
    rig.a.press("P", "ENTER")
    lose(rig.a, "ox")
    rig.a.press("ENTER", "O", "X", "ENTER", "ENTER", "MENU")

    def on_disk():
        files = [file for file in rig.folders.state.rglob("*") if file.is_file()]
        saved = b"".join(file.read_bytes() for file in files)
        traces = ("KEPT", "OKKZ", "player:1", "ZEBEDEE", "OCKSS", "player:2")
        return [trace for trace in traces if trace.encode() in saved]

    assert len(on_disk()) == 6
    open_player(rig.a, "ZEBEDEE", "Remove")
    rig.a.press("RIGHT", "ENTER")
    assert on_disk() == ["KEPT", "OKKZ", "player:1"]
    assert not [line for line in rig.log if "ZEBEDEE" in line]
    rig.boot()
    assert ("ZEBEDEE" in shown(rig.a), "KEPT" in shown(rig.b)) == (False, True)
