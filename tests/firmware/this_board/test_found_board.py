"""A daemon that is told nothing about its board, and the settings for what it cannot sense."""

from functools import partial
from importlib.metadata import version

import pytest

from tests.support import call, choose, edited_board, guess, pixels, shown, start_hangman
from wordtray.storage.config_files import DETECTED_FILE, Config
from wordtray_hw.board.loader import STOCK_BOARDS, load_board
from wordtray_hw.runtime.detection import detect_board


@pytest.fixture
def untold(make_rig, monkeypatch):
    """Makes a Rig of any board, whose daemon starts as `wordtray run` does with no board file."""

    def make(board):
        rig = make_rig(board=board, boot=False)

        def config(folders, _board):
            return Config(
                folders, detect=partial(detect_board, rig.current_boot.services.connections)
            )

        monkeypatch.setattr("wordtray_sim.table.table.Config", config)
        rig.boot()
        return rig

    return make


def change(table, label):
    for entry in ("Settings", "This board", label):
        choose(table.a, entry)


@pytest.mark.parametrize("board", STOCK_BOARDS)
def test_hangman_is_played_to_the_end(untold, board):
    table = untold(board)
    start_hangman(table)
    call(table, "Z")
    guess(table.b, "P", "planet")
    assert "YOU WIN" in table.b.oled.text()
    assert table.status()["problems"] == []


def test_it_remembers_its_board_while_nothing_answers(untold):
    table = untold("keyboards")
    table.cut_power()
    table.fault_box.inject("mux", "unplugged")
    table.boot()
    table.repair("mux")
    table.a.press("H")
    assert "PLAY AGAINST" in shown(table.b)


@pytest.mark.parametrize("damage", [b"", b"\xff", b'{"name": "another"}'])
def test_a_damaged_memory_is_replaced(untold, damage):
    table = untold("starter")
    (table.folders.state / DETECTED_FILE).write_bytes(damage)
    table.boot()
    assert Config(table.folders).board.name == "starter"


def test_the_kit_is_a_setting_that_gives_the_self_test_its_ribbon(untold):
    table = untold("kit")
    change(table, "Build")
    table.boot()
    assert table.daemon.maintenance.devices.board.ribbon == load_board("kit").ribbon


def test_a_screen_is_turned_at_once_and_for_good(make_rig):
    table = make_rig()
    change(table, "Upside down")
    assert table.a.oled.image() == table.b.oled.image().rotate(180)
    table.boot()
    assert table.a.oled.image() == table.b.oled.image().rotate(180)


def test_an_sh1106_lights_and_its_setting_centres_the_picture(untold, rig, tmp_path):
    table = untold(edited_board(tmp_path, 'chip = "ssd1306"', 'chip = "sh1106"'))
    inside = (0, 0, 126, 64)
    assert table.a.oled.image().crop(inside) == rig.a.oled.image().crop((2, 0, 128, 64))
    table.daemon.engine.change_settings(oleds_shifted=True)
    table.a.press("RIGHT")
    table.boot()
    assert pixels(table) == pixels(rig)


@pytest.mark.parametrize("board", ["reference", "kit"])
def test_no_wrong_choice_darkens_a_screen(untold, board):
    table = untold(board)
    change(table, "Build")
    table.a.press("RIGHT", "ENTER")
    table.boot()
    start_hangman(table, "qqqqqqqq?", "zzzzzzzz?")
    table.inject("disk", "full")  # its mark is in the last columns
    call(table, "X")
    assert all(tray.oled.image().getbbox() for tray in (table.a, table.b))
    assert table.daemon.settings.kit and table.daemon.settings.oleds_shifted


def test_a_board_file_has_the_last_word_and_the_version_is_shown(make_rig):
    table = make_rig(board="starter")
    change(table, "Build")
    assert table.a.oled.text() == [
        "THIS BOARD",
        "Build starter",
        f"Version {version('wordtray')}",
        "Set by its board file",
    ]
