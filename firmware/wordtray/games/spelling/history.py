"""What the board remembers of one child's words, across lists.

A word that is right at the first go is known. A missed word comes back in later sittings, whatever
their list, until it has been right at the first go in three of them.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from wordtray.games.spelling.rules import Round, Word
from wordtray.plugin import GameContext

SITTINGS_TO_KNOW = 3
MOST_REVIEWED = 10  # earlier words in one round, so that they do not crowd out the new list


@dataclass
class Answers:
    """What a child wrote for one word of one list."""

    right: int = 0  # at the first go
    wrong: int = 0
    mistakes: dict[str, int] = field(default_factory=dict)  # each wrong attempt, and how often

    @property
    def asked(self) -> bool:
        return bool(self.right or self.wrong)


@dataclass
class ListRecord:
    size: int = 0  # of a long list, `words` has only those that were dealt
    words: dict[str, Answers] = field(default_factory=dict)  # by spelling


@dataclass
class PlayedList:
    word_list: str  # its id
    language: str
    learnt: bool = False  # once, and then for good


@dataclass
class MissedWord:
    word: Word
    sitting: int  # the last in which it was asked
    right_since: int = 0  # in so many sittings


@dataclass
class _Summary:
    sittings: int = 0
    lists: list[PlayedList] = field(default_factory=list)  # an index is a record's number
    missed: dict[str, dict[str, MissedWord]] = field(default_factory=dict)  # by language and word
    last_list: str = ""
    just_learnt: list[int] = field(default_factory=list)  # by the latest round


class History:
    """A view of the saved rows, for one action. An answer rewrites only its own list's row."""

    def __init__(self, context: GameContext, player_id: str) -> None:
        self._context = context
        self._player_id = player_id
        self._summary = context.kept_for(player_id, "summary", _Summary) or _Summary()

    @property
    def lists(self) -> Sequence[PlayedList]:
        return self._summary.lists

    @property
    def last_list(self) -> str:
        return self._summary.last_list

    @property
    def just_learnt(self) -> list[PlayedList]:
        return [self.lists[number] for number in self._summary.just_learnt]

    def record(self, number: int) -> ListRecord:
        return self._context.kept_for(self._player_id, f"list {number}", ListRecord) or ListRecord()

    def records_of(self, word_list: str, language: str) -> dict[int, ListRecord]:
        """Return a list's records by number. A file that gets new words each week has many."""
        return {
            number: self.record(number)
            for number, played in enumerate(self.lists)
            if (played.word_list, played.language) == (word_list, language)
        }

    def missed(self, language: str, spelling: str) -> MissedWord | None:
        return self._missed(language).get(spelling.casefold())

    def unfinished_round(self) -> Round | None:
        round_ = self._context.kept_for(self._player_id, "round", Round)
        return round_ if round_ and round_.queue else None

    def begin_sitting(self) -> int:
        self._summary.sittings += 1
        self._save()
        return self._summary.sittings

    def enter_list(
        self,
        played: PlayedList,
        number: int | None,
        size: int,
        spellings: Iterable[str],
        removed: Collection[str],
    ) -> int:
        """Bring a list's record up to date with the list, or begin one. Return its number."""
        if number is None:
            number = len(self.lists)
            self._summary.lists.append(played)
        words = {it: was for it, was in self.record(number).words.items() if it not in removed}
        words |= {it: Answers() for it in spellings if it not in words}
        self._save_record(number, ListRecord(size, words))
        for spelling in removed:  # a misprint that was corrected must not be asked again
            if (it := self.missed(played.language, spelling)) and it.word.record == number:
                del self._missed(played.language)[spelling.casefold()]
        self._summary.last_list = played.word_list
        self._save()
        return number

    def to_review(self, language: str, sitting: int, besides: Iterable[Word]) -> list[Word]:
        """Return the missed words that this sitting has not asked, the longest waiting first."""
        dealt = {word.spelling.casefold() for word in besides}
        due = [
            missed
            for key, missed in self._missed(language).items()
            if missed.sitting != sitting and key not in dealt
        ]
        return [it.word for it in sorted(due, key=lambda it: it.sitting)[:MOST_REVIEWED]]

    def note_attempt(self, round_: Round, attempt: str) -> None:
        """Record what was written for the word in play. The round is as it was before."""
        word, record = round_.word, self.record(round_.word.record)
        answers = record.words.setdefault(word.spelling, Answers())
        right = attempt == word.letters
        if not right:
            answers.mistakes[attempt] = answers.mistakes.get(attempt, 0) + 1
        if round_.is_first_go:
            answers.right += right
            answers.wrong += not right
        self._save_record(word.record, record)
        missed, key = self._missed(round_.language), word.spelling.casefold()
        if not right:
            missed[key] = MissedWord(word, round_.sitting)
        elif round_.is_first_go and key in missed and missed[key].sitting != round_.sitting:
            missed[key].sitting = round_.sitting
            missed[key].right_since += 1
            if missed[key].right_since == SITTINGS_TO_KNOW:
                del missed[key]
        else:
            return  # the summary is long, and has not changed
        self._save()

    def note_round(self, round_: Round) -> None:
        """Save how far a round is. At its end, mark the lists that are now learnt."""
        self._context.keep_for(self._player_id, "round", round_)
        if not round_.queue:
            missed = (it for words in self._summary.missed.values() for it in words.values())
            not_worth_reading = {it.word.record for it in missed}
            self._summary.just_learnt = [
                number
                for number, played in enumerate(self.lists)
                if not (played.learnt or number in not_worth_reading) and self._knows_all(number)
            ]
            for played in self.just_learnt:
                played.learnt = True
            self._save()

    def _knows_all(self, number: int) -> bool:
        record, language = self.record(number), self.lists[number].language
        known = [it.asked and not self.missed(language, word) for word, it in record.words.items()]
        return sum(known) >= max(record.size, 1) and all(known)

    def _missed(self, language: str) -> dict[str, MissedWord]:
        return self._summary.missed.setdefault(language, {})

    def _save_record(self, number: int, record: ListRecord) -> None:
        self._context.keep_for(self._player_id, f"list {number}", record)

    def _save(self) -> None:
        self._context.keep_for(self._player_id, "summary", self._summary)
