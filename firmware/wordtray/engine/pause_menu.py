"""The menu that MENU opens, on the tray that pressed it alone."""

from collections.abc import Callable, Sequence

from wordtray.engine.engine import Engine
from wordtray.ui.language import _
from wordtray.ui.menu import Choice, Menu, confirm
from wordtray.ui.pages import Pages
from wordtray.ui.screen import CLOSE, Screen


def pause_menu(
    engine: Engine, choices: Sequence[Choice] = (), reopen: Callable[[str], Screen] | None = None
) -> Menu:
    """Return the menu that MENU opens.

    `reopen` leads back from its pages and questions, if another screen wraps this menu.
    """
    back: Callable[[str], Screen] = reopen or (lambda _tray: menu)

    def ask_to_switch_off(_tray: str) -> Screen:
        yes = Choice(_("Yes, switch off"), switch_off)
        return confirm(_("SWITCH OFF?"), yes, back, private=True)

    def switch_off(_tray: str) -> Screen:
        engine.cues.switch_off = True
        return CLOSE

    entries = [Choice(_("Go on"), lambda _tray: CLOSE), *choices]
    if problems := engine.problems.current:
        pages = [
            _("{subject} {complaint}").format(subject=notice.subject, complaint=notice.complaint)
            for notice in problems
        ]
        title = _("WHAT IS WRONG")
        entries.append(Choice(_("What is wrong"), lambda tray: Pages(title, pages, back(tray))))
    entries.append(Choice(_("Switch off"), ask_to_switch_off))
    menu = Menu(title=_("MENU"), choices=entries, back=lambda _tray: CLOSE, private=True)
    return menu
