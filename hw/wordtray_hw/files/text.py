"""Read a text file however Windows, a Mac or a spreadsheet saved it."""

import re
import stat
from pathlib import Path

from wordtray_hw.errors import FileError

MAX_BYTES = 5_000_000

_NOT_TEXT = {
    b"{\\rtf": "rich text (RTF)",
    b"PK\x03\x04": "a spreadsheet, document or archive (xlsx, docx, ods, Numbers, zip)",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file (xls, doc)",
    b"%PDF-": "a PDF",
}
_ADVICE = "save it as plain text (UTF-8)"

# With a second code page among these, chardet would sometimes prefer it to Windows-1252.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_STRAY_CONTROLS = 2  # so few, or one in a hundred, were pasted in and spoil only their own line


def read_text(path: Path) -> str:
    """Return the file's text, with no byte order mark and with "\\n" ending its lines."""
    data = read_bytes(path)
    return decode(path, data, detect_encoding(data))


def read_bytes(path: Path) -> bytes:
    """Return the content of an ordinary file of at most 5 MB. Raises FileError."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise FileError(path, "this is a folder, not a file")
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            raise FileError(path, "this is a device or pipe, not a file")
        if status.st_size > MAX_BYTES:
            raise FileError(path, f"too big: {status.st_size:,} bytes, and the limit is 5 MB")
        return path.read_bytes()
    except FileNotFoundError:
        raise FileError(path, "there is no such file") from None
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}") from None


def detect_encoding(data: bytes) -> str:
    """Return the name of a Unicode encoding, or "cp1252"."""
    import chardet  # a board with none of the user's files never loads it

    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES, compat_names=False
    )
    return found["encoding"] or "utf-8"  # none for binary data, which `decode` names


def decode(file: object, data: bytes, encoding: str) -> str:
    """Return the text of a file's bytes. Raises FileError, which says what else they are."""
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise FileError(file, f"this is {kind}, not plain text; {_ADVICE}")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        problem = f"this is binary data, or {encoding} that is damaged at byte {error.start}"
        raise FileError(file, f"{problem}; {_ADVICE}") from None
    # DOS programs end a file with Ctrl-Z; files joined end to end have marks in the middle.
    text = text.rstrip("\x1a").replace("\ufeff", "")
    if sum(1 for _ in _CONTROL.finditer(text)) > _STRAY_CONTROLS + len(text) // 100:
        raise FileError(file, f"this is binary data, not plain text; {_ADVICE}")
    return text.replace("\r\n", "\n").replace("\r", "\n")
