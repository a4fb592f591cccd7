"""How long the rival will take, judged as a person would: from one's own word and their calls.

The rival is taken for a good player of no particular method, who knows the dictionary, calls one
of the letters that most of the fitting words hold, and sometimes tries a word after a hit.
"""

from wordtray.games.hangman.computer.candidates import Candidate, PlayerView
from wordtray.games.hangman.computer.groups import Field, Group
from wordtray.games.hangman.computer.race import HORIZON_TURNS, Chances
from wordtray.games.hangman.rules import FATAL_MISSES
from wordtray.plugin import stock_words

FAR_OFF_WORDS = 150  # while more than this fit, the rival's hunt is not played out
FAR_OFF: Chances = tuple(0.85**turn for turn in range(HORIZON_TURNS))

LIKELY_CALLS = 3
GUESSING = 0.25  # how often the rival tries a word while several fit
SLOWER = 0.1  # the chance that the rival is slower than all this, and still far off
NEGLIGIBLE = 0.003  # a line of play that is less likely than this is not followed


def chances_of_turns(view: PlayerView, language: str) -> Chances:
    """Return the chance that the rival has not yet won at this turn, the next, and so on."""
    dictionary = stock_words.dictionary(language, len(view.pattern))
    rival = view.of_rival()
    fitting = dictionary.matching(rival.allowed)
    if len(fitting) > FAR_OFF_WORDS:
        return FAR_OFF
    others = [word for index in fitting if (word := dictionary[index]) != view.own_word]
    field = Field([Candidate(word, 1) for word in (*others, view.own_word)], rival.uncalled)
    hunting = _still_hunting(field, rival.misses)
    return tuple(
        (1 - SLOWER) * good + SLOWER * slow for good, slow in zip(hunting, FAR_OFF, strict=True)
    )


def _still_hunting(field: Field, misses: int) -> list[float]:
    """Follow every likely line of the hunt for the field's last word, which is bit 0."""
    holders = {letter: sum(hits) for letter, hits in field.calls.items()}
    alike = {letter: hit for letter, hits in field.calls.items() for hit in hits if hit & 1}
    lines: dict[tuple[Group, frozenset[str]], float] = {(field.everything, frozenset()): 1.0}
    hunting, hanged = [], 0.0
    for _ in range(HORIZON_TURNS):
        hunting.append(hanged + sum(lines.values()))
        earlier, lines = lines, {}
        for (group, called), chance in earlier.items():
            if group == 1 or chance < NEGLIGIBLE:
                continue
            for call, share in _likely_calls(group, called, holders).items():
                reached, spent = chance * share, called | {call}
                if call in alike:
                    left = group & alike[call]
                    reached *= 0 if left == 1 else 1 - GUESSING / left.bit_count()
                elif misses + len(spent - alike.keys()) < FATAL_MISSES:
                    left = group & ~holders[call]
                else:
                    hanged += reached
                    continue
                lines[left, spent] = lines.get((left, spent), 0.0) + reached
    return hunting


def _likely_calls(
    group: Group, called: frozenset[str], holders: dict[str, Group]
) -> dict[str, float]:
    """Return the letters that most words hold, each with the chance that it is called."""
    held = [((group & words).bit_count(), it) for it, words in holders.items() if it not in called]
    appeal = {letter: words**2 for words, letter in sorted(held)[-LIKELY_CALLS:] if words}
    total = sum(appeal.values())
    return {letter: each / total for letter, each in appeal.items()}
