import csv
import io
from collections import Counter
from itertools import product

import pytest

from tests.firmware.games.spelling.playing import desk, play_round, play_word, score, word_shown
from tests.firmware.players.naming import new_name, open_player, sit_down, write
from tests.support import change_setting, choose, shown
from wordtray.menus.players.reports import report_files

WEEKS = {
    "week 1": ["said", "was"],
    "week 2": ["they", "one"],
    "week 3": ["who", "two"],
    "week 4": ["any", "eye"],
}
EVERY_WORD = [word for words in WEEKS.values() for word in words]
SLIPS = {
    ("ANA", "week 1"): {"said": "sed"},
    ("ANA", "week 3"): {"two": "tow"},
    ("BEN", "week 1"): {"was": "woz"},
    ("BEN", "week 2"): {"was": "wos", "one": "wun"},
    ("BEN", "week 4"): {"was": "woz"},
}


def report(rig):
    text = report_files(rig.daemon.engine)["spelling-report.csv"].decode("utf-8-sig")
    return [tuple(row) for row in csv.reader(io.StringIO(text))][1:]


def states(rig):
    return {row[2]: row[3] for row in report(rig)}


def begin(tray, word_list):
    """From home, as the tray's player."""
    tray.press("S", "ENTER")
    choose(tray, word_list)
    tray.press("ENTER")


def sitting(rig, word_list, words, slips=()):
    begin(rig.a, word_list)
    asked = play_round(rig, rig.a, words, slips)
    rig.a.press("MENU")
    return set(asked)


def test_two_children_over_four_weeks_with_power_cuts_get_the_report_of_what_they_typed(with_lists):
    rig = with_lists(**WEEKS)
    trays, asked = {"ANA": rig.a, "BEN": rig.b}, {}
    for name, tray in trays.items():
        sit_down(tray, name)
    for week in WEEKS:
        begin(rig.a, week)
        begin(rig.b, week)
        slips = {name: dict(SLIPS.get((name, week), {})) for name in trays}
        while busy := [name for name in trays if desk(rig, trays[name])["prompt"] != "over"]:
            for name in busy:
                word = play_word(rig, trays[name], EVERY_WORD, slips[name])
                asked.setdefault((name, week), set()).add(word)
            rig.boot()
        rig.a.press("MENU")
    reviewed = {key: sorted(words - set(WEEKS[key[1]])) for key, words in asked.items()}
    assert [reviewed["ANA", week] for week in WEEKS] == [[], ["said"], ["said"], ["said", "two"]]
    assert [reviewed["BEN", week] for week in WEEKS] == [[], ["was"], *[["one", "was"]] * 2]
    known = "Known", "1", "0", ""
    expected = {(name, word): known for name in trays for word in EVERY_WORD} | {
        ("ANA", "said"): ("Known", "3", "1", "sed"),
        ("ANA", "two"): ("Not yet (1 of 3)", "1", "1", "tow"),
        ("BEN", "was"): ("Not yet (0 of 3)", "1", "3", "woz (2), wos"),
        ("BEN", "one"): ("Not yet (2 of 3)", "2", "1", "wun"),
    }
    assert report(rig) == [
        (name, week, word, *expected[name, word])
        for name, week in product(trays, WEEKS)
        for word in WEEKS[week]
    ]

    open_player(rig.a, "BEN", "Report")
    assert rig.a.oled.text()[1:5] == ["week 4 ★2/2", "week 3 ★2/2", "week 2 1/2", "week 1 1/2"]
    choose(rig.a, "week 1")
    assert rig.a.oled.text()[1:] == ["was 0/3", "said ✓", "woz, wos"]
    rig.a.press("ENTER")
    assert "1 right, 3 wrong. Wrote: woz (2), wos" in " ".join(rig.a.oled.text())


def test_rounds_in_a_row_are_one_sitting_until_there_is_a_break(with_lists):
    rig = with_lists("keyboards", week=["ox"])
    change_setting(rig, "Sleep after", "60")
    sit_down(rig.a, "ANA")
    begin(rig.a, "week")
    play_round(rig, rig.a, ["ox"], {"ox": "oks"})
    seen = []
    for pause in (lambda: None, rig.boot, lambda: None, lambda: rig.wait(1801), rig.boot):
        pause()
        rig.a.press("ENTER")
        play_round(rig, rig.a, ["ox"])
        seen.append((states(rig)["ox"], "YOU LEARNT" in shown(rig.a)))
    assert seen == [*((f"Not yet ({n} of 3)", False) for n in (0, 1, 1, 2)), ("Known", True)]


def test_a_learnt_list_is_celebrated_once_and_stays_on_the_childs_page(with_lists):
    rig = with_lists(farm=["ox"])
    sit_down(rig.a, "ANA")
    begin(rig.a, "farm")
    play_round(rig, rig.a, ["ox"])
    assert "YOU LEARNT A LIST" in shown(rig.a) and "farm" in rig.a.oled.text()
    rig.a.press("ENTER")
    play_round(rig, rig.a, ["ox"], {"ox": "oks"})
    assert "YOU LEARNT" not in shown(rig.a)
    rig.a.press("MENU", "N", "ENTER")
    assert rig.a.oled.text()[:3] == ["LISTS LEARNT: 1", "ANA", "farm"]


