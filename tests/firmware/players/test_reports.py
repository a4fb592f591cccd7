import csv
import io
from html.parser import HTMLParser

import pytest

from tests.firmware.games.spelling.playing import play_round
from tests.firmware.players.classroom import CHILDREN, LISTS, WORDS, count_answers, fill_class
from tests.firmware.players.naming import sit_down
from tests.support import change_setting, choose
from wordtray.menus.players.reports import report_files
from wordtray_sim.table.rig import Rig


@pytest.fixture
def played(make_rig, tmp_path):
    """Makes a Rig on which one child has misspelt the one word of a list."""

    def played(name, word_list, word, attempt, language="English"):
        (tmp_path / "words").mkdir()
        (tmp_path / f"words/{word_list}.txt").write_text(word, encoding="utf-8")
        rig = make_rig(config_dir=tmp_path, board="keyboards")
        change_setting(rig, "Language", language)
        sit_down(rig.a, name)
        rig.a.press("S", "ENTER", "ENTER", "ENTER")
        play_round(rig, rig.a, [word], {word: attempt})
        rig.a.press("MENU")
        return rig

    return played


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def csv_rows(rig, delimiter=","):
    data = report_files(rig.daemon.engine)["spelling-report.csv"]
    assert data.startswith(b"\xef\xbb\xbf") and data.endswith(b"\r\n")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


def page_texts(rig):
    texts, parser = [], HTMLParser()
    parser.handle_data = texts.append
    parser.feed(report_files(rig.daemon.engine)["spelling-report.html"].decode())
    return texts


def test_a_spanish_report_has_accents_and_the_delimiter_of_a_spanish_excel(played):
    rig = played("IÑAKI", "semana; 1", "pingüino", "pinguíno", "Español")
    row = ["IÑAKI", "semana; 1", "pingüino", "Aún no (0 de 3)", "0", "1", "pinguíno"]
    assert csv_rows(rig, ";")[1:] == [row]
    assert {"IÑAKI", "semana; 1: sabe 0 de 1", "pingüino", "pinguíno"} <= set(page_texts(rig))


@pytest.mark.parametrize("word_list", ["=1+1", "@home", "3-4", "March 3", "-ing"])
def test_what_excel_would_take_for_a_value_stays_text(played, word_list):
    row = csv_rows(played("TRUE", word_list, "march", "false"))[1]
    assert row == ["'TRUE", f"'{word_list}", "march", "Not yet (0 of 3)", "0", "1", "'false"]


def test_a_lists_name_stays_text_on_the_page(played):
    assert "a &amp; b: 0 of 1 known" in page_texts(played("ANA", "a &amp; b", "ox", "oks"))


def test_one_childs_report_has_no_other(played):
    rig = played("ANA", "week", "ox", "oks")
    sit_down(rig.b, "BEN")
    ana, _ben = rig.daemon.engine.players.everyone()
    files = report_files(rig.daemon.engine, ana.id).values()
    assert [(b"oks" in it, b"BEN" in it) for it in files] == [(True, False)] * 2
    assert report_files(rig.daemon.engine, "nobody") == {}


def from_stick_menu(rig, entry):
    """Take an entry of the stick's menu from home, and return what the OLED then says."""
    rig.a.press("L", "U")
    choose(rig.a, entry)
    return " ".join(rig.a.oled.text())


def test_reports_go_to_a_stick_and_leave_older_ones_as_they_are(played, stick):
    rig = played("ANA", "week", "ox", "oks")
    (stick / "SPELLING-REPORT.CSV").write_text("my notes")
    rig.plug_stick(stick)
    assert "spelling-report-2" in from_stick_menu(rig, "Save reports")
    assert (stick / "SPELLING-REPORT.CSV").read_text() == "my notes"
    rows = (stick / "spelling-report-2.csv").read_text("utf-8-sig").splitlines()
    assert rows[1:] == ["ANA,week,ox,Not yet (0 of 3),0,1,oks"]
    assert "<td>oks</td>" in (stick / "spelling-report-2.html").read_text("utf-8")


@pytest.mark.parametrize(("fault", "said"), [("full", "full or locked"), ("pulled", "is out")])
def test_a_stick_that_takes_no_report_says_so(played, stick, fault, said):
    rig = played("ANA", "week", "ox", "oks")
    rig.plug_stick(stick)
    rig.fault_box.inject("stick", fault)
    assert said in from_stick_menu(rig, "Save reports")


def test_there_is_no_report_without_a_player(rig, stick):
    rig.plug_stick(stick)
    assert "no report" in from_stick_menu(rig, "Save reports")
    assert not list(stick.iterdir())


@pytest.mark.parametrize("children", [1, pytest.param(CHILDREN, marks=pytest.mark.long)])
def test_a_backup_of_a_class_restores_whole_on_another_board(make_rig, stick, children):
    answers = 1 if children == 1 else 10
    with Rig() as rig:
        fill_class(rig.daemon.engine, answers, children)
        reports, rows = report_files(rig.daemon.engine), rig.daemon.engine.saved.rows.export()
        rig.plug_stick(stick)
        assert "Saved as" in from_stick_menu(rig, "Save a backup")
    rig = make_rig()
    rig.plug_stick(stick)
    from_stick_menu(rig, "Restore")
    rig.a.press("ENTER", "ENTER", "RIGHT", "ENTER")
    rig.boot()
    engine = rig.daemon.engine
    assert count_answers(engine) == (children, children * LISTS, children * LISTS * WORDS * answers)
    assert (report_files(engine), engine.saved.rows.export()) == (reports, rows)
