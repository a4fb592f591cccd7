"""A word's hint, as pages for the OLED."""

import textwrap

from wordtray.ui.font import LINE_CHARACTERS

# What a word processor makes of the font's punctuation.
_PLAIN = str.maketrans({**dict.fromkeys('"“”„‘’«»', "'"), **dict.fromkeys("‐‑–—", "-"), "…": "..."})


def hint_pages(hint: str, lines_per_page: int) -> list[list[str]]:
    """Wrap a hint into pages of lines. An empty hint has no page."""
    lines = textwrap.wrap(hint.translate(_PLAIN), LINE_CHARACTERS)
    return [lines[at : at + lines_per_page] for at in range(0, len(lines), lines_per_page)]
