"""The menu of word lists: type a new one, and see, correct, rename or remove any."""

from collections.abc import Callable
from functools import partial
from itertools import count

from wordtray.engine.engine import Engine
from wordtray.engine.game_host import GameHost
from wordtray.engine.lists.picker import list_picker
from wordtray.menus.lists.dialogs import as_written, unless_full
from wordtray.menus.lists.importing import import_review, read_and_ask
from wordtray.menus.lists.phrases import _
from wordtray.menus.lists.review_screen import ReviewScreen
from wordtray.menus.lists.saved_screen import SavedScreen
from wordtray.menus.lists.stick_menu import stick_menu
from wordtray.menus.lists.typing_screen import IN_NAMES, TypingScreen
from wordtray.ui.language import translate
from wordtray.ui.menu import Action, Choice, Menu, confirm
from wordtray.ui.screen import Screen
from wordtray.words import starters
from wordtray.words.library import LONGEST_NAME
from wordtray.words.review import Review


def lists_menu(engine: Engine, host: GameHost, index: int = 0) -> Menu:
    def here(row: int) -> Action:
        return lambda _tray: lists_menu(engine, host, row)

    choices = [
        Choice(_("Type a new list"), partial(_new_list, engine, here(0)), "N", key="N"),
        Choice(_("USB stick"), lambda _tray: stick_menu(engine, host, here(1)), "U", key="U"),
        Choice(_("See or change"), partial(_picker, engine, here(2), ""), "C", key="C"),
    ]
    return Menu(
        title=_("WORD LISTS"), choices=choices, index=index, back=lambda _tray: engine.home()
    )


def _new_list(engine: Engine, back: Action, _tray: str) -> Screen:
    language = engine.settings.language
    names = (translate(_("List {number}").format(number=it), language) for it in count(1))

    def begin(name: str) -> Screen | None:
        return _editor(engine, None, back, Review(name, language)).add_words() if name else None

    return _name_screen(engine, next(it for it in names if not engine.lists.find(it)), begin, back)


def _name_screen(
    engine: Engine, name: str, take: Callable[[str], Screen | None], back: Action
) -> Screen:
    return TypingScreen(
        title=_("NAME OF THE LIST"),
        language=engine.settings.language,
        take=take,
        back=back,
        text=name,
        offered=True,
        signs=IN_NAMES,
        longest=LONGEST_NAME,
        note=_("Keep it, or type one"),
    )


def _editor(engine: Engine, list_id: str | None, back: Action, review: Review) -> ReviewScreen:
    """Return the review of a list on the board, or of a new one. Each change is saved at once."""
    changed = False

    def save() -> None:
        nonlocal list_id, changed
        for draft in review.drafts():
            if list_id:
                engine.lists.replace(list_id, draft.words)
            else:
                list_id = engine.lists.add(*draft)
                review.name = engine.lists.name(list_id)
            changed = True

    def done(tray: str) -> Screen | None:
        return SavedScreen(engine, review.drafts(), back) if changed else back(tray)

    on_change = partial(unless_full, save, back)
    if review.encoding_was_chosen:
        on_change()
    return ReviewScreen(engine, review, Choice(_("Done"), done), back, on_change)


def _picker(engine: Engine, back: Action, start: str, _tray: str) -> Screen:
    def open_list(list_id: str, _tray: str) -> Screen:
        return _list_menu(engine, list_id, partial(_picker, engine, back, list_id))

    return list_picker(engine, open_list, back, start=start)


def _list_menu(engine: Engine, list_id: str, back: Action) -> Screen:
    library, name = engine.lists, engine.lists.name(list_id)
    read = partial(library.review, list_id, engine.settings.language)

    def here(_tray: str) -> Screen:
        return _list_menu(engine, list_id, back)

    def correct(_tray: str) -> Screen:
        return read_and_ask(engine, name, read, partial(_editor, engine, list_id, here), here)

    def add(_tray: str) -> Screen:
        def begin(review: Review) -> Screen:
            return _editor(engine, list_id, here, review).add_words()

        return read_and_ask(engine, name, read, begin, here)

    def copy(_tray: str) -> Screen:
        return read_and_ask(engine, name, read, partial(import_review, engine, here), here)

    def use(tray: str) -> Screen:
        engine.change_settings(word_list="" if in_use else list_id)
        return here(tray)

    def rename(new_name: str) -> Screen | None:
        change = partial(library.rename, list_id, new_name)
        return (unless_full(change, here) or here("")) if new_name else None

    def remove(tray: str) -> Screen | None:
        if in_use:
            engine.change_settings(word_list="")
        return unless_full(partial(library.remove, list_id), here) or back(tray)

    def ask_to_remove(_tray: str) -> Screen:
        yes = Choice(_("Yes, remove it"), remove, hint=as_written(name))
        return confirm(_("REMOVE THIS LIST?"), yes, here, private=False)

    in_use = engine.settings.word_list == list_id
    use_it = Choice(_("Use in all games"), use, "✓" * in_use)
    if list_id in starters.NAMES:
        choices = [Choice(_("See, and copy"), copy), use_it]
    else:
        choices = [
            Choice(_("See and correct"), correct),
            Choice(_("Add words"), add),
            use_it,
            Choice(_("Rename"), lambda _tray: _name_screen(engine, name, rename, here)),
            Choice(_("Remove"), ask_to_remove),
        ]
    return Menu(title=as_written(name, 19), choices=choices, back=back)
