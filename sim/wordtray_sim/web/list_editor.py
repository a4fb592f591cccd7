"""One list's review while it is open on a page. Each change goes to the board's library at once."""

import asyncio
from collections.abc import Callable
from functools import partial

from wordtray.engine.engine import Engine
from wordtray.engine.lists.messages import reason_text, summary_lines
from wordtray.ui.language import translate
from wordtray.words import starters
from wordtray.words.finding import read_list_bytes
from wordtray.words.library import Library
from wordtray.words.review import Line, Review, review_file
from wordtray.words.summary import Summary
from wordtray_sim.web.refusals import RefusedError

FIRST_ROWS = 200  # are sent until the page asks for all, and have their nearest words found

ReadAs = Callable[[str | None], Review]  # given an encoding, if a person has chosen one


class ListEditor:
    """A list's review, for the page.

    Its rows keep their places while they are turned in and out, so a page names them by index.

    A starter list, or a file that the board has not taken, becomes a new list at its first change.
    """

    def __init__(self, review: Review, read: ReadAs, list_id: str | None, version: object) -> None:
        self.list_id = list_id
        self._read = read
        self._version = version
        self._shows_all = False
        self._take(review)

    @classmethod
    async def of_list(cls, engine: Engine, list_id: str) -> "ListEditor":
        library, language = engine.lists, engine.settings.language
        version = _version(library, list_id, language)
        read: ReadAs = partial(library.review, list_id, language)
        if isinstance(version, bytes):  # the file is read again if another encoding is chosen
            read = partial(review_file, list_id, version, language)
        return cls(await asyncio.to_thread(read, None), read, list_id, version)

    @classmethod
    async def of_file(cls, name: str, content: bytes, language: str) -> "ListEditor":
        read = partial(review_file, name, content, language)
        return cls(await asyncio.to_thread(read, None), read, None, None)

    async def view(self, engine: Engine) -> dict[str, object]:
        """Return all that the page shows of the review."""
        await asyncio.to_thread(self._suggest)
        review, language = self._review, engine.settings.language
        words = [word for draft in review.drafts() for word in draft.words]
        rows = self._rows if self._shows_all else self._rows[:FIRST_ROWS]
        return {
            "list": self.list_id,
            "name": engine.lists.name(self.list_id) if self.list_id else review.name,
            "own": self._is_own,
            "inUse": engine.settings.word_list == self.list_id,
            "summary": [translate(line, language) for line in summary_lines(Summary(words))],
            "counts": {"all": len(review.lines), **review.counts._asdict()},
            "parts": review.parts,
            "hasColumns": review.has_columns,
            "readings": [reading._asdict() for reading in review.readings],
            "encoding": review.encoding,
            "mustAsk": review.must_ask,
            "rows": [_row(line, language) for line in rows],
        }

    def show_all(self) -> None:
        self._shows_all = True

    async def read_as(self, encoding: str) -> None:
        """Start again from the file, with its accents read another way."""
        if encoding not in (reading.encoding for reading in self._review.readings):
            raise RefusedError(400, "The board does not know this request.")
        self._take(await asyncio.to_thread(self._read, encoding))

    def change(self, message: object) -> None:
        """Turn a row or a column in or out, correct a row, or add words."""
        match message:
            case {"row": int(index), "played": bool(played)}:
                line = self._line(index)
                if line.played != played:
                    self._keep_one_besides([line])
                    self._review.toggle(line)
            case {"column": int(index), "played": bool(played)}:
                column = self._line(index).column
                if not played:
                    self._keep_one_besides([it for it in self._rows if it.column == column])
                self._review.turn_column(column, played)
            case {"row": int(index), "text": str(text)}:
                line = self._line(index)
                if not self._review.correct(line, text):
                    raise _unplayable(text)
                self._searched.discard(line)
            case {"add": str(text)}:
                if not (added := self._review.add(text)):
                    raise _unplayable(text)
                self._rows.insert(0, added)  # beside the field in which it was typed
            case _:
                raise RefusedError(400, "The board does not know this request.")

    def check_unchanged(self, engine: Engine) -> None:
        """Refuse to go on if the list was changed elsewhere, since a save would undo that."""
        language = engine.settings.language
        if self.list_id and _version(engine.lists, self.list_id, language) != self._version:
            raise RefusedError(409, "This list was changed meanwhile. Here it is as it is now.")

    def save(self, engine: Engine) -> None:
        for draft in self._review.drafts():
            if self.list_id and self._is_own:
                engine.lists.replace(self.list_id, draft.words)
            else:
                self.list_id = engine.lists.add(*draft)
            self._version = _version(engine.lists, self.list_id, engine.settings.language)

    def split(self, engine: Engine) -> list[str]:
        """Put a list for each sheet, week or column in this one's place, and return their names."""
        ids = [engine.lists.add(*draft) for draft in self._review.drafts(split=True)]
        if ids and self.list_id and self._is_own:
            remove_list(engine, self.list_id)
        engine.lists.start_pickers_at(ids[0] if ids else "")
        return [engine.lists.name(list_id) for list_id in ids]

    @property
    def _is_own(self) -> bool:
        return self.list_id is not None and self.list_id not in starters.NAMES

    def _take(self, review: Review) -> None:
        self._review = review
        self._rows = review.in_order()
        self._searched: set[Line] = set()

    def _line(self, index: int) -> Line:
        if index not in range(len(self._rows)):
            raise RefusedError(400, "The board does not know this request.")
        return self._rows[index]

    def _keep_one_besides(self, leaving: list[Line]) -> None:
        if 0 < self._review.counts.played == sum(line.played for line in leaving):
            raise RefusedError(422, "A list keeps at least one word.")

    def _suggest(self) -> None:
        for line in set(self._rows[:FIRST_ROWS]) - self._searched:
            self._review.suggest(line)
            self._searched.add(line)


def remove_list(engine: Engine, list_id: str) -> None:
    if engine.settings.word_list == list_id:
        engine.change_settings(word_list="")
    engine.lists.remove(list_id)


def _version(library: Library, list_id: str, language: str) -> object:
    """Return the content of a list's file, or else its words. Raises ListError if it is gone."""
    if path := library.file(list_id):
        return read_list_bytes(path)
    return list(library.open(list_id, language).listed_words())


def _unplayable(text: str) -> RefusedError:
    return RefusedError(
        422, "“{text}” cannot be played. Use up to 16 letters, and no digits.", text=text
    )


def _row(line: Line, language: str) -> dict[str, object]:
    return {
        "label": line.label,
        "spelling": line.spelling,
        "hint": line.hint,
        "played": line.played,
        "canPlay": line.can_play,
        "doubtful": line.doubtful,
        "reason": translate(reason_text(line), language),
        "suggestion": line.suggestion,
    }
