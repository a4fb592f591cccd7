"""Build the Spanish dictionary by expanding Debian's `hunspell-es` package.

apt-get install hunspell-es && python -m tools.build_spanish
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.build_common import package_root, read_curated, write_dictionary

# Hunspell knows no frequencies, so a word's form stands in for how often a player would set it.
HEADWORD, PLURAL_OR_FEMININE, OTHER_FORM = "3", "4", "5"
NUMBER_AND_GENDER_FLAGS = "SG"


@dataclass(frozen=True)
class Affix:
    """One rule of a Hunspell affix file."""

    is_prefix: bool
    strip: str
    add: str
    condition: re.Pattern[str]
    further_flags: str

    def apply(self, word: str) -> str | None:
        if self.is_prefix:
            fits = word.startswith(self.strip) and self.condition.search(word)
            return self.add + word.removeprefix(self.strip) if fits else None
        fits = word.endswith(self.strip) and self.condition.search(word)
        return word.removesuffix(self.strip) + self.add if fits else None


Affixes = dict[str, list[Affix]]


def parse_affixes(text: str) -> Affixes:
    affixes: Affixes = defaultdict(list)
    for line in text.splitlines():
        match line.split():
            case ["PFX" | "SFX" as kind, flag, strip, addition, condition, *_]:
                add, _, further_flags = addition.partition("/")
                pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
                affixes[flag].append(
                    Affix(kind == "PFX", strip.strip("0"), add.strip("0"), pattern, further_flags)
                )
    return affixes


def expand(stem: str, flags: str, affixes: Affixes) -> Iterator[tuple[str, str]]:
    """Return every form of one entry, with its rank.

    This affix file lets any prefix join any suffix.
    """
    prefixes = [affix for flag in flags for affix in affixes[flag] if affix.is_prefix]
    for form, rank in _suffixed(stem, flags, affixes, HEADWORD):
        yield form, rank
        for prefix in prefixes:
            if prefixed := prefix.apply(form):
                yield prefixed, max(rank, PLURAL_OR_FEMININE)


def _suffixed(word: str, flags: str, affixes: Affixes, rank: str) -> Iterator[tuple[str, str]]:
    yield word, rank
    for flag in flags:
        new_rank = max(rank, PLURAL_OR_FEMININE if flag in NUMBER_AND_GENDER_FLAGS else OTHER_FORM)
        for affix in affixes[flag]:
            if not affix.is_prefix and (form := affix.apply(word)):
                yield from _suffixed(form, affix.further_flags, affixes, new_rank)


def read_entries(file: Path) -> Iterator[tuple[str, str]]:
    """Return each entry's stem and flags, without the names, which have capitals."""
    for line in file.read_text(encoding="utf-8").splitlines()[1:]:
        stem, _, flags = line.strip().partition("/")
        if stem.islower() and stem.isalpha() and (flags.isalpha() or not flags):
            yield stem, flags


def main() -> None:
    folder = package_root(__doc__, "hunspell-es") / "usr/share/hunspell"
    affixes = parse_affixes((folder / "es_ES.aff").read_text(encoding="utf-8"))
    refused_stems = read_curated("es-refused.txt")
    ranks: dict[str, str] = {}
    for stem, flags in read_entries(folder / "es_ES.dic"):
        if stem in refused_stems:  # only the entry goes: "sal" may still be a form of "salir"
            continue
        for form, rank in expand(stem, flags, affixes):
            ranks[form] = min(rank, ranks.get(form, rank))
    ranks |= dict.fromkeys(read_curated("es-added.txt"), HEADWORD)
    refused_forms = {entry[:-1] for entry in refused_stems if entry.endswith("!")}
    write_dictionary("es", ranks, refused_forms)


if __name__ == "__main__":
    main()
