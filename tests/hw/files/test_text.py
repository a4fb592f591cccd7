import codecs
import os

import pytest

from wordtray_hw.errors import FileError
from wordtray_hw.files.text import MAX_BYTES, read_text

TEXT = 'name = "Niño"\n# café, pingüino, día, árbol, ratón, menú, ÑANDÚ\n'
SAVED = {
    "utf-8": TEXT.encode(),
    "utf-8 with mark": TEXT.encode("utf-8-sig"),
    "utf-16le": TEXT.encode("utf-16le"),
    "utf-16be": TEXT.encode("utf-16be"),
    "utf-16le with mark": codecs.BOM_UTF16_LE + TEXT.encode("utf-16le"),
    "utf-16be with mark": codecs.BOM_UTF16_BE + TEXT.encode("utf-16be"),
    "utf-32": TEXT.encode("utf-32"),
    "windows": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "classic mac's line ends": TEXT.replace("\n", "\r").encode(),
}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "saved.txt"


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_reads_the_same(file, way):
    file.write_bytes(SAVED[way])
    assert read_text(file) == TEXT


@pytest.mark.parametrize("text", ["coin\xa0\nglow\xa0\n", "CAFÉ\nROPA\nÁGUILA\n", "año", "it’s"])
def test_windows_1252_is_never_taken_for_another_code_page(file, text):
    file.write_bytes(text.encode("cp1252"))
    assert read_text(file) == text


def test_one_accent_at_the_end_of_a_long_file_is_read(file):
    text = "garden\n" * 50_000 + "café\n"
    file.write_bytes(text.encode("cp1252"))
    assert read_text(file) == text


def test_an_empty_file_is_empty_text(file):
    file.touch()
    assert read_text(file) == ""


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"{\\rtf1\\ansi cat}", "RTF"),
        (b"PK\x03\x04rest", "xlsx"),
        (b"\xd0\xcf\x11\xe0rest", "xls"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (bytes(64), "binary"),
        ("cat".encode("utf-16")[:-1], "utf-16 that is damaged"),
    ],
)
def test_what_is_not_text_is_refused_by_name(file, data, reason):
    file.write_bytes(data)
    with pytest.raises(FileError, match=reason):
        read_text(file)


def test_the_size_limit_is_exact(file):
    file.write_bytes(b"a" * MAX_BYTES)
    assert len(read_text(file)) == MAX_BYTES
    os.truncate(file, MAX_BYTES + 1)
    with pytest.raises(FileError, match="5 MB"):
        read_text(file)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda path: None, "no such file"),
        (os.mkdir, "folder"),
        pytest.param(lambda path: os.mkfifo(path), "pipe", id="pipe"),
        pytest.param(lambda path: path.symlink_to(path), "cannot be read", id="symlink"),
    ],
)
def test_what_is_no_file_is_refused(file, make, reason):
    make(file)
    with pytest.raises(FileError, match=reason):
        read_text(file)
