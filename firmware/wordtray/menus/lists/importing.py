"""From a file's content to lists on the board: its questions, its review, and keeping it."""

from collections.abc import Callable
from functools import partial

from wordtray.engine.engine import Engine
from wordtray.menus.lists.dialogs import Busy, as_written, unless_full
from wordtray.menus.lists.phrases import _
from wordtray.menus.lists.review_screen import ReviewScreen
from wordtray.menus.lists.saved_screen import SavedScreen
from wordtray.ui.menu import Action, Choice, Menu, confirm
from wordtray.ui.screen import Screen
from wordtray.words.review import Draft, Review

ReadAs = Callable[[str | None], Review]  # given an encoding, if a person has chosen one


def read_and_ask(
    engine: Engine, name: str, read: ReadAs, then: Callable[[Review], Screen], back: Action
) -> Screen:
    """Read a file, ask which reading of its accents is right if that is in doubt, and go on."""
    title = as_written(name, 19)

    def read_as(encoding: str | None, _tray: str = "") -> Screen:
        return Busy(engine, title, partial(read, encoding), ask, back)

    def ask(review: Review) -> Screen:
        if not review.must_ask:
            return then(review)
        choices = [
            Choice(as_written(reading.sample, 20), partial(read_as, reading.encoding))
            for reading in review.readings
        ]
        return Menu(title=_("WHICH IS RIGHT?"), choices=choices, back=back)

    return read_as(None)


def import_review(engine: Engine, back: Action, review: Review) -> Screen:
    """Return the first screen of a new file's review. Nothing is kept until its last."""
    changed = False

    def begin(split: bool, _tray: str = "") -> Screen:
        def note_change() -> None:
            nonlocal changed
            changed = True

        def keep(_tray: str) -> Screen | None:
            drafts = review.drafts(split)
            return _keep(engine, drafts, lambda _tray: screen, back) if drafts else None

        def leave(tray: str) -> Screen | None:
            yes = Choice(_("Yes, leave it"), back)
            ask = confirm(_("LEAVE WITHOUT SAVING?"), yes, lambda _tray: screen, private=False)
            return ask if changed else back(tray)

        review.split(split)
        screen = ReviewScreen(engine, review, Choice(_("Save"), keep), leave, note_change)
        return screen

    if len(parts := review.parts) < 2:
        return begin(False)
    several = _("{count} lists").format(count=len(parts))
    choices = [
        Choice(_("One list"), partial(begin, False), hint=as_written(review.name)),
        Choice(several, partial(begin, True), hint=as_written(", ".join(parts))),
    ]
    return Menu(title=_("ONE LIST, OR MORE?"), choices=choices, back=back)


def _keep(engine: Engine, drafts: list[Draft], to_review: Action, more: Action) -> Screen | None:
    library = engine.lists
    namesakes = [library.find(draft.name) for draft in drafts]

    def keep(replace: bool, _tray: str = "") -> Screen | None:
        return unless_full(partial(write, replace), to_review)

    def write(replace: bool) -> Screen:
        ids = []
        for draft, old in zip(drafts, namesakes, strict=True):
            if replace and old:
                library.replace(old, draft.words)
            ids.append(old if replace and old else library.add(*draft))
        library.start_pickers_at(ids[0])
        kept = [
            draft._replace(name=library.name(it)) for draft, it in zip(drafts, ids, strict=True)
        ]
        return SavedScreen(engine, kept, more)

    taken = ", ".join(draft.name for draft, old in zip(drafts, namesakes, strict=True) if old)
    if not taken:
        return keep(False)
    choices = [
        Choice(_("Keep both"), partial(keep, False)),
        Choice(_("Replace the old one"), partial(keep, True)),
    ]
    return Menu(
        title=_("THE NAME IS TAKEN"), choices=choices, back=to_review, hint=as_written(taken)
    )
