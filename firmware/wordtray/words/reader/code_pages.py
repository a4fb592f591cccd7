"""Which old code page a list's accents are in, judged by the words that each would spell."""

import contextlib
import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from wordtray.system.languages import LANGUAGES
from wordtray.words import stock
from wordtray.words.spelling import CHECKED_LENGTHS, fold

CODE_PAGES = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman", "cp850": "MS-DOS (850)"}
WORDS_JUDGED = 200

NONSENSE, ODD, POSSIBLE, KNOWN = range(4)

_ACCENTED = re.compile(rb"(?<![A-Za-z])[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,20}")
_TYPOGRAPHY = "\xa0\xad‘’´“”«»‚„–—…•·¿¡°ºª£€©®™½¼¾×§"
_WORD = re.compile(r"[a-zß-öø-ÿœšž]+|[A-ZÀ-ÖØ-ÞŒŠŽ]([a-zß-öø-ÿœšž]*|[A-ZÀ-ÖØ-ÞŒŠŽ]*)")
_CONTRACTION = re.compile(r"[’´](s|t|d|m|ll|re|ve)$", re.IGNORECASE)
_SPANISH_ACCENTS = set("áéíóúüñ")


class Reading(NamedTuple):
    encoding: str
    sample: str  # a word of the file, as this encoding spells it


class Readings(NamedTuple):
    choices: list[Reading]  # the likeliest first
    in_doubt: bool


def rank_code_pages(data: bytes) -> Readings:
    """Return the code pages that can read the data. Windows-1252 leads unless another is better."""
    tokens = list(dict.fromkeys(it[0] for it in islice(_ACCENTED.finditer(data), WORDS_JUDGED)))
    tokens.sort(key=len)  # the dictionaries are read one length at a time
    spelt, marks = {}, {}
    for encoding in CODE_PAGES:
        with contextlib.suppress(UnicodeDecodeError):
            bytes(set(data)).decode(encoding)
            spelt[encoding] = [token.decode(encoding) for token in tokens]
            marks[encoding] = [_judge(word) for word in spelt[encoding]]
    scores = Counter({encoding: sum(marks[encoding]) for encoding in spelt})
    (best, score), (second, second_score) = scores.most_common(2)
    if not tokens:
        return Readings([Reading(best, "")], False)
    # The sample is a word that the two likeliest spell differently, and that makes sense in one.
    telling = max(
        range(len(tokens)), key=lambda at: (spelt[best][at] != spelt[second][at], marks[best][at])
    )
    choices = [Reading(it, spelt[it][telling]) for it, _score in scores.most_common()]
    choices = choices[:2] + [it for it in choices[2:] if any(marks[it.encoding])]
    return Readings(choices, best != "cp1252" or score == second_score)


def _judge(text: str) -> int:
    pieces = re.split(f"[{_TYPOGRAPHY}]+", _CONTRACTION.sub("", text).strip(_TYPOGRAPHY))
    if pieces == [""]:
        return KNOWN  # a bullet or a dash
    if not all(map(_WORD.fullmatch, pieces)):
        return NONSENSE
    if all(map(_is_known, pieces)):
        accents = {char for char in "".join(pieces).lower() if not char.isascii()}
        return KNOWN if accents <= _SPANISH_ACCENTS else POSSIBLE
    return POSSIBLE if len(pieces) == 1 else ODD


def _is_known(text: str) -> bool:
    return text.lower() in ("a", "i") or any(
        len(word := fold(text, language)) in CHECKED_LENGTHS
        and word in stock.dictionary(language, len(word))
        for language in LANGUAGES
    )
