import errno
from pathlib import Path

import pytest

from tests.support import choose, of_players, shown, start_wordsout
from wordtray.cli.main import main

WEEK = "beautiful Wednesday Christmas don't cat dog hen cow pig fox planet garden owl bee"
CARDS = "zorble quafle mimsey borogo frabjo vorpal tulgey uffish"


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words").mkdir()
    return tmp_path / "words"


def open_menu(tray):
    choose(tray, "Settings")
    choose(tray, "Word list")


@pytest.mark.parametrize(
    ("files", "listed"),
    [
        (
            ["Year 3 spellings week 1", "Year 3 spellings week 2"],
            ["Year 3 s..s week 1", "Year 3 s..s week 2"],
        ),
        (
            [f"Year 3 week {week} spellings" for week in (1, 10, 2)],
            ["Year 3 week 1 sp..", "Year 3 week 2 sp..", "Year 3 week 10 s.."],
        ),
        (
            [f"Spellings for the {it} of the summer term" for it in ("start", "end")],
            ["..for the end of..", "..for the start .."],
        ),
        (["Week 10", "week 2", "zoo"], ["week 2", "Week 10", "zoo"]),
        (["nin\N{COMBINING TILDE}os"], ["niños"]),
    ],
)
def test_lists_are_shown_in_order_and_can_be_told_apart(make_rig, words, files, listed):
    for name in files:
        (words / f"{name}.txt").write_text("planet")
    tray = make_rig(config_dir=words.parent).a
    open_menu(tray)
    assert tray.oled.text()[2:-2] == listed


def test_a_picked_list_says_what_it_gives_and_is_read_again_once_edited(make_rig, words):
    (words / "week.txt").write_text(WEEK.replace(" ", "\n"))
    rig = make_rig(config_dir=words.parent)
    open_menu(rig.a)
    choose(rig.a, "week")
    assert "14 words | 10 for Hangman | Word's Out: too few" in shown(rig.a)
    (words / "week.txt").write_text(CARDS)
    rig.a.press("ENTER", "ENTER")
    assert "8 words | 8 for Hangman | 8 for Word's Out" in shown(rig.a)
    rig.a.press("BACK")
    start_wordsout(rig)
    assert set(of_players(rig, "word")) <= set(CARDS.upper().split())


def test_an_old_word_document_is_named_with_its_cure_on_the_board_and_by_check(
    make_rig, words, capsys
):
    (words / "week.doc").write_bytes(b"PK\x03\x04")
    rig = make_rig(config_dir=words.parent)
    assert "week.doc | must be saved as .txt" in shown(rig.a)
    rig.a.press("BACK")
    open_menu(rig.a)
    choose(rig.a, "week.doc")
    assert "Save it as .docx, .xlsx or .txt." in " ".join(rig.a.oled.text())
    assert main(["check", "--config-dir", str(words.parent)]) == 2
    assert "week.doc: only .docx, .xlsx, .ods, .txt, .csv and .tsv files" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"{\\rtf1 cat}", "must be saved as .txt"),
        (b"1 2 3", "has no words to play"),
        (b"a" * 5_000_001, "must be under 5 MB"),
    ],
    ids=["rich text", "no words", "too big"],
)
def test_a_picked_list_that_cannot_be_used_says_why(make_rig, words, data, complaint):
    (words / "week.txt").write_bytes(data)
    tray = make_rig(config_dir=words.parent).a
    open_menu(tray)
    choose(tray, "week")
    assert f"week.txt | {complaint}" in shown(tray)


def test_a_words_folder_that_cannot_be_read_is_named(make_rig, words, monkeypatch, capsys):
    def iterdir(folder, real=Path.iterdir):  # root reads any folder, whatever its mode
        if folder == words:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(folder)

    monkeypatch.setattr(Path, "iterdir", iterdir)
    assert "words | cannot be read" in shown(make_rig(config_dir=words.parent).a)
    assert main(["check", "--config-dir", str(words.parent)]) == 2
    assert f"{words}: this folder cannot be read: Permission denied" in capsys.readouterr().err
