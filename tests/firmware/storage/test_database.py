import json
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from tests.support import call, change_setting, choose, of_players, pixels, shown, start_hangman
from wordtray.cli import main
from wordtray.storage.database import Database
from wordtray.storage.records import Saved
from wordtray.system.paths import Folders

FIXTURES = Path(__file__).parent / "saved"


def database(rig):
    return rig.folders.state / "wordtray.db"


def edit(rig, sql):
    rig.cut_power()
    with closing(sqlite3.connect(database(rig), isolation_level=None)) as db:
        db.execute(sql)


@pytest.mark.parametrize("fault", ["full", "read_only"])
def test_play_goes_on_when_the_disk_fails_and_is_saved_when_it_is_back(rig, fault):
    start_hangman(rig, "at", "go")
    rig.inject("disk", fault)
    call(rig, "Z")
    assert "The board cannot save" in shown(rig.b)
    call(rig, "Q")
    rig.wait(12)
    assert rig.status()["faults"] == ["disk"]
    assert sum(line.startswith("fault in disk") for line in rig.log) == 1
    rig.repair("disk")
    rig.wait(5)
    assert rig.status()["faults"] == []
    rig.cut_power()
    rig.boot()
    assert of_players(rig, "misses") == [1, 1]


def test_a_board_that_boots_on_a_read_only_disk_resumes_and_says_it_cannot_save(rig):
    start_hangman(rig, "at", "go")
    rig.cut_power()
    rig.inject("disk", "read_only")
    rig.boot()
    call(rig, "Z")
    assert "The board cannot save" in shown(rig.b)
    assert of_players(rig, "misses") == [1, 0]


@pytest.mark.parametrize("keep_bytes", [0, 100, 5000], ids=["noise", "header only", "torn"])
def test_a_damaged_database_is_set_aside_and_never_deleted(rig, keep_bytes):
    for number in (1, 2):
        start_hangman(rig, "at", "go")
        edit(rig, "PRAGMA wal_checkpoint")
        damaged = database(rig).read_bytes()[:keep_bytes] + b"\xa5" * 9000
        database(rig).write_bytes(damaged)
        rig.boot()
        assert "Damaged saved games" in shown(rig.a)
        assert (rig.folders.state / f"damaged-{number}-wordtray.db").read_bytes() == damaged
        assert (rig.status()["game"], rig.status()["faults"]) == (None, [])


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE moves SET move = 'oops'",
        """UPDATE moves SET move = '{"is": "Call", "letter": "E"}'""",
        """UPDATE games SET setup = '{"is": "Setup", "length": "x", "first": 9, "language": 1}'""",
    ],
)
def test_a_game_that_makes_no_sense_is_set_aside_and_the_settings_stay(rig, sql):
    change_setting(rig, "Sound", "off")
    start_hangman(rig, "at", "go")
    edit(rig, sql)
    rig.boot()
    rig.boot()
    assert (rig.folders.state / "damaged-1-wordtray.db").exists()
    choose(rig.a, "Settings")
    assert "Sound off" in rig.a.oled.text()


def test_a_database_from_a_newer_release_is_left_untouched(rig):
    start_hangman(rig, "at", "go")
    edit(rig, "PRAGMA user_version = 99")
    before = database(rig).read_bytes()
    rig.boot()
    assert "The board cannot save" in shown(rig.a)
    start_hangman(rig, "up", "on")
    call(rig, "Z")
    rig.cut_power()
    assert database(rig).read_bytes() == before
    assert any("newer wordtray" in line for line in rig.log)


def test_a_commit_writes_only_to_the_log_so_that_a_cut_cannot_tear_the_file(tmp_path):
    file, store = (
        tmp_path / "wordtray.db",
        Database(Folders(tmp_path, tmp_path, ()), sqlite3.connect),
    )
    with closing(store):
        store.write(Saved(kept={"count": 1}))
        store.consolidate()
        before = file.read_bytes()
        store.write(Saved(kept={"count": 2}))
        assert file.read_bytes() == before
        assert store.load().kept == {"count": 2}


def test_nothing_is_written_while_idle(rig):
    start_hangman(rig, "at", "go")

    def written():
        return {path: path.stat().st_mtime_ns for path in rig.folders.state.iterdir()}

    before = rig.bench.disk.commits, written()
    rig.wait(30)
    assert (rig.bench.disk.commits, written()) == before


def test_a_power_cut_resumes_on_the_same_screen_with_the_dials_right(rig):
    start_hangman(rig)
    call(rig, "ZQX")
    rig.b.press("P", "ENTER")
    before = pixels(rig), rig.status()
    rig.cut_power()
    rig.a.dial.turn_by_hand(100)
    rig.boot()
    assert (pixels(rig), rig.status()) == before
    assert (rig.a.dial.stage, rig.b.dial.stage) == (10, 9)


def released(name):
    return sorted(path.relative_to(FIXTURES).as_posix() for path in FIXTURES.glob(f"*/*/{name}"))


@pytest.mark.parametrize("file", released("wordtray.db") + released("games.backup"))
def test_what_a_release_saved_opens_whole(make_rig, tmp_path, file):
    """These folders are never regenerated. A new format adds a folder."""
    folder, state = (FIXTURES / file).parent, tmp_path / "state"
    if file.endswith(".backup"):
        assert main(["restore", str(FIXTURES / file), "--state-dir", str(state)]) == 0
    else:
        shutil.copytree(folder, state)
    expected = json.loads((folder / "expected.json").read_text())
    rig = make_rig(state, calibrated=False)
    rig.boot()  # on what this release wrote
    assert rig.status().items() >= expected["status"].items()
    assert [rig.a.dial.stage, rig.b.dial.stage] == expected["dials"]
    rig.a.press("MENU")
    choose(rig.a, "Abandon")
    choose(rig.a, "Yes")
    choose(rig.a, "Scores")
    assert "Tray A 1 0" in rig.a.oled.text()
    rig.a.press("BACK")
    choose(rig.a, "Settings")
    assert "Sleep after 30 min" in rig.a.oled.text()


def test_closing_waits_for_a_commit_on_another_thread(tmp_path):
    """As when SIGTERM comes during a slow save."""
    inside, let_go, events = threading.Event(), threading.Event(), []

    class SlowCard(sqlite3.Connection):
        def execute(self, sql, *values):
            if sql == "COMMIT":
                inside.set()
                let_go.wait(60)
                events.append("commit")
            return super().execute(sql, *values)

        def close(self):
            events.append("close")
            super().close()

    store = Database(Folders(tmp_path, tmp_path, ()), partial(sqlite3.connect, factory=SlowCard))
    with ThreadPoolExecutor(2) as threads:
        writing = threads.submit(store.write, Saved(kept={"name": 1}))
        assert inside.wait(60)
        wait([threads.submit(store.close)], timeout=0.1)
        let_go.set()
        writing.result()
    assert events == ["commit", "close"]


def test_a_database_that_cannot_be_opened_where_it_lies_is_read_from_a_copy(rig):
    """As on a card that has really gone read-only, where SQLite cannot index its log."""
    start_hangman(rig, "at", "go")
    rig.cut_power()
    opened = []

    def connect(database, **options):
        opened.append(database)
        if rig.folders.state.as_uri() in database:
            raise sqlite3.OperationalError("unable to open database file")
        return sqlite3.connect(database, **options)

    assert len(Database(rig.folders, connect).load().game.moves) == 2
    assert len(opened) == 2
