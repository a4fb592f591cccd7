"""Two people at one page in Chromium: their secrets, and the keyboard that they share.

test_shared_keyboard.py has more of these, in virtual time.
"""

import pytest

from tests.support import ask_hangman, change_setting, guess, start_hangman
from wordtray_sim.table.rig import Rig

# In one go: a busy machine could put a second between two keys that Playwright types.
DOUBLE_ENTER = """() => ["keydown", "keyup", "keydown", "keyup"].forEach((type) =>
  document.activeElement.dispatchEvent(
    new KeyboardEvent(type, { key: "Enter", code: "Enter", bubbles: true })))"""
# Playwright has no such key, so this is the event that a Spanish keyboard gives.
TYPE_ENYE = """() => ["keydown", "keyup"].forEach((type) => document.activeElement.dispatchEvent(
  new KeyboardEvent(type, { key: "ñ", code: "Semicolon", bubbles: true })))"""


def double_enter(visitor):
    visitor.page.evaluate(DOUBLE_ENTER)
    visitor.settle()


def keyboard_at(visitor):
    return visitor.page.locator(".has-keyboard").get_attribute("data-tray")


def test_only_the_letters_are_hidden_and_again_after_a_rematch_and_a_pulled_plug(
    serve, visit, state
):
    with Rig(state) as rig:
        start_hangman(rig, a="window")
        guess(rig.a, "G", "garden")
    visitor = visit(serve().url)
    visitor.type("\npla")
    assert {"YOUR SECRET WORD", "***___", "6 letters, then ENTER"} <= set(visitor.painted("a"))
    visitor.type("nnt\n")
    assert {"******", "Not in the dictionary"} <= set(visitor.painted("a"))
    assert "PLA" not in visitor.page.content() + "".join(visitor.painted("a"))
    visitor.use("Show letters", tray="a")
    assert "PLANNT" in visitor.painted("a") and "*" not in visitor.reads("a")

    visitor.use("Workbench")
    visitor.use("Pull the plug")
    visitor.use("Boot again")
    visitor.type("jig")
    assert "***___" in visitor.painted("a")
    visitor.type(".")
    assert "JIG___" in visitor.reads("a")
    visitor.type(".")
    assert "***___" in visitor.reads("a")


def test_no_key_of_one_player_shows_or_changes_the_others_word_or_casts_their_vote(
    serve, visit, state
):
    with Rig(state) as rig:
        change_setting(rig, "Language", "Español")
        ask_hangman(rig.a, 3)
    server = serve()
    visitor = visit(server.url)
    visitor.type("x,a")
    visitor.page.reload()
    visitor.settle()
    visitor.page.evaluate(TYPE_ENYE)
    visitor.type(",qz \n.")
    assert "**_" in visitor.painted("b") and keyboard_at(visitor) == "b"
    visitor.use("Ver letras", tray="b")
    assert "AÑ_" in visitor.painted("b")
    visitor.press("Backspace")
    assert "BACK para cambiarla" in visitor.reads("a") and "A__" in visitor.painted("b")

    visitor.page.evaluate(TYPE_ENYE)
    visitor.type("o\na\na")
    visitor.page.evaluate(TYPE_ENYE)
    visitor.type("o\n")
    for _vote in range(2):
        visitor.type("\n")
    assert server.status()["prompt"] == "verdict"
    assert visitor.page.get_by_text("Ahora vota la bandeja B").is_visible()
    visitor.press("ArrowRight", "Enter")
    assert server.status()["winner"] == 1


@pytest.mark.long
def test_a_double_enter_places_one_chip(serve, visit):
    server = serve("--board", "starter")
    visitor = visit(server.url)
    visitor.type("w\n\n")
    double_enter(visitor)
    assert (server.status()["turn"], server.status()["phase"]) == (1, "setup")
    assert keyboard_at(visitor) == "b"


@pytest.mark.long
def test_the_keyboard_never_goes_to_the_computers_tray(serve, visit, state):
    with Rig(state) as rig:
        ask_hangman(rig.a, level=1)
        rig.a.type("planet")
        rig.a.press("ENTER")
    visitor = visit(serve().url)
    visitor.page.keyboard.type("q\n")
    visitor.tray("b").get_by_role("img", name="Light on").wait_for()
    assert keyboard_at(visitor) == "a"
    visitor.press("Escape")
    assert "How to play" in visitor.reads("a") and "How to play" not in visitor.reads("b")


@pytest.mark.long
def test_in_the_self_test_the_keyboard_is_on_the_tray_under_test(serve, visit):
    visitor = visit(serve("--board", "starter").url)
    visitor.press(*["ArrowRight"] * 4)
    for key in ("Enter", "Enter", "Enter", "a", "Escape", "Enter"):
        visitor.press(key)
    assert "Tray B keypad" in visitor.reads("a") and keyboard_at(visitor) == "b"
    visitor.press("a")
    assert "Press\nB" in visitor.reads("a")
