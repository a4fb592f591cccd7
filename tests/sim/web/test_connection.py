"""What a page sends and is sent, in virtual time and without a socket."""

import json
from base64 import b64decode
from itertools import groupby
from random import Random

import pytest
from PIL import Image

from tests.support import ask_hangman, choose, shown, start_hangman, start_wordsout
from wordtray_hw.keys import DICE_KEYS, TRAY_KEYS
from wordtray_sim.table.screen_text import read_lines
from wordtray_sim.web.connection import Connection
from wordtray_sim.web.key_presses import LONGEST_QUEUE
from wordtray_sim.web.launch import switch_on
from wordtray_sim.web.live_bench import FRAME_S
from wordtray_sim.web.live_board import LiveBoard


class Page:
    def __init__(self, live, seat=None):
        self.live, self.window = live, Connection(live, seat)
        self.frames, self.sees, self.sent = [], {}, 0
        live.on_frame.add(self._receive)
        self.settle()

    def send(self, **message):
        self.sent += 1
        self.window.obey(message)

    def tap(self, *keys, panel="keyboard"):
        for key in keys:
            self.send(down=key, panel=panel)
            self.send(up=key, panel=panel)

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME_S)):
            self.live.advance(FRAME_S)

    def settle(self):
        for _ in range(300):
            self.wait(0.1)
            if self.sees["settled"] == self.sent and self.live.at_rest:
                return
        raise AssertionError("the board never settled")

    def _receive(self):
        self.frames.append(json.dumps(changes := self.window.changes()))
        self.sees |= changes


@pytest.fixture
def page(rig):
    return Page(LiveBoard(rig))


@pytest.fixture
def presses(rig, monkeypatch):
    """Every press that reaches the daemon."""
    heard = []
    monkeypatch.setattr(rig.daemon.screens, "press", lambda press, _now: heard.append(press))
    return heard


def test_fast_typing_loses_and_reorders_nothing_and_never_looks_like_a_palm(rig, page, presses):
    rng, typed, held = Random(4), [], []
    rig.a.dial.turn_by_hand(170)  # so that the bus is busy
    for _ in range(150):
        key = rng.choice(["ENTER", "GUESS", *"EELST"])
        if key not in held:
            typed.append(key)
            held.append(key)
            page.send(down=key, panel="keyboard")
        while len(held) > rng.choice((0, 0, 1, 2)):  # rolling over, three keys deep at most
            page.send(up=held.pop(0), panel="keyboard")
        page.wait(rng.choice((0, 0, 0.02, 0.07)))
    page.window.close()
    page.settle()
    assert [press.key for press in presses] == typed
    assert not any(press.crowded for press in presses)


def test_keys_keep_their_order_across_panels(page, presses):
    page.tap("blue", "3", panel="dice")
    page.tap("ENTER")
    page.settle()
    assert [press.key for press in presses] == ["blue", "3", "ENTER"]


def test_a_held_key_stays_down_until_its_window_closes(rig, page, presses):
    page.send(down="Q", panel="b")
    page.wait(3)
    assert rig.bench.matrix_of("b", "Q").held == {("b", "Q")}
    assert (page.sees["b.down"], len(presses)) == (["Q"], 1)
    page.window.close()
    page.wait(0.1)
    assert not rig.bench.matrix_of("b", "Q").held


def test_three_keys_held_on_purpose_are_a_crowd_as_on_the_real_board(page, presses):
    for key in ("A", "B", "ENTER"):
        page.send(down=key, panel="a")
    page.wait(1)
    assert [(press.key, press.crowded) for press in presses][-1] == ("ENTER", True)


def test_a_flood_of_keys_is_refused(page):
    page.tap(*"A" * LONGEST_QUEUE)
    with pytest.raises(ValueError, match="too many keys"):
        page.tap("A")


@pytest.mark.parametrize("board", ["reference", "starter"])
def test_the_keyboard_serves_a_then_b_then_follows_the_turn(make_rig, board):
    page = Page(LiveBoard(make_rig(board=board)))
    page.tap("H", *["ENTER"] * 3, *"PLANET", "ENTER", *"GARDEN", "ENTER", "X", "ENTER")
    page.settle()
    assert "There is no X" in page.sees["a.text"]
    places = [json.loads(frame).get("keyboard") for frame in page.frames]
    assert list(filter(None, places)) == ["a", "b", "a", "b"]


def test_a_keyboard_moved_by_hand_stays_until_the_turn_moves_on(rig, page):
    ask_hangman(rig.a)
    page.send(keyboard="other")
    page.tap(*"GARDEN")
    page.settle()
    assert (page.sees["keyboard"], "GARDEN" in shown(rig.b)) == ("b", True)
    page.tap("ENTER")
    page.settle()
    assert page.sees["keyboard"] == "a"


