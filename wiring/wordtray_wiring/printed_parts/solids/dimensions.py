"""The sizes in dimensions.scad, so that paper and plastic cannot disagree."""

import re
from functools import cache
from pathlib import Path

SOURCES = Path(__file__).parent


@cache
def size_mm(name: str) -> float:
    text = (SOURCES / "dimensions.scad").read_text(encoding="utf-8")
    return float(dict(re.findall(r"^(\w+) *= *([\d.]+) *;", text, re.MULTILINE))[name])
