"""Reading the manual: its pages, their links, their examples and their shell commands."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [
    ROOT / "README.md",
    *sorted(page for top in ("docs", "examples", "wiring") for page in (ROOT / top).rglob("*.md")),
]
SHELLS = ("sh", "bash", "console", "bat", "powershell")

_BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
# What makes `text` in a sentence, or a line in a block with no language, a command.
_PROGRAM = re.compile(
    r"(sudo|make|pip|pytest|py|python3?|git|apt|systemctl|journalctl|wordtray(-sim|-wiring)?) "
    r"|\.venv[/\\]\w+[/\\]|\.ci/run|systemd/install\.sh "
)


@dataclass(frozen=True)
class Command:
    page: str
    text: str  # with single spaces and no comment
    in_sentence: bool
    untried: bool


def text_of(page):
    return page.read_text("utf-8")


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page):
    """Yield each fenced block's language and text, and whether its page calls it untried."""
    text = text_of(page)
    for block in _BLOCK.finditer(text):
        introduction = text[: block.start()].rstrip().rpartition("\n\n")[2]
        yield block[1], block[2], "untried" in introduction.lower()


def prose(page):
    return _BLOCK.sub("", text_of(page))


def links(page):
    """Return the targets of the page's links and pictures, in Markdown or in HTML."""
    text = re.sub(r"`[^`]*`", "", prose(page))
    found = re.findall(r'\]\(([^)\s]+)|(?:src|href)="([^"]+)"|^\[[^]]+\]: +(\S+)', text, re.M)
    return ["".join(groups) for groups in found]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def commands(page):
    """Yield the page's shell commands.

    One is untried if that word is in its comment, in the paragraph before its block, or in its own
    paragraph or table row.
    """
    for language, code, untried in blocks(page):
        for line in map(str.strip, code.replace("\\\n", " ").splitlines()):
            if language == "console":
                is_command = line.startswith("$ ")
            else:
                is_command = language in SHELLS or (not language and _PROGRAM.match(line))
            if is_command:
                for text in _split(line.removeprefix("$ ")):
                    yield Command(name_of(page), text, False, untried or "untried" in line)
    for paragraph in re.split(r"\n\n|\n(?=\|)", prose(page)):
        for span in filter(_PROGRAM.match, re.findall(r"`([^`]+)`", paragraph)):
            for text in _split(span):
                yield Command(name_of(page), text, True, "untried" in paragraph.lower())


def words_of(text):
    return shlex.split(text.replace("\\", "/"))


def _split(line):
    parts = re.split(r" && |; ", re.sub(r"(^|\s)#.*", "", line))
    return [" ".join(part.split()) for part in parts if part.strip()]
