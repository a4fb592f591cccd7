"""A child's report on the OLED: their lists, a list's words, and what they wrote for a word."""

import textwrap
from functools import partial

from wordtray.engine.engine import Engine
from wordtray.engine.players.roster import Player
from wordtray.games.spelling.history import SITTINGS_TO_KNOW
from wordtray.games.spelling.word_report import ListReport, Standing, WordReport
from wordtray.menus.players.phrases import _
from wordtray.menus.players.reports import attempts, reports_on, standing
from wordtray.ui.font import LINE_CHARACTERS, fitted
from wordtray.ui.labels import distinct_labels
from wordtray.ui.language import Text, Translated, translate
from wordtray.ui.menu import Action, Choice, Menu
from wordtray.ui.pages import Pages
from wordtray.ui.screen import Screen

ROW_CHARACTERS = 19  # of a label and its note together
PAGE_LINES = 5


def report_menu(engine: Engine, player: Player, back: Screen) -> Screen:
    """List the child's lists, the newest first, each with how many of its words are known."""
    language, reports = engine.settings.language, reports_on(engine, player)[::-1]
    if not reports:
        return Pages(player.name, [_("No Spelling played yet.")], back)
    notes = [f"{'★' * it.learnt}{it.known}/{it.size}" for it in reports]
    labels = distinct_labels(
        [report.name for report in reports], ROW_CHARACTERS - max(map(len, notes))
    )

    def open_list(report: ListReport, _tray: str) -> Screen:
        return _words_menu(report, language, lambda _tray: menu)

    menu = Menu(
        title=_("{name} KNOWS").format(name=player.name),
        choices=[
            Choice(label, partial(open_list, report), note)
            for report, label, note in zip(reports, labels, notes, strict=True)
        ],
        back=lambda _tray: back,
        private=True,
    )
    return menu


def _words_menu(report: ListReport, language: str, back: Action) -> Screen:
    """List the words, those still to learn first, with the child's attempts on the bottom line."""

    def open_word(word: WordReport, _tray: str) -> Screen:
        return Pages(word.spelling, _word_pages(word, language), menu)

    def choice(word: WordReport) -> Choice:
        note = {
            Standing.KNOWN: "✓",
            Standing.LEARNING: f"{word.right_since}/{SITTINGS_TO_KNOW}",
            Standing.NOT_ASKED: "-",
        }[word.standing]
        wrote = ", ".join(word.mistakes)
        wrote = wrote if len(wrote) <= LINE_CHARACTERS else f"{wrote[: LINE_CHARACTERS - 2]}.."
        return Choice(word.spelling, partial(open_word, word), note, hint=wrote or standing(word))

    words = sorted(report.words, key=lambda word: word.standing.value)
    title = fitted(report.name)
    menu = Menu(title=title, choices=list(map(choice, words)), back=back, private=True)
    return menu


def _word_pages(word: WordReport, language: str) -> list[Text]:
    facts = _("{standing}. First go: {right} right, {wrong} wrong.").format(
        standing=standing(word), right=word.right, wrong=word.wrong
    )
    if word.mistakes:
        facts = _("{facts} Wrote: {attempts}").format(facts=facts, attempts=attempts(word))
    lines = textwrap.wrap(translate(facts, language), LINE_CHARACTERS)
    starts = range(0, len(lines), PAGE_LINES)
    return [Translated(" ".join(lines[at : at + PAGE_LINES])) for at in starts]
