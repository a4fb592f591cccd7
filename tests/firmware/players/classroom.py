"""A class's year of Spelling, recorded by the game's own code but without pressing keys."""

from itertools import product
from random import Random
from string import ascii_uppercase

import msgspec

from wordtray.engine.game_context import GameContext
from wordtray.games.spelling.choosing import Selection, deal
from wordtray.games.spelling.history import History
from wordtray.games.spelling.rules import Round, Word
from wordtray.menus.players.reports import reports_on

CHILDREN, LISTS, WORDS = 35, 40, 10
NAMES = ["".join(letters) for letters in product("ABDJLMS", "AEIOU", "N")]
MISSED_SHARE = 0.15


class _Memory(dict):
    """Takes a child's many writes, so that only the last of each row goes to the database."""

    def keep_for(self, _player_id, name, value):
        self[name] = msgspec.to_builtins(value)

    def kept_for(self, _player_id, name, kind):
        return msgspec.convert(self[name], kind) if name in self else None


def fill_class(engine, answers, children=CHILDREN):
    """Have each child play each list so many times. Old missed words are left out of the rounds."""
    rng, context = Random(1), GameContext(engine, "spelling")
    spellings = ["".join(rng.choices(ascii_uppercase, k=7)) for _word in range(LISTS * WORDS)]
    words = [Word(it, it.lower(), f"This is a sentence with {it.lower()}.") for it in spellings]
    for name in NAMES[:children]:
        player, memory = engine.players.add(name), _Memory()
        history = History(memory, player.id)
        history._save = lambda: None
        for week, repeat in product(range(LISTS), range(answers)):
            listed = tuple(words[week * WORDS :][:WORDS])
            selection = Selection("en", listed, WORDS, week if repeat else None, frozenset())
            blank = Round(f"week {week}.txt", "en", "look", (), player.id, history.begin_sitting())
            round_ = deal(blank, selection, history, rng)
            for index, word in enumerate(round_.words):
                if word.record == week:
                    slip = rng.choice(ascii_uppercase) * (rng.random() < MISSED_SHARE)
                    history.note_attempt(round_.asking((index,)), word.letters + slip)
        History._save(history)
        for row, value in memory.items():
            context.keep_for(player.id, row, value)


def count_answers(engine):
    """Return how many players, lists and first goes the board reports."""
    players = engine.players.everyone()
    reports = [report for player in players for report in reports_on(engine, player)]
    answers = sum(word.right + word.wrong for report in reports for word in report.words)
    return len(players), len(reports), answers
