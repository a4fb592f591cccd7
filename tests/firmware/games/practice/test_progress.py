from dataclasses import replace

import pytest

from wordtray.engine.game_context import GameContext
from wordtray.games.practice.progress import LISTS_REMEMBERED, load_progress, save_progress
from wordtray.games.practice.rules import Setup


@pytest.fixture
def context(rig):
    return GameContext(rig.daemon.engine, "practice")


def miss(context, word_list, language, word):
    setup = Setup(word_list)
    save_progress(context, setup, replace(load_progress(context, setup, language), missed=(word,)))


def missed(context, word_list, language):
    return load_progress(context, Setup(word_list), language).missed


def test_a_list_has_its_own_progress_in_each_language(context):
    miss(context, "week.txt", "en", "cat")
    assert missed(context, "week.txt", "es") == ()
    miss(context, "week.txt", "es", "gato")
    assert [missed(context, "week.txt", it) for it in ("en", "es")] == [("cat",), ("gato",)]


def test_the_list_that_was_played_longest_ago_is_forgotten_first(context):
    for number in (*range(LISTS_REMEMBERED), 0, LISTS_REMEMBERED):
        miss(context, f"{number}.txt", "en", "cat")
    forgotten = [n for n in range(LISTS_REMEMBERED + 1) if not missed(context, f"{n}.txt", "en")]
    assert forgotten == [1]
