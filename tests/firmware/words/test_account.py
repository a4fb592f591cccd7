import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordtray.words.account import describe_list
from wordtray.words.finding import Cause, scan_words_folder
from wordtray.words.lexicon import Lexicon
from wordtray.words.listed import boxed

WORDS = ("GARDEN", "CAFE", "NIÑO", "OTTER", "PLANET")
LAYOUTS = {
    "one a line": "Garden\ncafé\nniño\nOTTER\nplanet\n",
    "decomposed accents": unicodedata.normalize("NFD", "Garden\ncafé\nniño\nOTTER\nplanet"),
    "blanks and repeats": "\n Garden \n\ncafé\xa0\ngarden\nniño\t\nCafe\notter\u200b\nplanet\n\n",
    "commas": "garden, café, niño,\notter,planet\n",
    "semicolons": "garden;café;niño;otter;planet",
    "tabs": "garden\tcafé\tniño\notter\tplanet\t\n",
    "spaces": "garden café niño otter planet\n",
    "spaces under a title": "Animals:\ngarden café niño otter\nplanet\n",
    "quoted": '"garden","café"\n"niño","otter"\n"planet",""\n',
    "stray quote": '"garden\ncafé\nniño\notter\nplanet\n',
    "numbered": "1. garden\n2) café\n3 niño\n4.\totter\n5,planet\n",
    "bullets": "- garden\n• café\n* niño\n– otter\n•\tplanet\n",
    "glossary": "garden - flowers\ncafé (noun)\nniño = boy\notter – swims\nplanet.\n",
    "comments": "# from school, week two\ngarden\ncafé\nniño\n#lion\notter\nplanet\n",
    "header": "Word\ngarden\ncafé\nniño\notter\nplanet\n",
    "title and header": "Spelling, week 3\n\nPalabras\ngarden\ncafé\nniño\notter\nplanet\n",
    "title": "Words for week 3\ngarden\ncafé\nniño\notter\nplanet\n",
    "title set apart": "Nature\n\ngarden\ncafé\nniño\notter\nplanet\n",
    "title underlined": "Nature\n======\nGarden\nCafé\nNiño\nOtter\nPlanet\n",
    "title as the file's name": "Animals\ngarden\ncafé\nniño\notter\nplanet\n",
    "title with a colon": "Nature:\ngarden\ncafé\nniño\notter\nplanet\n",
    "table": 'word,hint\ngarden,roses\ncafé,"tea, cake"\nniño,"a\nboy"\notter,\nplanet,Mars\n',
    "table, words last": "#;Hint;Word\n1;a, b;garden\n2;tea;café\n3;;niño\n4;;otter\n5;;planet\n",
    "table under titles": "sep=;\nNature;\n;\nWord;Level\ngarden;easy\ncafé;easy\nniño\notter;\n"
    "Word;Level\nplanet;hard\n",
    "table, odd names": "word,colour\ngarden,green\ncafé,brown\nniño,\notter,\nplanet,red\n",
    "table with a total": "word,n\ngarden,1\ncafé,1\nniño,1\notter,1\nplanet,1\nTotal,5\n",
    "stray control code": "garden\ncafé\nli\0on\nniño\notter\nplanet\n",
    "two languages": "English,Español\nyard,garden\ntea,café\nboy,niño\nmink,otter\nMars,planet\n",
    "one column in a sheet": ",,\n,Word,\n,garden,\n,café,\n,niño,\n,otter,\n,planet,\n",
}


def boxed_words(path, language):
    lexicon = Lexicon(language, path)
    listed = () if lexicon.problem else lexicon.listed_words()
    return tuple(dict.fromkeys(word for it in listed if (word := boxed(it.word))))


