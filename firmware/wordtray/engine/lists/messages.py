"""What the OLEDs say of the user's word lists: their names, what they give, and what is wrong."""

from collections.abc import Iterable
from pathlib import PurePath
from typing import TYPE_CHECKING

from wordtray.engine.lists.phrases import _
from wordtray.ui.font import fitted
from wordtray.ui.labels import distinct_labels
from wordtray.ui.language import Phrase, Text
from wordtray.ui.notices import Notice
from wordtray.words.finding import Cause, ListError
from wordtray.words.summary import Summary

if TYPE_CHECKING:
    from wordtray.words.review import Line

NAME_CHARACTERS = 18  # in a menu, beside a tick
KEEPS_OLD_WORDS = _("The game under way keeps its old words.")
OLD_WORDS_NOTICE = Notice(
    _("This game keeps"), _("its old words"), "a word list has changed during a game"
)

_COMPLAINTS = {
    Cause.GONE: _("cannot be used"),
    Cause.UNREADABLE: _("cannot be read"),
    Cause.NOT_TEXT: _("must be saved as .txt"),
    Cause.DAMAGED: _("must be saved again"),
    Cause.TOO_BIG: _("must be under 5 MB"),
    Cause.TOO_LONG: _("has too many words"),
    Cause.FOLDER: _("is a folder, not read"),
    Cause.NO_WORDS: _("has no words to play"),
    Cause.FULL: _("does not fit"),
}
_CURES = {
    Cause.GONE: _("This list is gone. Copy it to the board again."),
    Cause.UNREADABLE: _("The board may not read it. Copy it to the board again."),
    Cause.NOT_TEXT: _("The board cannot read this. Save it as .docx, .xlsx or .txt."),
    Cause.DAMAGED: _("This file is damaged, or has a password. Save it again."),
    Cause.TOO_LONG: _("This list is too long to review. Keep it under 20,000 words."),
    Cause.TOO_BIG: _("This list is over 5 MB. Make it shorter, with no pictures."),
    Cause.FOLDER: _("This is a folder. Move its lists up into words/."),
    Cause.NO_WORDS: _("It has no words to play. Write one word on each line."),
    Cause.FULL: _("The board is full. Remove some lists first."),
}
_REASONS = {  # by the name of a Reason or a Doubt, so that a boot does not load the reader
    "HEADING": _("a heading"),
    "COMMENT": _("a comment"),
    "MAYBE_HEADING": _("a heading, or a word?"),
    "OTHER_COLUMN": _("in another column"),
    "IN_A_HINT": _("a hint, or words?"),
    "REPEAT": _("a repeat"),
    "TOO_LONG": _("over 16 letters"),
    "TOO_SHORT": _("a single letter"),
    "NO_LETTERS": _("has no letters"),
    "NO_WORD": _("in another column"),
    "SIGN": _("has a digit or sign"),
    "PART_OF_A_WORD": _("a part of a word"),
    "UNKNOWN": _("not in the dictionary"),
    "UNLIKE": _("a word, or a heading?"),
}


def list_labels(file_names: Iterable[str], characters: int = NAME_CHARACTERS) -> dict[str, str]:
    """Return a label for each file name, without its ".txt" unless two differ by nothing else."""
    names = list(file_names)
    stems = [PurePath(name).stem for name in names]
    labels = distinct_labels(stems if len(set(stems)) == len(names) else names, characters)
    return dict(zip(names, labels, strict=True))


def summary_lines(summary: Summary) -> list[Phrase]:
    return [
        _("1 word") if summary.words == 1 else _("{count} words").format(count=summary.words),
        _("{count} for Hangman").format(count=summary.for_hangman),
        _("{count} for Word's Out").format(count=summary.cards)
        if summary.has_enough_cards
        else _("Word's Out: too few"),
    ]


def list_notice(error: ListError) -> Notice:
    return Notice(fitted(PurePath(error.file).name), _COMPLAINTS[error.cause], str(error))


def reason_and_cure(error: ListError) -> Phrase:
    """Return why a list cannot be used and what to do, as a paragraph."""
    return _CURES[error.cause]


def reason_text(line: "Line") -> Text:
    """Return why a line of a review is left out or doubtful, in one line. It may be empty."""
    return _REASONS[line.reason.name] if line.reason else ""
