"""What a child knows of each list, for the screens and files that report it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from wordtray.games.spelling.history import History
from wordtray.plugin import GameContext

GAME_NAME = "spelling"

Standing = Enum("Standing", "LEARNING NOT_ASKED KNOWN")


@dataclass(frozen=True)
class WordReport:
    spelling: str
    standing: Standing
    right: int  # at the first go
    wrong: int
    right_since: int  # sittings, of those that a missed word needs
    mistakes: Mapping[str, int]  # each wrong attempt, in the word's own case, and how often


@dataclass(frozen=True)
class ListReport:
    name: str
    size: int
    learnt: bool
    words: tuple[WordReport, ...]

    @property
    def known(self) -> int:
        return sum(word.standing is Standing.KNOWN for word in self.words)


def list_reports(context: GameContext, player_id: str) -> list[ListReport]:
    """Return a report on each list that a player has begun, the oldest first."""
    history, reports = History(context, player_id), []
    seen: Counter[str] = Counter()
    for number, played in enumerate(history.lists):
        record, words = history.record(number), []
        for spelling, it in record.words.items():
            missed = history.missed(played.language, spelling)
            standing = Standing.KNOWN if it.asked else Standing.NOT_ASKED
            case = str.upper if spelling.isupper() else str.lower
            words.append(
                WordReport(
                    spelling,
                    Standing.LEARNING if missed else standing,
                    it.right,
                    it.wrong,
                    missed.right_since if missed else 0,
                    {case(attempt): times for attempt, times in it.mistakes.items()},
                )
            )
        name = context.list_name(played.word_list)
        seen[name] += 1
        if seen[name] > 1:
            name = f"{name} ({seen[name]})"
        reports.append(ListReport(name, record.size, played.learnt, tuple(words)))
    return reports
