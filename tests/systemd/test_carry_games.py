"""carry-games, which keeps a backup on the FAT partition and restores one from another card."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support import call, start_hangman
from tests.systemd.card_scripts import Card
from wordtray_sim import Table

RELEASED = Path(__file__).with_name("released-games.backup")  # by cb9f9a4, after the call of G


@pytest.fixture(scope="module")
def states(tmp_path_factory):
    """State folders of one game, after none, one and two of A's misses."""
    folder = tmp_path_factory.mktemp("states")
    for misses in range(3):
        with Table(state_dir=folder / "live") as table:
            call(table, ["XY", "ZQ"][misses - 1]) if misses else start_hangman(table)
        shutil.copytree(folder / "live", folder / str(misses))
    return folder


@pytest.fixture
def make_card(tmp_path, states):
    def make(name, misses=None):
        card = Card(tmp_path / name)
        if misses is not None:
            play(card, states, misses)
        return card

    return make


@pytest.fixture(scope="module")
def foreign(tmp_path_factory, states):
    """The backup of another board, which has one miss."""
    card = Card(tmp_path_factory.mktemp("foreign"))
    play(card, states, 1)
    card.run("carry-games", "out")
    return card.files()["games.backup"]


def play(card, states, misses):
    shutil.rmtree(card.state)
    shutil.copytree(states / str(misses), card.state)


def misses(card):
    with Table(state_dir=card.state) as table:
        return table.status()["players"][0]["misses"]


def misses_in(backup):
    return len(json.loads(backup)["contents"]["game"]["moves"]) // 2 - 1


def copy_folder(files, card):
    for name, data in files.items():
        (card.config / name).write_bytes(data)


def test_a_released_cards_backup_carries_its_game_to_a_new_card_once(make_card):
    card = make_card("new")
    copy_folder({"games.backup": RELEASED.read_bytes()}, card)
    card.run("carry-games", "in")
    assert card.told == card.news == {"restored"}
    assert card.files().keys() == {"games.backup"}
    with Table(state_dir=card.state) as table:
        assert table.status()["players"][0]["pattern"] == "G_____"
    card.run("carry-games", "in")
    assert card.told == set()


def test_an_older_folder_copied_back_costs_no_play_on_this_card_or_the_next(make_card, states):
    card, folders = make_card("old"), []
    for count in range(3):
        play(card, states, count)
        card.run("carry-games", "out")
        folders.append(card.files())
    new = make_card("new")
    copy_folder(folders[2], new)
    new.run("carry-games", "in")
    for board in (card, new):
        copy_folder(folders[0], board)
        board.run("carry-games", "in")
        assert (board.told, misses(board)) == (set(), 2)
        board.run("carry-games", "out")
        assert board.files().keys() == {"games.backup", "games.history"}
        assert misses_in(board.files()["games.backup"]) == 2


def test_each_restore_keeps_what_it_replaces_beside_the_earlier_copies(make_card, foreign):
    card = make_card("card", misses=2)
    copy_folder({"games.backup": foreign, "replaced.backup": b"earlier"}, card)
    card.run("carry-games", "in")
    assert (card.told, misses(card)) == ({"restored"}, 1)
    assert card.files()["replaced.backup"] == b"earlier"
    (card.config / "replaced-2.backup").replace(card.config / "games.backup")  # as the manual says
    card.run("carry-games", "in")
    assert (card.told, misses(card)) == ({"restored"}, 2)


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda backup: backup[:200], "backup-damaged"),
        (lambda backup: b"", "backup-damaged"),
        (lambda backup: backup.replace(b"PLANET", b"PLANES"), "backup-damaged"),
        (lambda backup: backup.replace(b'_backup": ', b'_backup": 9'), "backup-newer"),
    ],
)
def test_a_bad_backup_is_named_and_changes_nothing(make_card, foreign, spoil, problem):
    card = make_card("card", misses=2)
    files = {"games.backup": spoil(foreign), "replaced.backup": b"a", "refused.backup": b"b"}
    copy_folder(files, card)
    card.run("carry-games", "in")
    assert (card.told, card.files(), misses(card)) == ({problem}, files, 2)
    card.run("carry-games", "out")
    assert card.files()["refused.backup"] == b"b"
    assert card.files()["refused-2.backup"] == spoil(foreign)
    assert misses_in(card.files()["games.backup"]) == 2


def test_on_a_full_partition_a_good_backup_waits_until_there_is_room(make_card, foreign):
    card = make_card("card", misses=2)
    copy_folder(files := {"games.backup": foreign}, card)
    card.run("carry-games", "in", FAT_IS_FULL="1")
    assert (card.told, card.files(), misses(card)) == ({"restore-has-no-room"}, files, 2)
    card.run("carry-games", "out", FAT_IS_FULL="1")
    assert card.files() == files
    card.run("carry-games", "in")
    assert (card.told, misses(card)) == ({"restored"}, 1)


def test_a_good_backup_is_not_refused_because_the_program_was_killed(make_card, foreign):
    card = make_card("card", misses=2)
    copy_folder(files := {"games.backup": foreign}, card)
    card.stand_in("wordtray", '[ "$1" = backup ] && echo new >"$2" || return 137')
    card.run("carry-games", "in")
    assert card.told == {"restore-failed"}
    card.run("carry-games", "out")
    assert card.files() == files


def test_a_switch_off_with_no_room_keeps_the_last_backup_and_says_so(make_card, states):
    card = make_card("card", misses=1)
    card.run("carry-games", "out")
    files = card.files()
    play(card, states, 2)
    card.run("carry-games", "out", FAT_IS_FULL="1")
    assert (card.files(), card.news) == (files, {"backup-not-written"})


def test_play_in_memory_leaves_no_backup_to_replace_the_real_games(make_card):
    card = make_card("card", misses=0)
    (card.games / "card/in-memory").touch()
    card.run("carry-games", "out")
    assert card.files() == {}


def test_a_cut_after_any_step_of_a_restore_loses_nothing_and_hides_nothing(make_card, foreign):
    card = make_card("card", misses=2)
    copy_folder({"games.backup": foreign, "replaced.backup": b"earlier"}, card)
    for _cut in card.cuts("carry-games", "in"):
        card.run("carry-games", "in")
        files = card.files()
        assert (card.news, misses(card)) == ({"restored"}, 1)
        assert (files.pop("games.backup"), files.pop("replaced.backup")) == (foreign, b"earlier")
        assert [misses_in(backup) for backup in files.values()] == [2]


def test_a_cut_after_any_step_of_a_switch_off_leaves_a_whole_backup(make_card, states):
    card = make_card("card", misses=1)
    card.run("carry-games", "out")
    play(card, states, 2)
    for _cut in card.cuts("carry-games", "out"):
        assert misses_in(card.files()["games.backup"]) in (1, 2)
        card.run("carry-games", "in")
        assert (card.told, card.news) == (set(), set())
        card.run("carry-games", "out")
        assert misses_in(card.files()["games.backup"]) == 2
