"""The harness pictures, which WireViz draws.

Each version of Graphviz lays them out a little differently, so a picture is never compared
with a fresh one. It carries the hash of the source that it was drawn from.
"""

import hashlib
import tempfile
from pathlib import Path

from wordtray_wiring.documents import programs

PROGRAMS = ("wireviz", "dot")


def sources(documents: dict[str, str]) -> dict[str, str]:
    """Return the source of each picture, by the picture's path."""
    return {
        f"{path.removesuffix('.yml')}.svg": text
        for path, text in documents.items()
        if path.endswith(".yml")
    }


def is_drawn_from(picture: str, source: str) -> bool:
    return picture.endswith(_stamp(source))


def draw(sources: dict[str, str]) -> dict[str, str]:
    if not sources:
        return {}
    with tempfile.TemporaryDirectory() as folder:
        files = {path: Path(folder, Path(path).stem + ".yml") for path in sources}
        for path, file in files.items():
            file.write_text(sources[path], encoding="utf-8")
        programs.run("wireviz", "--format", "s", *files.values())
        return {
            path: _roomier(file.with_suffix(".svg").read_text("utf-8")) + _stamp(sources[path])
            for path, file in files.items()
        }


def _roomier(picture: str) -> str:
    """Widen the labels.

    Graphviz measures text a little too narrow, so that neighbouring labels touch.
    """
    return picture.replace('font-size="14.00"', 'font-size="13.00"')


def _stamp(source: str) -> str:
    return (
        f"<!-- drawn from a source with SHA-256 {hashlib.sha256(source.encode()).hexdigest()} -->\n"
    )
