"""Lists in the shapes that teachers and other programs publish."""

import csv
import io

import pytest

from wordtray.words.reader.read import read_words

SWIMS = "otter=it swims in cold rivers|heron=a tall grey bird"
NUBE = "nube=flota en el cielo|tren=va sobre rieles"
FIFTEEN = "the, of, and, in, to\nwords, but, not, what, all\nwe, when, your, can, said"
CASES = {
    "foto,palabra\n1.png,nube\n2.png,tren": "nube|tren",
    "rank,word,count\n1,otter,90\n2,heron,70": "otter|heron",
    "lemma,count\notter,90\nheron,70": "otter|heron",
    "Birds,Tools\nheron,hammer\nwren,chisel": "heron|hammer|wren|chisel",
    "Aves;Útiles\ngarza;sierra\nbúho;pala": "garza|sierra|búho|pala",
    "Week 1,Week 2\nheron,hammer\nwren,chisel": "heron|hammer|wren|chisel",
    "Term,Definition\notter,swimmer\nheron,wader": "otter=swimmer|heron=wader",
    "Término,Definición\nnube,vapor\ntren,vagones": "nube=vapor|tren=vagones",
    "clue,answer\nswimmer,otter\nwader,heron": "otter=swimmer|heron=wader",
    "Word,Hint,Word,Hint\ncat,mews,dog,barks": "cat=mews|dog=barks",
    "Word,Hint\ncat,small, soft\nice cream,cold": "cat=small, soft|ice cream=cold",
    "English,Español\ncloud,nube": "nube=cloud",
    "otter,it swims in cold rivers\nheron,a tall grey bird": SWIMS,
    "Animal\tFact\notter\tit swims in cold rivers\nheron\ta tall grey bird": SWIMS,
    "otter:it swims in cold rivers\nheron:a tall grey bird": SWIMS,
    "otter: it swims in cold rivers\nheron: a tall grey bird": SWIMS,
    "1. otter (it swims in cold rivers)\n2. heron—a tall grey bird": SWIMS,
    "otter - a small, furry, playful animal\nbadger - black, white": (
        "otter=a small, furry, playful animal|badger=black, white"
    ),
    "cat - a pet, dog - it barks": "cat=a pet|dog=it barks",
    "cat (soft, warm), dog": "cat=soft, warm|dog",
    "nube 900\ntren 750\nqueso 31": "nube|tren|queso",
    "palabra veces\nnube 900\nsemana 75\nqueso 0.31": "nube|semana|queso",
    '"palabra,pista"\n"nube,flota en el cielo"\n"tren,va sobre rieles"': NUBE,
    "Spelling words, Week 3\ncat, dog, hen\ncow, pig, fox": "cat|dog|hen|cow|pig|fox",
    "Palabras, Semana 3\ngato, perro\nvaca, zorro": "gato|perro|vaca|zorro",
    "Week 1: cat, dog\nWeek 2: cow, pig": "cat|dog|cow|pig",
    "Name: ______\nTopic: pets\nWeek 1\ncat\nBonus words\ndog": "cat|dog",
    "Farm animals\ncow\npig\nsheep dog": "cow|pig|sheep dog",
    "My spelling list\nMonday\nNew Year": "Monday|New Year",
    "Pets\n----\ncat\n\nBirds\n-----\nhen": "cat|hen",
    FIFTEEN: FIFTEEN.replace(", ", "|").replace("\n", "|"),
    "cat,clue\ndog,hen": "cat|clue|dog|hen",
    "List\nCat\nDog": "List|Cat|Dog",
    'Word,Hint\notter,"it swims\nbadger,digs\nrabbit,hops\ncat,"a pet"\ndog,barks': (
        "otter=it swims|badger=digs|rabbit=hops|cat=a pet|dog=barks"
    ),
    "a) cat\nb) dog\nc) hen": "cat|dog|hen",
    "(a) cat\nB. dog\niii. hen": "cat|dog|hen",
    "don’t\nWednesday\nyo-yo\ngirls'\n'cat'\nI": "don't|Wednesday|yo-yo|girls'|cat|I",
    "papa\npapá\nPapá": "papa|papá",
    "ing\n-ing\nsinging\nring\nking": "ing|singing|ring|king",  # an ending is no repeat
    "singing\ning\nbring\nring": "singing|ing|bring|ring",
    "word,cat\nhen,pig,cow\nfox,owl,bee": "word|cat|hen|pig|cow|fox|owl|bee",  # wider rows
    "word\nwork\nworm\nworld": "word|work|worm|world",
    "Palabra\nPalacio\nPaloma": "Palabra|Palacio|Paloma",
    "Pencil: you write with it\nTeacher: helps you learn\nDate: day, month and year\n"
    "Library: has books": "Pencil=you write with it|Teacher=helps you learn|"
    "Date=day, month and year|Library=has books",
    "Nombre: te llaman así\nFecha: el día\nLápiz: escribe": (
        "Nombre=te llaman así|Fecha=el día|Lápiz=escribe"
    ),
    "a lot of\nas well as\nin front of you\nall right": (
        "a lot of|as well as|in front of you|all right"
    ),
    "once upon a time": "once upon a time",
    "cat dog hen cow\npig fox": "cat|dog|hen|cow|pig|fox",
    "garden\nquick(ly)\nupward(s)\nmouse/mice": "garden|quick|quickly|upward|upwards|mouse|mice",
    "equip (–ped, –ment)\nconscious*\ncolo(u)r\nrun(v)": (
        "equip|equipped|equipment|conscious|color|colour|run"
    ),
    "niño/a\nalumnos(as)\nel/la": "niño|niña|alumnos|alumnas|el|la",
    "kit, fit, pit\ndip, hip, zip | bun, nun, pun\ncot, dot, rot | ham, ram, yam": (
        "kit|fit|pit|dip|hip|zip|bun|nun|pun|cot|dot|rot|ham|ram|yam"
    ),
    "#separator:tab\n#notetype column:1\n#deck column:2\nBasic\tPond\theron\ta grey bird\n"
    "Basic\tPond\tnewt\tlike a lizard": "heron=a grey bird|newt=like a lizard",
    "Spelling homework\nWord\tLook\tSay\tCover\tWrite\tCheck\nheron\nwren\notter\nnewt\n"
    "Test on Friday\nMrs Example": "heron|wren|otter|newt",
    "Word,Hint\ncat,a pet,easy\ndog,it barks,3": "cat=a pet|dog=it barks",
    "otter,it swims in cold rivers,noun\nheron,a tall grey bird,noun": SWIMS,
    'Week,Words\n1,"cat, dog"\n2,"cow, pig"': "cat|dog|cow|pig",
    "Week 1\tcat, dog, hen\nWeek 2\tcow, pig, fox": "cat|dog|hen|cow|pig|fox",
    "Week 1 - cat, dog\nWeek 2 - cow, pig": "cat|dog|cow|pig",
    "1. cat 3. hen\n2. dog 4. cow": "cat|hen|dog|cow",
}


