"""Rows outlive power cuts, damage to either file, and a backup."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.support import shown
from wordtray.cli import main
from wordtray.storage import rows as rows_module
from wordtray.storage.rows import StorageFullError
from wordtray.storage.snapshot import read_snapshot

LISTS = {"week 1": ["heron", "newt"], "week 2": ["añil"]}


def rows_of(rig):
    return rig.daemon.engine.saved.rows


def save(rig):
    rig.a.press("BACK")


def lists_of(rig):
    rows = rows_of(rig)
    return {key: rows.get("test", key, list[str]) for key in rows.keys("test")}


@pytest.fixture
def filled(rig):
    for name, words in LISTS.items():
        rows_of(rig).put("test", name, words)
        save(rig)
    return rig


def test_a_change_is_read_at_once_and_after_a_power_cut(filled):
    rows = rows_of(filled)
    rows.delete("test", "week 1")
    rows.put("other", "week 3", 3)
    for _boot in range(2):
        assert lists_of(filled) == {"week 2": ["añil"]}
        assert rows_of(filled).get("other", "week 3", int) == 3
        assert rows_of(filled).get("other", "week 3", str) is None
        save(filled)
        filled.boot()
    assert filled.status()["problems"] == []


def test_a_deleted_group_leaves_no_bytes_behind(filled):
    def stored():
        return b"".join(file.read_bytes() for file in filled.folders.state.iterdir())

    assert stored().count(b"heron") == 2
    rows_of(filled).delete_group("test")
    save(filled)
    assert b"heron" not in stored()


def test_a_cut_at_any_instant_leaves_a_change_whole_or_undone(filled):
    rng, expected, kept = Random(1), dict(LISTS), set()
    for number in range(30):
        after = {**expected, f"new {number}": ["x"], "week 1": [str(number)]}
        for name, words in after.items():
            rows_of(filled).put("test", name, words)
        filled.a.hold("BACK")
        filled.wait(rng.uniform(0, 0.03))
        filled.cut_power()
        filled.a.release("BACK")
        filled.boot()
        assert lists_of(filled) in (expected, after)
        kept.add(lists_of(filled) == after)
        expected = lists_of(filled)
        save(filled)
        assert filled.status()["problems"] == []
    assert kept == {True, False}
    filled.cut_power()
    (filled.folders.state / "wordtray.db").unlink()
    filled.boot()
    assert lists_of(filled) == expected


@pytest.mark.parametrize("name", ["wordtray.db", "spare.db"])
@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE items SET value = replace(value, 'heron', 'heroo')",
        "UPDATE items SET key = 'week 7' WHERE key = 'week 1'",
        "DELETE FROM items WHERE key = 'week 2'",
        "DROP TABLE items",
        "DROP TABLE items_stamp",
    ],
)
def test_damage_to_one_file_is_mended_from_the_other(filled, name, sql):
    state = filled.folders.state
    filled.cut_power()
    with closing(sqlite3.connect(state / name, isolation_level=None)) as db:
        db.execute(sql)
    filled.boot()
    assert lists_of(filled) == LISTS
    rows_of(filled).put("other", "key", 1)
    save(filled)
    assert ("were repaired" in shown(filled.b)) == (name == "wordtray.db")
    filled.cut_power()
    (state / ({"wordtray.db", "spare.db"} - {name}).pop()).unlink()
    filled.boot()
    assert lists_of(filled) == LISTS


def test_a_row_that_is_spoilt_in_both_files_is_announced(filled):
    filled.cut_power()
    for name in ("wordtray.db", "spare.db"):
        file = filled.folders.state / name
        file.write_bytes(file.read_bytes().replace(b"heron", b"heroo"))
    filled.boot()
    assert rows_of(filled).get("test", "week 1", list[str]) is None
    save(filled)
    assert "lost: some word lists" in filled.status()["problems"][0]
    assert lists_of(filled) == {"week 2": ["añil"]}


def test_a_backup_carries_the_rows_to_a_stopped_board_and_to_a_running_one(
    filled, make_rig, tmp_path
):
    file = str(tmp_path / "file")
    assert main(["backup", file, "--state-dir", str(filled.folders.state)]) == 0
    assert main(["restore", file, "--state-dir", str(tmp_path / "new")]) == 0
    assert lists_of(make_rig(tmp_path / "new")) == LISTS

    running = make_rig()
    rows_of(running).put("test", "older", ["wren"])
    save(running)
    running.current_boot.start(running.daemon.engine.restore(read_snapshot(tmp_path / "file")))
    save(running)
    running.boot()
    assert (lists_of(running), running.status()["problems"]) == (LISTS, [])
    running.cut_power()
    state = running.folders.state
    shutil.copy(state / "replaced-1-wordtray.db", state / "wordtray.db")
    running.boot()
    assert lists_of(running) == {"older": ["wren"]}


def test_a_value_past_the_limit_is_refused_but_a_shorter_one_is_taken(filled, monkeypatch):
    monkeypatch.setattr(rows_module, "MOST_BYTES", rows_module.RESERVE_BYTES + 1000)
    rows_of(filled).put("player", "answer", "wrenn", optional=False)
    with pytest.raises(StorageFullError):
        rows_of(filled).put("test", "week 3", ["wren"])
    rows_of(filled).put("test", "week 1", ["heron"])
    assert lists_of(filled) == LISTS | {"week 1": ["heron"]}