def test_player_three_has_the_keyboard_on_tray_a(make_rig):
    rig = make_rig()
    start_wordsout(rig, circles=(1, 1, 1))
    page, places = Page(LiveBoard(rig)), []
    for _ in range(3):
        places.append((rig.status()["turn"], page.sees["keyboard"]))
        page.tap("red", "2", panel="dice")
        for _question in ("dice", "letter"):
            page.tap("ENTER")
            page.settle()
    assert places == [(0, "a"), (1, "b"), (2, "a")]


def test_a_double_enter_places_one_chip(page):
    for keys in (("W", "ENTER", "ENTER"), ("ENTER", "ENTER")):
        page.tap(*keys)
        page.settle()
    status = page.live.rig.status()
    assert (status["turn"], status["phase"], page.sees["keyboard"]) == (1, "setup", "b")


def test_the_keyboard_never_goes_to_the_computers_tray(rig):
    ask_hangman(rig.a, level=1)
    page = Page(LiveBoard(rig))
    page.tap(*"PLANET", "ENTER", "Q", "ENTER")
    page.wait(4)
    shows = [json.loads(frame) for frame in page.frames]
    assert any(show.get("b.led") for show in shows)
    assert [show["keyboard"] for show in shows if "keyboard" in show] == ["a"]


def histories(page):
    """Each value's changes. Where a half-drawn picture breaks off is up to the shared bus."""
    values, now = {}, {}
    for changes in map(json.loads, page.frames):
        now |= changes
        for name, value in changes.items():
            if not name.endswith(".oled"):
                picture = now[name.replace("text", "oled")] if name.endswith(".text") else None
                values.setdefault(name, []).append((value, picture))
            else:  # half drawn, too: which pixels were ever lit, and which ever dark
                pixels = int.from_bytes(b64decode(value[0]))
                lit, dark = values.get(name, (0, 0))
                values[name] = lit | pixels, dark | ~pixels
    return values


def test_a_seat_is_sent_the_same_frames_whatever_the_other_word_is(make_rig):
    def frames(word):
        rig = make_rig()
        ask_hangman(rig.a)
        live = LiveBoard(rig)
        seats = Page(live, "a"), Page(live, "b")
        seats[1].tap(*word, "ENTER")
        seats[1].wait(2)
        return [histories(seat) for seat in seats]

    (a_one, b_one), (a_other, b_other) = frames("GARDEN"), frames("JIGSAW")
    assert b_one != b_other
    assert a_one == a_other


def everything_sent(page):
    """Each frame, and the text of each picture in it, whole or half drawn."""
    shows = [json.loads(frame) for frame in page.frames]
    pictures = [show[name][0] for show in shows for name in ("a.oled", "b.oled") if name in show]
    images = [Image.frombytes("1", (128, 64), b64decode(pixels)) for pixels in pictures]
    return " ".join([*page.frames, *(line for image in images for line in read_lines(image))])


@pytest.mark.parametrize("board", ["reference", "keyboards"])
def test_no_frame_of_the_table_has_a_secret_letter_that_was_not_asked_for(make_rig, board):
    rig = make_rig(board=board)
    ask_hangman(rig.a)
    live = LiveBoard(rig)
    table, seat = Page(live), Page(live, "a")
    for keys in (
        (*"JIGSAX", "ENTER"),
        ("BACK", "W", "ENTER", "BACK"),
        ("ENTER", *"GARDEN", "ENTER"),
    ):
        table.tap(*keys)
        table.settle()
    table.tap("MENU")
    table.settle()
    assert "JIGSAW" in shown(rig.a)
    table.tap("MENU")
    table.settle()
    for piece in ("JI", "GS", "SAW", '"J"'):
        assert piece in everything_sent(seat) and piece not in everything_sent(table)
    assert "GAR" not in everything_sent(table)


def test_leave_to_see_a_secret_ends_with_it_and_holds_for_one_page(rig, page):
    ask_hangman(rig.a)
    other = Page(page.live)
    page.tap(*"PLANET")
    page.send(cover="keyboard")
    page.settle()
    assert ("PLANET" in page.sees["a.text"], "******" in other.sees["a.text"]) == (True, True)
    page.tap("ENTER")
    page.send(keyboard="other")
    page.tap("BACK")
    page.settle()
    assert "PLANET" in shown(rig.a) and "******" in page.sees["a.text"]


def test_a_word_that_a_dead_bus_has_left_on_the_glass_stays_hidden(make_rig):
    rig = make_rig(board="starter")
    ask_hangman(rig.a)
    page = Page(LiveBoard(rig))
    page.tap(*"PLANET")
    page.settle()
    page.send(inject="bus", fault="missing")
    page.tap("ENTER")
    page.wait(3)
    assert "PLANET" in shown(rig.a) and rig.daemon.secret_boxes("a") == []
    assert "PLANET" not in everything_sent(page)


@pytest.mark.parametrize(
    ("part", "fault", "words"),
    [
        ("mux", "unplugged", "Multiplexer is unplugged"),
        ("bus", "stuck", "I2C bus is stuck"),
        ("bus", "sda_low", "I2C bus is stuck"),
        ("bus", "missing", "I2C bus is switched off"),
    ],
)
def test_a_seat_too_is_told_of_a_fault_that_no_oled_shows(rig, part, fault, words):
    seat = Page(LiveBoard(rig), "b")
    rig.inject(part, fault)
    seat.wait(3)
    assert seat.sees["unseen"] == [words]
    rig.repair(part)
    seat.wait(3)
    assert seat.sees["unseen"] == []


