"""The menu in which a word list is chosen, for a game or in the settings."""

from collections.abc import Callable, Sequence
from functools import partial

from wordtray.engine.engine import Engine
from wordtray.engine.lists.messages import NAME_CHARACTERS
from wordtray.engine.lists.phrases import _
from wordtray.ui.labels import distinct_labels
from wordtray.ui.language import Text, Translated
from wordtray.ui.menu import Action, Choice, Menu
from wordtray.ui.screen import Screen
from wordtray.words.library import ListInfo

WHICH_LIST = _("WHICH LIST?")

TakeList = Callable[[str, str], Screen | None]  # given the list's id, and the tray that pressed


def list_picker(
    engine: Engine,
    take: TakeList,
    back: Action,
    *,
    start: str = "",
    extra: Sequence[Choice] = (),
    private: bool = False,
    title: Text = WHICH_LIST,
    none: Text | None = None,
) -> Menu:
    """Return a menu of the user's lists, the `extra` rows, and a way to the starter lists.

    It starts at the list just added, or else at `start`, or else at the list in use. With `none`,
    a first row of that label gives "", and the list in use has a tick.
    """
    library, in_use = engine.lists, engine.settings.word_list
    own: dict[str, Text] = {"": none} if none else {}
    own |= labels_by_id(library.own(), NAME_CHARACTERS)
    starters = labels_by_id(library.starters(engine.settings.language), NAME_CHARACTERS)
    wanted = (it for it in (library.just_added, start, in_use) if it and it in own | starters)
    first = next(wanted, None)

    def pick(list_id: str, tray: str) -> Screen | None:
        if list_id != library.just_added:
            library.start_pickers_at("")
        return take(list_id, tray)

    def menu_of(title: Text, labels: dict[str, Text], more: Sequence[Choice], back: Action) -> Menu:
        choices = [
            Choice(label, partial(pick, list_id), "✓" * bool(none and list_id == in_use))
            for list_id, label in labels.items()
        ]
        index = list(labels).index(first) if first in labels else 0
        return Menu(
            title=title,
            choices=[*choices, *more],
            index=index,
            back=back,
            private=private,
            jump=True,
        )

    if not own and not extra:
        return menu_of(title, starters, (), back)
    submenu = menu_of(_("STARTER LISTS"), starters, (), lambda _tray: menu)
    to_starters = [Choice(_("Starter lists"), lambda _tray: submenu, "▶")] if starters else []
    menu: Menu = menu_of(title, own, [*extra, *to_starters], back)
    if first in starters and (none or not own):  # a user's own lists come before a starter in use
        menu.index = len(menu.choices) - 1
    return menu


def labels_by_id(lists: Sequence[ListInfo], characters: int) -> dict[str, Text]:
    """Return the lists' names, shortened so that they still differ."""
    labels = distinct_labels([info.name for info in lists], characters)
    return {info.id: Translated(label) for info, label in zip(lists, labels, strict=True)}
