"""Typing, importing and managing lists, through keys and pixels."""

import pytest

from tests.firmware.words.office_files import docx, xlsx
from tests.support import change_setting, choose, shown, start_hangman

TEN = [
    "heron",
    "otter",
    "badger",
    "weasel",
    "salmon",
    "beetle",
    "rabbit",
    "pigeon",
    "ferret",
    "turtle",
]
OTHER_TEN = [
    "because",
    "friend",
    "people",
    "school",
    "island",
    "answer",
    "believe",
    "castle",
    "receive",
    "weight",
]


class Counting:
    """A tray that counts its presses, apart from the words' letters."""

    def __init__(self, tray):
        self.oled, self.type, self._press, self.presses = tray.oled, tray.type, tray.press, 0

    def press(self, *keys):
        self.presses += len(keys)
        self._press(*keys)


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def power_cut(rig):
    rig.cut_power()
    rig.boot()


def said(tray):
    return " ".join(tray.oled.text())


def type_list(tray, words, name=""):
    tray.press("L", "N")
    tray.type(name)
    tray.press("ENTER")
    for word in words:
        tray.type(word)
        tray.press("ENTER")
    tray.press("ENTER", "ENTER", "ENTER")


def open_list(tray, name, entry):
    tray.press("L", "C")
    choose(tray, name)
    choose(tray, entry)


def go_home(tray):
    for _ in range(6):
        tray.press("BACK")
    assert tray.oled.text()[0] == "WORDTRAY"


def names(tray):
    tray.press("L", "C")
    _title, *rows, _starters, _hint = tray.oled.text()
    go_home(tray)
    return [] if "Age" in rows[0] else rows


def words_of(tray, name):
    """Read a list's played words off its review."""
    open_list(tray, name, "See and correct")
    found, count = [], int(tray.oled.text()[0].split()[0])
    for _ in range(count):
        rows = [row.split()[1] for row in tray.oled.text() if row.startswith("✓")]
        found += [row for row in rows if row not in found]
        tray.press("RIGHT")
    go_home(tray)
    return found


def test_one_list_is_typed_and_one_imported_then_one_corrected_and_one_removed(rig, stick):
    tray = Counting(rig.a)
    type_list(tray, TEN)
    assert tray.presses == 16
    misspelt = [word.replace("receive", "recieve") for word in OTHER_TEN]
    (stick / "Week 2.docx").write_bytes(docx("Spellings for week 2", *misspelt))
    rig.plug_stick(stick)
    tray = Counting(rig.a)
    tray.press("L", "U", "ENTER", "ENTER")
    assert shown(tray).startswith("10 in, 1 out | Save | ✓ recieve")
    tray.press("ENTER")
    assert "SAVED | Week 2 | 10 words" in shown(tray)
    tray.press("ENTER")
    assert tray.presses == 6
    rig.unplug_stick()

    open_list(rig.a, "Week 2", "See and correct")
    rig.a.press("RIGHT")
    assert "receive?" in shown(rig.a)
    rig.a.press("GUESS", "ENTER")
    power_cut(rig)
    assert words_of(rig.a, "Week 2") == OTHER_TEN
    assert words_of(rig.a, "List 1") == TEN
    open_list(rig.a, "List 1", "Remove")
    choose(rig.a, "Yes")
    power_cut(rig)
    assert names(rig.a) == ["Week 2"]


def test_a_power_cut_while_typing_loses_no_entered_word(rig):
    rig.a.press("L", "N", "ENTER", *"CAT", "ENTER", *"DOG", "ENTER", *"HE")
    power_cut(rig)
    assert words_of(rig.a, "List 1") == ["cat", "dog"]