def test_a_sound_board_passes_the_key_walk_from_the_keyboard(make_rig):
    rig = make_rig(board="starter")
    choose(rig.a, "Self-test")
    rig.a.press("ENTER", "ENTER")
    page = Page(LiveBoard(rig))
    for key in (*TRAY_KEYS, *TRAY_KEYS, *DICE_KEYS):
        page.tap(key, panel="dice" if key in DICE_KEYS else "keyboard")
        page.wait(0.2)
    page.wait(1)
    assert page.sees["a.text"][1:-1] == ["No fault found"]


def test_the_lamps_and_the_meter_answer_what_the_self_test_asks(rig):
    rig.inject("a.dial", "jammed")
    choose(rig.a, "Self-test")
    rig.a.press("ENTER", "ENTER")
    page = Page(LiveBoard(rig))
    page.send(probe=True)
    for lamp, key in enumerate("ABCD"):
        page.wait(0.5)
        assert f"IN{lamp + 1}" in " ".join(page.sees["a.text"])
        assert page.sees["lamps"]["a"] == tuple(other == lamp for other in range(4))
        page.tap(key)
        page.wait(0.3)
    for leads, volts in ((("a.oled.VCC", "a.oled.GND"), 3.3), (("a.oled.GND", "a.motor.VCC"), -5)):
        page.send(meter=list(leads))
        page.wait(0.05)
        assert page.sees["meter"] == [*leads, volts]


def test_an_error_in_a_game_costs_only_that_game(tmp_path, monkeypatch):
    with switch_on(tmp_path, None, None, 1) as rig:
        rig.rest()
        start_hangman(rig)
        monkeypatch.setattr(type(rig.daemon.screens.screen), "play", lambda *_: ""[0])
        page = Page(LiveBoard(rig))
        page.tap("X")
        page.settle()
        assert (page.sees["power"], page.sees["failure"]) == (True, "")
        assert "WORDTRAY" in page.sees["a.text"][0]


def test_an_oled_is_read_aloud_only_when_its_picture_is_whole(rig, page):
    page.tap("H")
    page.settle()
    texts = [json.loads(frame).get("a.text") for frame in page.frames]
    assert [text for text, _ in groupby(filter(None, texts))][1:] == [rig.a.oled.text()]


@pytest.mark.parametrize(
    "message",
    [
        {"down": "A", "panel": "b"},
        {"keyboard": "b"},
        {"cover": "b"},
        {"power": False},
        {"probe": True},
        {"inject": "b.oled", "fault": "unplugged"},
        {"turn": "b", "degrees": 30},
    ],
)
def test_a_seat_reaches_neither_the_other_tray_nor_the_workbench(rig, message):
    with pytest.raises(ValueError, match=r"no such key|keys only"):
        Connection(LiveBoard(rig), "a").obey(message)


def test_every_fault_can_be_injected_and_repaired_and_the_game_goes_on(rig, page):
    start_hangman(rig)
    page.send(probe=True)
    for part, fault in page.window.layout()["workbench"]["faults"]:
        page.send(inject=part, fault=fault)
        page.wait(0.3)
        assert page.sees["faults"] == [(part, fault)] * (fault != "reset")
        page.send(repair=part)
    page.wait(10)
    assert (page.sees["power"], page.sees["faults"], rig.status()["faults"]) == (True, [], [])
    assert rig.status()["phase"] == "play"


def test_the_probes_show_pins_traffic_and_the_log(rig, page):
    start_hangman(rig)
    assert "pins" not in page.sees
    page.send(probe=True)
    page.wait(0.2)
    trays = rig.bench.board.trays
    assert [page.sees["pins"][trays[name].led_pin] for name in "ab"] == [1, 0]
    assert ("0x20", "b.expander") in {transfer[1:3] for transfer in page.sees["traffic"]}
    assert "a game of hangman begins" in page.sees["log"]


def test_switch_off_in_the_menu_takes_the_board_down_until_it_is_booted(rig, page):
    start_hangman(rig)
    rig.a.press("MENU")
    choose(rig.a, "Switch off")
    choose(rig.a, "Yes")
    page.wait(3)
    assert (page.sees["power"], page.sees["a.text"]) == (False, [])
    page.send(power=True)
    page.wait(3)
    assert "YOUR TURN" in page.sees["a.text"]


def test_a_daemon_that_dies_is_told_to_the_table_alone(rig, page, monkeypatch, capsys):
    seat = Page(page.live, "b")
    monkeypatch.setattr(rig.daemon.screens, "press", lambda *_: ""[0])
    page.tap("H")
    page.settle()
    assert (page.sees["power"], page.sees["failure"]) == (False, "string index out of range")
    assert "IndexError" in capsys.readouterr().err
    assert "out of range" not in "".join(seat.frames)
