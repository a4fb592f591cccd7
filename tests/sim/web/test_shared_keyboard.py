"""Two people at one keyboard, in virtual time: no key of one touches what is the other's."""

import pytest

from tests.sim.web.test_connection import Page, everything_sent
from tests.support import ask_hangman, change_setting, guess, shown, start_hangman
from wordtray_sim.web.live_board import LiveBoard


class Shared(Page):
    def type(self, *keys):
        """Each with time to look in between. "." and "," are the page's own keys."""
        self.settle()
        for key in keys:
            if key in (".", ","):
                self.send(**{".": {"cover": "keyboard"}, ",": {"keyboard": "other"}}[key])
            elif key in "ñÑé":
                self.send(letter=key)
            else:
                self.tap(key)
            self.settle()


@pytest.fixture
def page(rig):
    return Shared(LiveBoard(rig))


def test_a_full_stop_after_handing_in_does_not_uncover_the_rivals_word(rig, page):
    ask_hangman(rig.a, 3)
    page.type(".", *"CAT")
    assert "CAT" in page.sees["a.text"]
    page.type("ENTER", ".", *"DO")
    assert "**_" in page.sees["b.text"] and "DO_" not in everything_sent(page)
    page.type(".")
    assert "DO_" in page.sees["b.text"]


def test_a_word_is_covered_when_the_keyboard_leaves_it_and_no_key_uncovers_it_again(rig, page):
    ask_hangman(rig.a, 3)
    page.type(*"CA", ".", ",")
    assert "**_" in page.sees["a.text"]
    page.type(",", "T", ".")
    assert "***" in page.sees["a.text"]


@pytest.mark.parametrize("keys", [("MENU", "."), (".", "MENU"), ("Q", "MENU", "Q", ".")])
def test_no_key_after_a_miss_uncovers_the_rivals_word_but_its_button_does(rig, page, keys):
    start_hangman(rig)
    page.type("Z", "ENTER", *keys)
    assert "Your word: GARDEN" in shown(rig.b) and "GARDEN" not in everything_sent(page)
    page.send(cover="b")
    page.settle()
    assert "Your word: GARDEN" in page.sees["b.text"]


def test_backspace_before_typing_does_not_reopen_the_rivals_word(rig, page):
    ask_hangman(rig.a, 3)
    page.type(*"CAT", "ENTER", "BACK", "D")
    assert "BACK changes it" in shown(rig.a) and "D__" in shown(rig.b)


@pytest.mark.parametrize("before", [(",",), (",", "D")])
def test_a_reloaded_page_has_its_keyboard_where_it_was(rig, page, before):
    ask_hangman(rig.a, 3)
    page.type("C", *before)
    Shared(page.live).type("O")
    assert "C__" in shown(rig.a) and "O_" in shown(rig.b)


@pytest.mark.parametrize(("own_act", "winner"), [((",",), 0), (("RIGHT",), 1)])
def test_the_rivals_vote_takes_an_act_of_their_own(rig, page, own_act, winner):
    start_hangman(rig, a="freind?")
    guess(rig.a, "G", "garden")
    page.type("ENTER", "ENTER", "GUESS", "ENTER")
    Shared(page.live).type("ENTER")
    assert (rig.status()["prompt"], page.sees["b.awaited"]) == ("verdict", True)
    page.type(*own_act, "ENTER")
    assert (rig.status()["winner"], page.sees["b.awaited"]) == (winner, False)


def test_alone_against_the_computer_nothing_is_hidden(rig, page):
    ask_hangman(rig.a, 3, level=1)
    page.type(*"KAT", "ENTER")
    assert page.sees["a.text"] == rig.a.oled.text() and "Did you mean" in shown(rig.a)
    assert page.sees["a.secret"] is None


@pytest.mark.parametrize(("language", "word"), [("Español", "AÑEÑ"), ("English", "ANEN")])
def test_a_letter_without_a_key_is_typed_as_the_board_has_it(rig, page, language, word):
    change_setting(rig, "Language", language)
    ask_hangman(rig.a, 4)
    page.type("A", "ñ", "é", "Ñ")
    assert word in rig.a.oled.text()
    for other in ("", "ж", "1"):
        with pytest.raises(ValueError, match="no such key"):
            page.send(letter=other)