def by_a_spreadsheet(text, delimiter, split):
    """Opened, with or without being split into columns, and saved with an empty column."""
    out = io.StringIO()
    rows = (next(csv.reader([line])) if split else [line] for line in text.split("\n"))
    csv.writer(out, delimiter=delimiter).writerows([*row, ""] for row in rows)
    return out.getvalue()


def read(tmp_path, data):
    (tmp_path / "list.txt").write_bytes(data)
    entries = read_words(tmp_path / "list.txt", "es")
    return "|".join(it.spelling + f"={it.hint}" * bool(it.hint) for it in entries)


@pytest.mark.parametrize("text", CASES)
def test_a_list_gives_its_words_and_hints_however_it_is_saved(tmp_path, text):
    windows = text.replace("\n", "\r\n") + "\r\n"
    saves = [text.encode(), windows.encode("utf-8-sig"), windows.encode("utf-16")]
    saves += [by_a_spreadsheet(text, it, split=False).encode() for it in ",;" if '"' not in text]
    assert [read(tmp_path, data) for data in saves] == [CASES[text]] * len(saves)


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("text", [it for it in CASES if "," in it and not set(it) & set('"(\t')])
def test_a_list_that_a_spreadsheet_split_at_its_commas_gives_the_same_words(
    tmp_path, text, delimiter
):
    def words(found):
        return [entry.partition("=")[0] for entry in found.split("|")]

    saved = by_a_spreadsheet(text, delimiter, split=True).encode("utf-8-sig")
    assert words(read(tmp_path, saved)) == words(CASES[text])


def test_a_word_that_ends_or_begins_another_is_no_repeat(tmp_path, monkeypatch):
    monkeypatch.setattr("wordtray.words.reader.seen._BUCKETS", 1)  # so that they all meet
    (tmp_path / "list.txt").write_text("planet\nnet\nplan\nplanet\n")
    words = [it.spelling for it in read_words(tmp_path / "list.txt", "en")]
    assert words == ["planet", "net", "plan"]
