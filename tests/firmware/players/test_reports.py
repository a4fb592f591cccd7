import csv
import io
from html.parser import HTMLParser

import pytest

from tests.firmware.games.spelling.playing import play_round
from tests.firmware.players.naming import sit_down
from tests.support import change_setting
from wordtray.menus.players.reports import report_files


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


def test_there_is_no_report_without_a_player(rig):
    assert report_files(rig.daemon.engine) == {}
