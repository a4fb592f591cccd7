"""Text that is written in English and translated, through gettext, as it is drawn."""

import gettext
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

DOMAIN = "wordtray"
LOCALE_FOLDER = Path(__file__).with_name("locale")


@dataclass(frozen=True)
class Phrase:
    english: str
    values: tuple[tuple[str, "Text | int"], ...] = ()
    locale_folder: Path = LOCALE_FOLDER

    def format(self, **values: "Text | int") -> "Phrase":
        return Phrase(self.english, tuple(values.items()), self.locale_folder)

    def __str__(self) -> str:
        raise TypeError(
            f'the phrase "{self.english}" was put in a string, where it cannot be translated:'
            ' write _("… {name}").format(name=phrase), or use canvas.translate(phrase)'
        )


class Translated(str):
    """Text that was put together, or cut up, in the reader's language."""


Text = Phrase | str  # a plain string is a word, a number or a user's text, and stays as it is


def translator(module_file: str) -> Callable[[str], Phrase]:
    """Return a `_` whose phrases are looked up in the locale/ folder beside this module."""
    folder = Path(module_file).with_name("locale")
    return lambda english: Phrase(english, (), folder)


_ = translator(__file__)


def translate(text: Text | int, language: str) -> str:
    if not isinstance(text, Phrase):
        return str(text)
    template = _catalogue(text.locale_folder, language).gettext(text.english)
    return template.format_map({name: translate(value, language) for name, value in text.values})


@cache
def _catalogue(folder: Path, language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, folder, [language], fallback=True)