def test_a_list_keeps_its_answers_when_renamed_and_its_missed_word_when_removed(with_lists):
    rig = with_lists(next=["hen"])
    sit_down(rig.a, "ANA")
    rig.a.press("L", "N", *"FARM", "ENTER", *"OX", "ENTER")
    rig.boot()
    (farm,) = (it for it in rig.daemon.engine.lists.own() if it.name != "next")
    sitting(rig, farm.name, ["ox"], {"ox": "oks"})
    rig.daemon.engine.lists.rename(farm.id, "Animals")
    assert [row[1:3] for row in report(rig)] == [("Animals", "ox")]
    rig.daemon.engine.lists.remove(farm.id)
    assert sitting(rig, "next", ["ox", "hen"]) == {"ox", "hen"}


def test_an_old_list_is_celebrated_when_its_last_word_is_learnt_among_another(with_lists):
    rig = with_lists("keyboards", old=["ox"], new=["hen"])
    sit_down(rig.a, "ANA")
    sitting(rig, "old", ["ox"], {"ox": "oks"})
    seen = []
    for _sitting in range(3):
        begin(rig.a, "new")
        play_round(rig, rig.a, ["ox", "hen"])
        seen.append({"old", "new"} & set(rig.a.oled.text()))
        rig.a.press("MENU")
    assert seen == [{"new"}, set(), {"old"}]


def test_an_interrupted_child_finds_their_round_after_another_has_played(with_lists):
    rig = with_lists(week=(words := ["ox", "cat", "hen"]))
    sit_down(rig.a, "ANA")
    begin(rig.a, "week")
    play_word(rig, rig.a, words, {})
    interrupted = word_shown(rig.a, words)
    rig.a.press("ENTER", "MENU")
    choose(rig.a, "Stop for now")
    rig.a.press("S")
    new_name(rig.a, "BEN")
    rig.a.press("ENTER", "ENTER")
    play_round(rig, rig.a, words, {"ox": "oks"})
    rig.a.press("MENU")
    rig.boot()
    rig.b.press("S", "A", "ENTER", "ENTER")
    assert (word_shown(rig.b, words), score(rig, rig.b)) == (interrupted, (3, 1, 0))
    assert len(play_round(rig, rig.b, words)) == 2


def test_one_child_cannot_be_at_both_trays(with_lists):
    rig = with_lists(week=["ox"])
    sit_down(rig.a, "ANA")
    begin(rig.a, "week")
    rig.b.press("ENTER", "A", "ENTER")
    assert "in use" in " ".join(rig.b.oled.text()) and "ANA" in shown(rig.a)


def test_a_file_with_next_weeks_words_is_a_new_list_and_the_missed_word_comes_back(
    with_lists, tmp_path
):
    rig = with_lists(week=["ox", "cat"])
    sit_down(rig.a, "ANA")
    sitting(rig, "week", ["ox", "cat"], {"ox": "oks"})
    (tmp_path / "words/week.txt").write_text("hen\ncat")
    assert sitting(rig, "week", ["ox", "cat", "hen"]) == {"ox", "cat", "hen"}
    assert Counter(row[1] for row in report(rig)) == {"week": 2, "week (2)": 2}


def test_a_misprint_that_is_corrected_is_not_asked_again(with_lists, tmp_path):
    rig = with_lists(week=["ox", "cat", "hne"])
    sit_down(rig.a, "ANA")
    sitting(rig, "week", ["ox", "cat", "hne"], {"hne": "hen"})
    (tmp_path / "words/week.txt").write_text("ox\ncat\nhen")
    assert sitting(rig, "week", ["ox", "cat", "hen", "hne"]) == {"ox", "cat", "hen"}
    assert states(rig) == dict.fromkeys(["ox", "cat", "hen"], "Known")


def test_a_missed_word_stays_in_its_language(with_lists):
    rig = with_lists(a=["ox"], b=["sol"])
    sit_down(rig.a, "ANA")
    sitting(rig, "a", ["ox"], {"ox": "oks"})
    change_setting(rig, "Language", "Español")
    assert sitting(rig, "b", ["ox", "sol"]) == {"sol"}


@pytest.mark.long
def test_a_long_list_is_worked_through_in_parts_with_ten_old_words_at_most(with_lists):
    words = ["".join(pair) for pair in product("bdfgh", "aeiourlst")]
    rig = with_lists("keyboards", long=words)
    sit_down(rig.a, "ANA")
    first = sitting(rig, "long", words, dict.fromkeys(words, "z"))
    second, third = sitting(rig, "long", words), sitting(rig, "long", words)
    assert (len(first), len(second - first), len(second & first)) == (15, 15, 10)
    assert first | second | third == set(words) and first <= second | third


def test_a_missed_word_that_is_in_this_list_too_is_dealt_once(with_lists):
    rig = with_lists("keyboards", old=["ox"], new=["Ox", "hen"])
    sit_down(rig.a, "ANA")
    sitting(rig, "old", ["ox"], {"ox": "oks"})
    begin(rig.a, "new")
    assert score(rig, rig.a) == (2, 0, 0)


def test_a_list_is_not_learnt_while_a_word_of_it_has_never_been_asked(with_lists):
    words = ["".join(pair) for pair in product("bdfgh", "aeiourlst")]
    rig = with_lists("keyboards", long=words)
    sit_down(rig.a, "ANA")
    begin(rig.a, "long")
    assert len(set(play_round(rig, rig.a, words))) < len(words)
    assert "YOU LEARNT" not in shown(rig.a)


def test_a_guest_leaves_no_record(with_lists):
    rig = with_lists(week=["ox"])
    begin(rig.a, "week")
    rig.a.press("ENTER")
    write(rig.a, "oks")
    rig.a.press("ENTER")
    assert desk(rig, rig.a)["wrong"] == 1
    assert rig.daemon.engine.saved.rows.export() == []
