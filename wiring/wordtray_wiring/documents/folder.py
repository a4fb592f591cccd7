"""An output folder: bringing it up to date, or telling what is not.

A list in the folder names the files that were generated. No other file is overwritten or removed.
"""

import re
from pathlib import Path

from wordtray_hw.errors import FileError, UserError
from wordtray_wiring.documents import programs, wireviz

LIST = ".generated"
_GENERATED_PATH = re.compile(r"((harness|print)/)?[\w-]+\.(md|csv|svg|yml)")


class Folder:
    def __init__(self, path: Path, documents: dict[str, str], *, need_pictures: bool) -> None:
        """Open a folder to write in.

        Unless pictures are needed, the folder does without them where WireViz is absent.
        """
        if path.exists() and not path.is_dir():
            raise FileError(path, "this is a file; name a folder for the output")
        self.path = path
        self._documents = documents
        self._pictures = wireviz.sources(documents)
        self._need_pictures = need_pictures
        self._listed = set(filter(_GENERATED_PATH.fullmatch, self._read(LIST).splitlines()))

    def problems(self) -> list[str]:
        wrong = self._wrong_documents()
        optional = not self._need_pictures and programs.missing(*wireviz.PROGRAMS)
        wrong += [p for p in self._wrong_pictures() if not optional or (self.path / p).exists()]
        found = [
            f"{self.path / name}: {'out of date' if (self.path / name).exists() else 'missing'}"
            for name in wrong
        ]
        return found + [f"{self.path / name}: no longer belongs" for name in self._leftovers()]

    def update(self) -> str | None:
        """Write the files, and return why pictures were left out, if any were."""
        wrong_documents, wrong_pictures = self._wrong_documents(), self._wrong_pictures()
        for name in [*wrong_documents, *wrong_pictures]:
            if name not in self._listed and (self.path / name).exists():
                problem = "would be overwritten, and was not generated; choose an empty folder"
                raise FileError(self.path / name, problem)
        absent = programs.missing(*wireviz.PROGRAMS) if wrong_pictures else None
        if absent and self._need_pictures:
            raise UserError(absent)
        changed = {name: self._documents[name] for name in wrong_documents}
        if not absent:
            changed |= wireviz.draw({name: self._pictures[name] for name in wrong_pictures})
        # An old picture would show wrong wiring, which is worse than none.
        for name in self._leftovers() + (wrong_pictures if absent else []):
            (self.path / name).unlink(missing_ok=True)
        # The list goes first, so that a run cut short can be repeated.
        self._write(LIST, "\n".join(sorted([*self._documents, *self._pictures])) + "\n")
        for name, text in changed.items():
            self._write(name, text)
        return absent

    def _wrong_documents(self) -> list[str]:
        return [name for name, text in self._documents.items() if self._read(name) != text]

    def _wrong_pictures(self) -> list[str]:
        sources = self._pictures.items()
        return [name for name, text in sources if not wireviz.is_drawn_from(self._read(name), text)]

    def _leftovers(self) -> list[str]:
        unwanted = self._listed - {*self._documents, *self._pictures}
        return sorted(name for name in unwanted if (self.path / name).exists())

    def _read(self, name: str) -> str:
        file = self.path / name
        return file.read_text(encoding="utf-8", errors="replace") if file.is_file() else ""

    def _write(self, name: str, text: str) -> None:
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8", newline="\n")