def test_accents_signs_and_digits_are_typed_with_the_arrows(rig):
    change_setting(rig, "Language", "Español")
    rig.a.press("L", "N", *"TEMA", "LEFT", "LEFT", *["RIGHT"] * 3, "ENTER")
    for keys in ("N I N RIGHT O", "P I N G U RIGHT RIGHT I N O", "Y O LEFT RIGHT RIGHT Y O"):
        rig.a.press(*keys.split(), "ENTER")
    rig.a.press("ENTER")
    assert "✓ niño | ✓ pingüino | ✓ yo-yo" in shown(rig.a)
    rig.a.press("ENTER")
    assert "Tema 3 | 3 palabras" in shown(rig.a)


def test_a_word_that_is_too_long_is_refused_and_not_cut(rig):
    rig.a.press("L", "N", "ENTER", *"COUNTERREVOLUTION", "ENTER")
    assert "WORD 1" in shown(rig.a) and "Too long" in shown(rig.a)


@pytest.mark.parametrize("corrected", ["on the board", "in the file"])
def test_a_correction_counts_at_once_in_hangman(make_rig, tmp_path, corrected):
    (tmp_path / "words").mkdir()
    (tmp_path / "words/week.txt").write_text("zorblax\n")
    rig = make_rig(config_dir=tmp_path)
    change_setting(rig, "Word list", "week")
    if corrected == "in the file":
        (tmp_path / "words/week.txt").write_text("zarblux\n\n")
    else:
        open_list(rig.a, "week", "See and correct")
        rig.a.press("RIGHT", "GUESS")
        choose(rig.a, "Type it again")
        rig.a.press(*"ZARBLUX", "ENTER")
        go_home(rig.a)
    start_hangman(rig, "zarblux", "zorblax")
    assert rig.status()["phase"] == "setup" and "ZORBLAX" in shown(rig.b)
    assert "ZARBLUX" not in shown(rig.b)
    rig.b.press(*"PLANETS", "ENTER")
    assert rig.status()["phase"] == "play"


def test_a_game_under_way_says_that_it_keeps_its_old_words(make_rig, tmp_path):
    (tmp_path / "words").mkdir()
    (tmp_path / "words/week.txt").write_text("planet\n")
    rig = make_rig(config_dir=tmp_path)
    change_setting(rig, "Word list", "week")
    start_hangman(rig)
    (tmp_path / "words/week.txt").write_text("garden\nwindow\n")
    rig.a.press("E")
    assert "This game keeps | its old words" in shown(rig.b)


def test_pickers_start_at_the_list_just_added_and_a_letter_jumps(rig):
    for name in ("birds", "zoo", "moths"):
        type_list(rig.a, ["heron"], name)
    power_cut(rig)
    rig.a.press("L", "C", "ENTER")
    assert rig.a.oled.text()[0] == "Moths"
    rig.a.press("BACK", "Z", "ENTER")
    assert rig.a.oled.text()[0] == "Zoo"


def test_a_renamed_list_stays_in_use_and_a_removed_one_does_not(rig):
    type_list(rig.a, ["zorble"])
    open_list(rig.a, "List 1", "Use in all games")
    choose(rig.a, "Rename")
    rig.a.press(*"ODD", "ENTER")
    assert shown(rig.a).startswith("Odd") and "Use in all games ✓" in shown(rig.a)
    go_home(rig.a)
    open_list(rig.a, "Odd", "Remove")
    choose(rig.a, "Yes")
    assert (rig.daemon.settings.word_list, rig.status()["problems"]) == ("", [])


def test_a_removed_list_leaves_no_words_behind(rig):
    type_list(rig.a, ["heron", "otter"])
    lists, rows = rig.daemon.engine.lists, rig.daemon.engine.saved.rows
    assert "heron" in str(rows.export())
    lists.remove(lists.just_added)
    assert "heron" not in str(rows.export())


