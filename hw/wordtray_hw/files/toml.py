"""Reading a user's TOML file so that each mistake names its file, line, key and likely fix."""

import difflib
import re
import tomllib
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from wordtray_hw.errors import FileError

T = TypeVar("T")

_KIND_NAMES = {
    bool: "true or false",
    int: "a whole number",
    str: "text in quotes",
    list: "a list in [ ]",
    dict: "a section",
}
_HEADER = re.compile(r"""\s*(\[\[?)\s*["']?([\w.-]+(?: +[\w.-]+)*)["']?\s*\]""")
_ASSIGNMENT = re.compile(r"\s*([\w.-]+)\s*=")
_LIST_ITEM = re.compile(r"\s*\{")
_CURLY_QUOTES = str.maketrans("“”„‘’\N{NO-BREAK SPACE}", '"""\'\' ')


def suggest(word: str, choices: Iterable[str]) -> str:
    """Return the likeliest correction of a word, or else what may be said."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(word.lower(), by_lower_case, n=1)
    if close:
        return f'did you mean "{by_lower_case[close[0]]}"?'
    return f"use one of: {', '.join(by_lower_case.values())}"


class Section:
    """One table of a TOML file."""

    def __init__(self, values: dict[str, Any], path: str, file: str, lines: dict[str, int]) -> None:
        self._values = values
        self._path = path
        self._file = file
        self._lines = lines

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def name(self, key: str) -> str:
        return ".".join(part for part in (self._path, key) if part)

    def error(self, key: str, problem: str) -> FileError:
        name = nearest = self.name(key)
        while nearest and nearest not in self._lines:
            nearest = re.sub(r"(\[\d+\]|\.?[^.\[]*\[?)$", "", nearest, count=1)
        return FileError(self._file, f"{name}: {problem}", self._lines.get(nearest))

    def allow(self, *keys: str) -> "Section":
        for key in self._values:
            if key not in keys:
                raise self.error(key, f"unknown key; {suggest(key, keys)}")
        return self

    def value(self, key: str) -> object:
        """Return a value of whatever kind, or None."""
        return self._values.get(key)

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """Return a value of that kind. Without a default the key is required."""
        value = self._values.get(key, default)
        if value is None:
            raise self.error(key, f"missing; add it as {_KIND_NAMES[kind]}")
        if type(value) is not kind:
            raise self.error(key, f"must be {_KIND_NAMES[kind]}, not {value!r}")
        return value

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        value = self.get(key, int, default)
        if not low <= value <= high:
            raise self.error(key, f"must be from {low} to {high}, not {value}")
        return value

    def choice(self, key: str, choices: Iterable[str], default: str | None = None) -> str:
        value = self.get(key, str, default)
        if value.lower() not in choices:
            raise self.error(key, f'"{value}" is not known; {suggest(value, choices)}')
        return value.lower()

    def items(self, key: str, kind: type[T]) -> list[T]:
        values: list[T] = self.get(key, list)
        for value in values:
            if type(value) is not kind:
                raise self.error(key, f"each entry must be {_KIND_NAMES[kind]}, not {value!r}")
        return values

    def section(self, key: str) -> "Section":
        return Section(self.get(key, dict), self.name(key), self._file, self._lines)

    def sections(self, key: str) -> list["Section"]:
        return [
            Section(values, f"{self.name(key)}[{number}]", self._file, self._lines)
            for number, values in enumerate(self.items(key, dict), start=1)
        ]


def parse_toml(text: str, file: str) -> Section:
    try:
        values = _parse_forgiving_quotes(text)
    except tomllib.TOMLDecodeError as error:
        problem, _, place = str(error).partition(" (at ")
        line = re.search(r"line (\d+)", place)
        last_line = text.rstrip().count("\n") + 1
        number = int(line[1]) if line else last_line
        raise FileError(file, f"not valid TOML: {problem.lower()}", number) from None
    except (RecursionError, ValueError):
        raise FileError(file, "not valid TOML: a value is too long or nested too deep") from None
    return Section(values, "", file, _index_lines(text))


def _parse_forgiving_quotes(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(text.translate(_CURLY_QUOTES))  # TextEdit curls quotes as one types


def _index_lines(text: str) -> dict[str, int]:
    """Return the line on which each key stands, which tomllib does not tell."""
    lines: dict[str, int] = {}
    table = key = ""

    def next_entry(name: str) -> str:
        number = 1
        while f"{name}[{number}]" in lines:
            number += 1
        return f"{name}[{number}]"

    for number, line in enumerate(text.split("\n")[:2000], start=1):
        if header := _HEADER.match(line):
            table = next_entry(header[2]) if header[1] == "[[" else header[2]
            lines.setdefault(table, number)
            lines.setdefault(header[2].partition(".")[0], number)
        elif assignment := _ASSIGNMENT.match(line):
            key = f"{table}.{assignment[1]}" if table else assignment[1]
            lines.setdefault(key, number)
        elif _LIST_ITEM.match(line):
            lines[next_entry(key)] = number
    return lines
