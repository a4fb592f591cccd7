"""One bad byte or value costs only itself."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.firmware.storage.damage import campaign, played_board, seen
from tests.support import ask_hangman, call, guess, of_players, shown, start_hangman
from wordtray.cli import main
from wordtray.storage.settings import Settings
from wordtray.storage.snapshot import read_snapshot
from wordtray_sim.table.rig import Rig

RELEASED = Path(__file__).parent / "saved/format-1/hangman"
RELEASED_SCORES = {"hangman": {"a": [1, 0], "b": [0, 1]}}


def run_sql(state, sql):
    with closing(sqlite3.connect(state / "wordtray.db", isolation_level=None)) as db:
        return db.execute(sql).fetchall()


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    state = tmp_path_factory.mktemp("played")
    return state, played_board(state, None, "hangman")


@pytest.fixture
def state(played, tmp_path):
    return shutil.copytree(played[0], tmp_path / "state")


@pytest.fixture
def released(tmp_path):
    """It has no checksums, so only the values can tell."""
    return shutil.copytree(RELEASED, tmp_path / "released")


def assert_saving_goes_on(rig):
    rig.boot()
    assert rig.status()["problems"] == []
    if rig.status()["game"] is None:
        start_hangman(rig)
    before = of_players(rig, "misses")
    call(rig, "J")
    rig.boot()
    assert sum(of_players(rig, "misses")) == sum(before) + 1


@pytest.mark.parametrize("trials", [40, pytest.param(2000, marks=pytest.mark.long)])
def test_flipped_bits_and_cut_off_files(tmp_path, trials):
    losses = campaign(tmp_path, trials)
    print(f"lost in {trials} trials: {dict(losses)}")
    assert losses["scores"] <= trials / 100
    assert losses["game"] > 0, "the damage never reached anything"


@pytest.mark.parametrize(
    "spoilt",
    [
        "replace(move, 'PLANET', 'PLAN' || CAST(x'c5' AS TEXT) || 'T')",
        "replace(move, 'PLANET', 'PLAN%T')",
        """replace(move, '"seat":1', '"seat":3')""",
        "replace(move, 'in_doubt', 'in_doubu')",
        "CAST(move AS BLOB)",
    ],
)
def test_a_spoilt_move_costs_its_game(released, make_rig, spoilt):
    run_sql(released, f"UPDATE moves SET move = {spoilt} WHERE game = 2")
    rig = make_rig(released)
    assert "Damaged saved games | were set aside" in shown(rig.a)
    assert (rig.status()["game"], seen(rig)["scores"]) == (None, RELEASED_SCORES)
    assert "PLAN" not in "".join(rig.log)
    assert_saving_goes_on(rig)


def test_a_level_that_does_not_exist_costs_its_game(released, make_rig):
    hare = """replace(setup, 'null,"level":null', '1,"level":"hare"')"""
    run_sql(released, f"UPDATE games SET setup = {hare}")
    assert "were set aside" in shown(make_rig(released).a)


@pytest.mark.parametrize(
    ("name", "value"), [("brightness", 7), ("language", "fr"), ("sound", "no"), ("word_list", [])]
)
def test_a_bad_setting_takes_its_default(released, make_rig, name, value):
    saved = json.dumps({"sleep_minutes": 30, name: value})
    run_sql(released, f"UPDATE kept SET value = '{saved}' WHERE name = 'settings'")
    rig = make_rig(released)
    assert "A damaged setting | was reset" in shown(rig.a)
    for _boot in range(2):
        found = seen(rig)
        assert found["settings"] == Settings(sleep_minutes=30)
        assert (found["scores"], found["game"]["game"]) == (RELEASED_SCORES, "hangman")
        rig.boot()
    assert rig.status()["problems"] == []


@pytest.mark.parametrize("counts", ["[0, -1]", "[0]", '[0, "1"]', "7"])
def test_a_bad_score_costs_its_line(released, make_rig, counts):
    run_sql(released, f"UPDATE kept SET value = replace(value, '[0, 1]', '{counts}')")
    rig = make_rig(released)
    assert seen(rig)["scores"] == {"hangman": {"a": [1, 0]}}
    assert "lost: some scores" in rig.status()["problems"][0]


@pytest.mark.parametrize(
    ("sql", "lost"),
    [
        ("UPDATE kept SET value = replace(value, '3', '7')", []),
        ("DELETE FROM kept WHERE name = 'scores'", []),
        ("DROP TABLE kept", []),
        ("PRAGMA user_version = 7", []),
        ("PRAGMA user_version = 2", []),
        ("PRAGMA user_version = 0", []),
        ("UPDATE moves SET move = replace(move, 'GARDEN', 'GARDEO')", ["game"]),
        ("DELETE FROM moves WHERE number = 4", ["game"]),
        ("UPDATE games SET open = 0", ["game"]),
    ],
)
def test_damage_that_looks_like_a_sound_value_is_found(played, state, make_rig, sql, lost):
    run_sql(state, sql)
    rig = make_rig(state)
    assert [name for name, value in seen(rig).items() if value != played[1][name]] == lost
    assert ("were set aside" if lost else "were repaired") in shown(rig.a)
    assert_saving_goes_on(rig)


def test_scores_that_are_gone_with_their_spare_are_announced(state, make_rig):
    run_sql(state, "DELETE FROM kept WHERE name = 'scores'")
    (state / "spare.json").write_text("{")
    assert "lost: some scores or settings" in make_rig(state).status()["problems"][0]


def test_a_stale_spare_fills_only_what_is_lost(played, state, make_rig):
    stale = (state / "spare.json").read_bytes()
    with Rig(state) as rig:
        guess(rig.b, "P", "planet")
        rig.a.press("MENU")
        scores = seen(rig)["scores"]
    (state / "spare.json").write_bytes(stale)
    run_sql(state, "DELETE FROM kept WHERE name = 'settings'")
    found = seen(make_rig(state))
    assert (found["scores"], found["settings"]) == (scores, played[1]["settings"])
    assert scores != played[1]["scores"]


@pytest.mark.parametrize("cut_after_s", [0, 0.004, 0.008, 0.012, 0.02, 1])
def test_a_deleted_database_comes_back_from_the_spare(played, state, make_rig, cut_after_s):
    (state / "wordtray.db").unlink()
    assert main(["backup", str(state / "file"), "--state-dir", str(state)]) == 0
    assert read_snapshot(state / "file").kept["scores"] == played[1]["scores"]
    rig = make_rig(state, boot=False)
    rig.start_daemon()
    rig.wait(cut_after_s)
    if cut_after_s == 1:
        assert "Saves were missing | The spare is in use" in shown(rig.a)
    rig.boot()
    assert [name for name, value in seen(rig).items() if value != played[1][name]] == ["game"]
    assert read_snapshot(state / "spare.json").kept["scores"] == played[1]["scores"]
    assert_saving_goes_on(rig)


def test_a_header_that_makes_the_file_read_only_is_not_blamed_on_the_disk(played, state, make_rig):
    with (state / "wordtray.db").open("r+b") as file:
        file.seek(18)  # the version that may write it
        file.write(b"\x03")
    rig = make_rig(state)
    call(rig, "K")
    assert (rig.status()["faults"], seen(rig)["scores"]) == ([], played[1]["scores"])
    assert_saving_goes_on(rig)


def test_at_rest_nothing_depends_on_the_log(played, state, make_rig):
    for name in ("wordtray.db-wal", "wordtray.db-shm", "spare.json"):
        (state / name).write_bytes(b"\xa5" * 5000)
    assert seen(make_rig(state)) == played[1]


def cut_before_consolidating(rig, monkeypatch):
    """The last move is then in the log alone."""
    with monkeypatch.context() as patch:
        patch.setattr("wordtray.storage.database.Database.consolidate", lambda _self: None)
        call(rig, "K")
        rig.cut_power()
    assert (rig.folders.state / "wordtray.db-wal").stat().st_size


@pytest.mark.parametrize("boots_first", [False, True])
def test_a_database_that_is_copied_back_is_what_plays(played, state, monkeypatch, boots_first):
    with Rig(state) as rig:
        guess(rig.b, "P", "planet")
        rig.a.press("MENU")
        start_hangman(rig)
        if boots_first:
            cut_before_consolidating(rig, monkeypatch)
            rig.boot()
        rig.cut_power()
        shutil.copy(played[0] / "wordtray.db", state)
        rig.boot()
        assert (seen(rig), rig.status()["problems"]) == (played[1], [])


def test_the_log_of_a_damaged_database_is_set_aside_with_it(state, make_rig, monkeypatch):
    rig = make_rig(state)
    cut_before_consolidating(rig, monkeypatch)
    log = (state / "wordtray.db-wal").read_bytes()
    database = (state / "wordtray.db").read_bytes()
    (state / "wordtray.db").write_bytes(
        database.replace(b"GARDEN", b"GARDEO").replace(b"[3,", b"[7,")
    )
    rig.boot()
    assert (state / "damaged-1-wordtray.db-wal").read_bytes() == log
    assert_saving_goes_on(rig)


def test_only_the_last_few_games_stay_in_the_file(rig):
    words = ["planet", "garden", "window", "basket", "rabbit", "pencil", "butter", "monkey"]
    for word in words:
        ask_hangman(rig.a)
        rig.a.press(*word.upper(), "ENTER", "MENU", "LEFT", "LEFT", "ENTER", "RIGHT", "ENTER")
    stored = b"".join(file.read_bytes() for file in rig.folders.state.iterdir())
    assert [word for word in words if word.upper().encode() in stored] == words[-5:]


@pytest.mark.parametrize(
    ("old", "new", "calibrated"),
    [
        ('"motor_direction": 1', '"motor_direction": 1.0', [True, True]),
        ('"zero_degrees": 137', '"zero_degrees": 127', [False, True]),
        ('"motor_direction": 1', '"motor_direction": "up"', [False, False]),
        ('"dials"', '"dialr"', [False, False]),
    ],
)
def test_a_calibration_is_understood_or_costs_its_dial(state, make_rig, old, new, calibrated):
    file = state / "calibration.json"
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))
    rig = make_rig(state)
    assert [dial is not None for dial in seen(rig)["dials"]] == calibrated
    assert ("calibration.json" in shown(rig.a)) != all(calibrated)
    assert rig.b.dial.stage == (9 if calibrated[1] else 11)