def test_a_years_plan_becomes_a_list_for_each_week_and_can_be_replaced(rig, stick):
    plan = [["Week 1", "Week 2"], ["heron", "chisel"], ["wren", "heron"]]
    (stick / "school").mkdir()
    (stick / "school/plan.xlsx").write_bytes(xlsx(Sheet1=plan))
    rig.plug_stick(stick)
    rig.a.press("L", "U", "ENTER", "ENTER", "ENTER")
    choose(rig.a, "2 lists")
    rig.a.press("ENTER", "BACK", "ENTER")
    choose(rig.a, "2 lists")
    rig.a.press("W", "W", "W", "ENTER", "LEFT", "LEFT", "LEFT", "LEFT")  # wren goes out
    choose(rig.a, "Save")
    choose(rig.a, "Replace")
    rig.a.press("ENTER")
    assert names(rig.a) == ["Week 1", "Week 2"]
    assert [words_of(rig.a, it) for it in ("Week 1", "Week 2")] == [["heron"], ["chisel", "heron"]]


def test_the_person_chooses_between_readings_of_an_accent(rig, stick):
    (stick / "nombres.txt").write_bytes("gato\nAnaís\n".encode("mac-roman"))
    rig.plug_stick(stick)
    rig.a.press("L", "U", "ENTER", "ENTER")
    assert "WHICH IS RIGHT?" in shown(rig.a) and "Ana's" in shown(rig.a)
    rig.unplug_stick()
    choose(rig.a, "Anaís")
    assert "✓ Anaís" in shown(rig.a)


@pytest.mark.parametrize(
    ("name", "data", "cure"),
    [
        ("week.pdf", b"%PDF-", "Save it as .docx"),
        ("week.docx", b"PK\x03\x04", "damaged"),
        ("week.txt", b"1 2 3", "no words"),
        ("week.txt", b"cat\n" * 20_001, "too long to review"),
    ],
    ids=["pdf", "damaged", "no words", "too long"],
)
def test_a_file_that_cannot_be_used_says_why(rig, stick, name, data, cure):
    (stick / name).write_bytes(data)
    rig.plug_stick(stick)
    rig.a.press("L", "U", "ENTER", "ENTER")
    assert cure in said(rig.a)


def test_a_backup_on_the_stick_gives_a_new_board_every_list(make_rig, stick, tmp_path):
    (tmp_path / "old/words").mkdir(parents=True)
    (tmp_path / "old/words/card.txt").write_text("otter\nnewt\n")
    old = make_rig(config_dir=tmp_path / "old")
    type_list(old.a, ["heron", "wren"])
    old.a.press("L", "U")
    assert "Plug in a USB stick" in shown(old.a)
    old.plug_stick(stick)
    for number in (1, 2):
        choose(old.a, "Save a backup")
        assert f"wordtray-{number}.backup" in said(old.a)
        old.a.press("ENTER")
    new = make_rig()
    new.plug_stick(stick)
    new.a.press("L", "U")
    choose(new.a, "Restore a backup")
    new.a.press("ENTER", "ENTER")
    choose(new.a, "Yes")
    assert "restored" in said(new.a)
    power_cut(new)
    assert words_of(new.a, "card") + words_of(new.a, "List 1") == ["otter", "newt", "heron", "wren"]


@pytest.mark.parametrize(
    ("fault", "entry", "complaint"),
    [
        ("pulled", "Add a list", "stick is out"),
        ("pulled", "Save a backup", "stick is out"),
        ("full", "Save a backup", "full or locked"),
        ("unreadable", "Restore a backup", "FAT or exFAT"),
    ],
)
def test_a_stick_that_fails_harms_nothing(rig, stick, fault, entry, complaint):
    type_list(rig.a, ["heron"])
    rig.plug_stick(stick)
    rig.a.press("L", "U")
    rig.inject("stick", fault)
    choose(rig.a, entry)
    assert complaint in said(rig.a)
    go_home(rig.a)
    assert (words_of(rig.a, "List 1"), rig.status()["problems"]) == (["heron"], [])


def test_a_damaged_backup_changes_nothing(rig, stick):
    (stick / "games.backup").write_text('{"wordtray_backup": 2, "che')
    rig.plug_stick(stick)
    rig.a.press("L", "U")
    choose(rig.a, "Restore a backup")
    rig.a.press("ENTER")
    assert "This backup is damaged" in said(rig.a)