@pytest.fixture
def save(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "animals.csv"
        path.write_bytes(text.encode(encoding))
        return path

    return save


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_words(save, layout):
    assert boxed_words(save(LAYOUTS[layout]), "es") == WORDS


@pytest.mark.parametrize("layout", ["one a line", "table"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16be", "cp1252"])
def test_every_encoding_gives_the_same_words(save, layout, line_end, encoding):
    path = save(LAYOUTS[layout].replace("\n", line_end), encoding)
    assert boxed_words(path, "es") == WORDS


@pytest.mark.parametrize("text", ["", "Word\n", "word,hint,level\n", "Week 3\nName: _____"])
def test_headings_alone_give_no_words(save, text):
    assert boxed_words(save(text), "en") == ()


def test_english_has_no_enye(save):
    assert boxed_words(save("piñata\nÆon"), "en") == ("PINATA", "AEON")


@pytest.mark.parametrize(
    "text",
    [
        "cat\nword\ndog",
        "cat,word,dog\nhen,pig,cow",
        "words, but, no, what\nwe, when, your, can",
        "Garden\ncat\ndog\nhen",
        "cat\n\ndog\nhen\npig",
    ],
)
def test_a_word_is_not_mistaken_for_a_heading(save, text):
    assert describe_list(save(text), "en")[0].endswith(
        f"{len(re.findall('[a-z]+', text))} words, 0 left out"
    )


def test_every_line_is_played_a_heading_or_left_out_with_its_reason(save):
    text = "Words\ncat - a pet\nice cream\nyo-yo\n\nx\ncrocodile\n42\nCAT\nкот\n# mine\n-ing\n"
    assert describe_list(save(text + "a" * 17), "en") == [
        "animals.csv: 4 words, 6 left out",
        "  Practice plays 4, with 1 hint",
        "  Hangman takes 1: 1 of 3 letters",
        "  Word's Out keeps its own cards: it needs 8, and this list gives 0",
        "  line 1: 'Words' is a heading",
        "  line 2: played 'cat', with the hint 'a pet'",
        "  line 3: played 'ice cream' in Practice only (more than one word)",
        "  line 4: played 'yo-yo' in Practice only (has a hyphen)",
        "  line 6: left out 'x': shorter than 2 letters",
        "  line 7: played 'crocodile' in Practice only (longer than 8 letters)",
        "  line 8: left out '42': has no letters",
        "  line 9: left out 'CAT': a repeat",
        "  line 10: left out 'кот': has 'К', which is no letter on the board",
        "  line 11: '# mine' is a comment",
        "  line 12: left out '-ing': a part of a word",
        "  line 13: left out 'aaaaaaaaaaaaaaaaa': longer than 16 characters",
    ]


def test_doubtful_lines_are_named_with_the_nearest_word(save):
    assert describe_list(save("Farm animals\ncow\nrecieve\npig"), "en")[-2:] == [
        "  doubtful: 'Farm animals', on line 1: looks like a heading",
        "  doubtful: 'recieve', on line 3: not in the dictionary (the nearest is 'receive')",
    ]


@pytest.mark.parametrize(("encoding", "name"), [("mac-roman", "Mac"), ("cp850", "MS-DOS")])
def test_a_guessed_encoding_is_named_with_a_word_to_judge_it_by(save, encoding, name):
    said = "\n".join(describe_list(save("sol\nárbol\n", encoding), "es"))
    assert f"note: read as 'árbol' in {name}" in said
    for certain in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        assert "note:" not in "".join(describe_list(save("año\nuña\n", certain), "es"))


def test_lines_are_counted_through_a_cell_of_several_lines(save):
    lines = describe_list(save('word,hint\ncat,"soft\nand warm"\nx,y\n'), "en")
    assert lines[-1] == "  line 4: left out 'x': shorter than 2 letters"


def test_a_quote_that_is_never_closed_swallows_nothing(save):
    path = save('word,hint\ncat,soft\ndog,"barks\nhen,eggs\n')
    assert boxed_words(path, "en") == ("CAT", "DOG", "HEN")


def test_a_flood_of_faults_is_summed_up(save):
    lines = describe_list(save("x\n" * 1000), "en")
    assert lines[1] == "  nothing to play, so the board keeps to its own words"
    assert lines[-1] == "  and 950 more: shorter than 2 letters"


PIECES = [*"abñÉß1 ,;\t\"'#:-()\n\n\n", "word", "Hint", "sep=", "Week 1", "a b", "---"]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), min_size=8))
def test_any_text_gives_playable_words_and_no_line_vanishes(tmp_path_factory, pieces):
    path, text = tmp_path_factory.getbasetemp() / "any.txt", "".join(pieces)
    path.write_text(text, encoding="utf-8")
    words = boxed_words(path, "en")
    assert all(w.isascii() and w.isalpha() and w.isupper() and 2 <= len(w) <= 8 for w in words)
    said = "\n".join(describe_list(path, "en"))
    for number, line in enumerate(text.split("\n"), start=1):
        if any(map(str.isalnum, line)) and '"' not in text:
            assert f"  line {number}: " in said


def test_only_visible_lists_are_found_and_other_files_are_named(tmp_path):
    assert scan_words_folder(tmp_path) == ([], [])
    (tmp_path / "words/old.txt").mkdir(parents=True)
    for name in [
        "b.txt",
        "A.CSV",
        "._b.txt",
        ".DS_Store",
        "~$A.csv",
        "Thumbs.db",
        "c.xls",
        "a.toml",
    ]:
        (tmp_path / "words" / name).touch()
    lists, strays = scan_words_folder(tmp_path)
    assert [path.name for path in lists] == ["A.CSV", "b.txt"]
    assert [(Path(it.file).name, it.cause) for it in strays] == [
        ("c.xls", Cause.NOT_TEXT),
        ("old.txt", Cause.FOLDER),
    ]
