"""What the two dictionary builders share."""

import argparse
import gzip
from pathlib import Path

from wordtray.system.languages import LANGUAGES
from wordtray.words.spelling import CHECKED_LENGTHS, LENGTHS, fold
from wordtray.words.stock import DATA, SPEAKABLE, UNSPOKEN, everyday_spellings

CURATED = Path(__file__).with_name("words")


def package_root(description: str | None, package: str) -> Path:
    """Return where the Debian package's files are: "/", or a folder on the command line."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--root", type=Path, default=Path("/"), help="where `dpkg -x` unpacked it")
    root: Path = parser.parse_args().root
    if not (root / "usr/share/doc" / package).is_dir():
        parser.error(f"Debian's {package} package is not under {root}")
    return root


def read_curated(name: str) -> set[str]:
    lines = (CURATED / name).read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def write_dictionary(language: str, ranks: dict[str, str], refused: set[str]) -> None:
    """Write the lower-case words of `ranks` as the board spells them, a file for each length."""
    folded: dict[str, str] = {}
    for word, rank in ranks.items():
        spelt = fold(word, language)
        if (
            word.islower()
            and spelt.lower() not in refused
            and not spelt.strip(LANGUAGES[language].alphabet)
        ):
            folded[spelt] = min(rank, folded.get(spelt, rank))
    # What a child knows is common, whatever the source says.
    for word in (fold(spelling, language) for spelling in everyday_spellings(language)):
        if word in folded:
            folded[word] = min(folded[word], "2")
    marks = {fold(word, language): SPEAKABLE for word in read_curated(f"{language}-classroom.txt")}
    # Long words have no classroom list. They are suggested only in a review, and only if common.
    marks |= {word: SPEAKABLE for word in folded if len(word) > LENGTHS[-1] and folded[word] <= "3"}
    for length in CHECKED_LENGTHS:
        lines = [
            f"{word}{marks.get(word, UNSPOKEN)}{folded[word]}\n"
            for word in sorted(folded)
            if len(word) == length
        ]
        file = DATA / language / f"dictionary-{length}.txt"
        content = "".join(lines).encode()
        if length not in LENGTHS:
            file, content = file.with_suffix(".txt.gz"), gzip.compress(content, mtime=0)
        file.write_bytes(content)
        print(f"{file.name}: {len(lines):,} words")
