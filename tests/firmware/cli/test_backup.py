import codecs
import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.firmware.storage.damage import played_board, seen
from tests.support import call, start_hangman
from wordtray.cli import main
from wordtray.plugin import GameContext
from wordtray.storage.records import Record
from wordtray.storage.snapshot import Snapshot, write_snapshot
from wordtray_hw.drivers.calibration import read_calibrations
from wordtray_sim.table.rig import Rig

RELEASED = Path(__file__).parents[1] / "storage/saved/format-1"


def run(command, file, state):
    return main([command, str(file), "--state-dir", str(state)])


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backup")
    before = played_board(folder / "state", None, "hangman")
    assert run("backup", folder / "file", folder / "state") == 0
    return folder / "file", before


@pytest.mark.parametrize(
    "resave",
    [bytes, lambda text: codecs.BOM_UTF8 + text.replace(b"\n", b"\r\n")],
    ids=["as written", "through Notepad"],
)
def test_a_backup_brings_everything_to_a_new_board(backup, tmp_path, make_rig, resave):
    (tmp_path / "file").write_bytes(resave(backup[0].read_bytes()))
    assert run("restore", tmp_path / "file", tmp_path / "new") == 0
    rig = make_rig(tmp_path / "new", calibrated=False)
    assert (seen(rig), rig.status()["problems"]) == (backup[1], [])


def test_only_its_owner_can_read_a_backup(backup):
    assert backup[0].stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("kind", ["hangman", "wordsout"])
def test_what_the_release_saved_is_backed_up_whole(tmp_path, make_rig, kind):
    old = shutil.copytree(RELEASED / kind, tmp_path / "old")
    assert run("backup", tmp_path / "file", old) == 0
    assert run("restore", tmp_path / "file", tmp_path / "new") == 0
    assert seen(make_rig(tmp_path / "new", calibrated=False)) == seen(make_rig(old))


def test_a_backup_is_whole_at_any_instant_of_a_move(rig, tmp_path):
    start_hangman(rig)
    rig.a.press("Z")
    rig.a.hold("ENTER")
    moves = []
    for _ in range(25):
        rig.wait(0.002)
        assert run("backup", tmp_path / "file", rig.folders.state) == 0
        moves.append(len(json.loads((tmp_path / "file").read_text())["contents"]["game"]["moves"]))
    assert (moves == sorted(moves), set(moves)) == (True, {2, 3})


def test_restoring_needs_the_board_stopped_and_keeps_what_it_replaces(backup, tmp_path, capsys):
    with Rig(tmp_path) as rig:
        start_hangman(rig, "at", "go")
        call(rig, "Z")
        replaced = seen(rig)
        assert run("restore", backup[0], tmp_path) == 2
        assert "stop it first" in capsys.readouterr().err
        rig.cut_power()
        assert run("restore", backup[0], tmp_path) == 0
        rig.boot()
        assert seen(rig) == backup[1]
        rig.cut_power()
        shutil.copy(tmp_path / "replaced-1-wordtray.db", tmp_path / "wordtray.db")
        rig.boot()
        assert seen(rig) == replaced


def test_a_backups_calibration_replaces_the_boards_but_for_a_dial_that_it_lacks(tmp_path):
    state = shutil.copytree(RELEASED / "hangman", tmp_path / "state")
    present = read_calibrations(state)[0]
    brought = replace(present["a"], zero_degrees=present["a"].zero_degrees + 10)
    write_snapshot(tmp_path / "file", Snapshot({}, None, {"a": brought}))
    assert run("restore", tmp_path / "file", state) == 0
    assert read_calibrations(state)[0] == {"a": brought, "b": present["b"]}


def test_the_most_that_a_game_may_keep_is_backed_up_and_restored(rig, tmp_path):
    context = GameContext(rig.daemon.engine, "big")
    context.keep("numbers", ["1" * 47] * 99_900)
    rig.a.press("BACK")
    assert run("backup", tmp_path / "file", rig.folders.state) == 0
    assert run("restore", tmp_path / "file", tmp_path / "new") == 0


BAD = {
    "not a wordtray backup": lambda file: file.write_text(file.read_text()[:-40]),
    "checksum is wrong": lambda file: file.write_text(file.read_text().replace("PLANET", "PLANES")),
    "newer wordtray": lambda file: file.write_text(file.read_text().replace('up": 2', 'up": 3')),
    "no such file": Path.unlink,
    "limit is 64 MB": lambda file: os.truncate(file, 64_000_001),
    "settings make no sense": lambda file: write_snapshot(
        file, Snapshot({"settings": {"sound": 2}})
    ),
    "hangman cannot be read": lambda file: write_snapshot(
        file, Snapshot({}, Record("hangman", "{}"))
    ),
}


@pytest.mark.parametrize("reason", BAD)
def test_a_bad_backup_is_refused_with_nothing_changed(backup, tmp_path, capsys, reason):
    state = shutil.copytree(RELEASED / "hangman", tmp_path / "state")
    before = {file: file.read_bytes() for file in state.iterdir()}
    BAD[reason](file := Path(shutil.copy(backup[0], tmp_path)))
    assert run("restore", file, state) == 2
    assert reason in capsys.readouterr().err
    assert {file: file.read_bytes() for file in state.iterdir()} == before


@pytest.mark.parametrize("target", ["state/wordtray.db", "state", "missing/file"])
def test_a_backup_that_cannot_go_there_says_so(tmp_path, capsys, target):
    state = shutil.copytree(RELEASED / "hangman", tmp_path / "state")
    assert run("backup", tmp_path / target, state) == 2
    assert str(tmp_path / target) in capsys.readouterr().err
