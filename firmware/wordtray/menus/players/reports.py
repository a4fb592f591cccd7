"""The report on every child's spelling, as a CSV file for Excel and a page to print."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from html import escape

from wordtray.engine.engine import Engine
from wordtray.engine.game_context import GameContext
from wordtray.engine.players.roster import Player
from wordtray.games.spelling.history import SITTINGS_TO_KNOW
from wordtray.games.spelling.word_report import (
    GAME_NAME,
    ListReport,
    Standing,
    WordReport,
    list_reports,
)
from wordtray.menus.players.phrases import _
from wordtray.ui.language import Text, translate

CSV_NAME, PAGE_NAME = "spelling-report.csv", "spelling-report.html"

_Reports = Sequence[tuple[Player, Sequence[ListReport]]]

_WORD_HEADS = (_("Word"), _("State"), _("Right first go"), _("Wrong first go"), _("Wrote instead"))
_RULE = (
    _("A word that is right at the first go is known."),
    _("A missed word comes back until it is right at the first go in three later sittings."),
)
_DELIMITERS = {"es": ";"}  # Excel splits at this where the comma marks decimals

# What a spreadsheet would take for a formula, a number, a truth value or a date.
_MONTHS = "jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sep|oct|nov|dec|dic"
_NOT_TEXT = re.compile(
    rf"[\W\d_]|(true|false|verdadero|falso)$|({_MONTHS})[a-z]*\W*\d[\W\d]*$", re.IGNORECASE
)

_STYLE = """
body { font: 11pt/1.4 system-ui, sans-serif; max-width: 48em; margin: 2em auto; padding: 0 1em }
html { background: #fff; color: #000 }
section + section { break-before: page }
table { border-collapse: collapse; width: 100%; margin-bottom: 1.5em; break-inside: avoid }
caption { text-align: left; font-weight: bold; font-size: 1.1em; padding-bottom: .3em }
th, td { text-align: left; border-bottom: 1px solid #bbb; padding: .15em .5em }
th { width: 18% } th:last-child { width: auto }
.learning { font-weight: bold; background: #fff1c9 }
@media screen and (max-width: 30em) {
  body { font-size: 9pt; margin: .5em auto; padding: 0 .5em }
  th, td { padding: .15em .25em; overflow-wrap: anywhere }
}
"""


def report_files(engine: Engine, player_id: str | None = None) -> dict[str, bytes]:
    """Return the files on one player or on all, by name; none if there is no such player."""
    language = engine.settings.language
    players = [it for it in engine.players.everyone() if player_id in (None, it.id)]
    reports = [(player, reports_on(engine, player)) for player in players]
    if not reports:
        return {}
    return {
        CSV_NAME: _csv(reports, language).encode("utf-8-sig"),  # Excel needs the mark for accents
        PAGE_NAME: "\n".join(_page(reports, language)).encode(),
    }


def reports_on(engine: Engine, player: Player) -> list[ListReport]:
    return list_reports(GameContext(engine, GAME_NAME), player.id)


def standing(word: WordReport) -> Text:
    if word.standing is Standing.LEARNING:
        return _("Not yet ({done} of {all})").format(done=word.right_since, all=SITTINGS_TO_KNOW)
    return _("Known") if word.standing is Standing.KNOWN else _("Not asked")


def attempts(word: WordReport) -> str:
    """Return the wrong attempts, as in "frend (2), freind"."""
    return ", ".join(it + f" ({times})" * (times > 1) for it, times in word.mistakes.items())


def _word_cells(word: WordReport) -> tuple[Text | int, ...]:
    return word.spelling, standing(word), word.right, word.wrong, attempts(word)


def _csv(reports: _Reports, language: str) -> str:
    def cell(value: Text | int) -> str:
        text = translate(value, language)
        return f"'{text}" if not isinstance(value, int) and _NOT_TEXT.match(text) else text

    output = io.StringIO()
    writer = csv.writer(output, delimiter=_DELIMITERS.get(language, ","))
    writer.writerow(map(cell, (_("Player"), _("List"), *_WORD_HEADS)))
    for player, lists in reports:
        for report in lists:
            for word in report.words:
                writer.writerow(map(cell, (player.name, report.name, *_word_cells(word))))
    return output.getvalue()


def _page(reports: _Reports, language: str) -> Iterator[str]:
    """Yield the page's lines. Each child begins a sheet of paper, with the newest list first."""

    def tag(name: str, *texts: Text | int) -> str:
        return "".join(f"<{name}>{escape(translate(it, language))}</{name}>" for it in texts)

    title = _("Spelling report")
    yield f'<!doctype html><html lang="{language}"><meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width">'
    yield f"{tag('title', title)}<style>{_STYLE}</style>{tag('h1', title)}"
    yield tag("p", " ".join(translate(sentence, language) for sentence in _RULE))
    for player, lists in reports:
        yield f"<section>{tag('h2', player.name)}"
        if not lists:
            yield tag("p", _("No Spelling played yet."))
        for report in reversed(lists):
            known = _("{known} of {count} known").format(known=report.known, count=report.size)
            caption = f"{'★ ' * report.learnt}{report.name}: {translate(known, language)}"
            yield f"<table>{tag('caption', caption)}<tr>{tag('th', *_WORD_HEADS)}</tr>"
            for word in report.words:
                style = ' class="learning"' if word.standing is Standing.LEARNING else ""
                yield f"<tr{style}>{tag('td', *_word_cells(word))}</tr>"
            yield "</table>"
        yield "</section>"
    yield "</html>"
