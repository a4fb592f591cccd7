"""Files in the wrong place or under the wrong name, on a card as a parent's computer shows it."""

import pytest

from tests.support import change_setting, shown
from wordtray.cli.main import main
from wordtray_hw.board.loader import STOCK_BOARDS, board_file

BOARD = board_file("keyboards").read_text(encoding="utf-8")
CARD = {
    **dict.fromkeys(("config.txt", "cmdline.txt", "README.txt", "issue.txt", "custom.toml"), "x"),
    **{f"boards/{name}.toml": BOARD for name in STOCK_BOARDS},
    **dict.fromkeys(("wordtray/games.backup", "wordtray/.DS_Store", "wordtray/._kit.toml"), "x"),
    "wordtray/board.toml.bak": BOARD,
    "wordtray/plugins/twentyone.whl": "x",
}
LISTS = {"wordtray/words/pets.txt": "cat\ndog\n"}


def card(folder, files):
    for name, text in (CARD | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder / "wordtray"


def check(config):
    return main(["check", "--config-dir", str(config), "--state-dir", str(config.parent / "none")])


def test_a_card_in_order_has_no_complaint(make_rig, tmp_path):
    config = card(tmp_path, LISTS)
    assert (check(config), make_rig(config_dir=config).status()["problems"]) == (0, [])


@pytest.mark.parametrize(
    "text", [BOARD, BOARD.replace("\n", "\r\n").encode("utf-16")], ids=["", "16"]
)
@pytest.mark.parametrize("name", ["keyboards.toml", "Board - Copy.toml.txt", "mine.txt", "board"])
def test_a_lone_board_file_counts_under_any_name(make_rig, tmp_path, capsys, name, text):
    config = card(tmp_path, {f"wordtray/{name}": text, "wordtray/wordsout.toml": "[deck]\nany = 9"})
    assert check(config) == 0
    assert f'{name}: OK: "keyboards"' in capsys.readouterr().out
    table = make_rig(config_dir=config)
    assert (table.bench.board.name, table.status()["problems"]) == ("keyboards", [])


def test_a_mistake_in_a_lone_board_file_is_named(make_rig, tmp_path):
    config = card(tmp_path, {"wordtray/keyboards.toml": BOARD.replace("[bus]", "[buss]")})
    assert "keyboards.toml | line 7 is wrong" in shown(make_rig(config_dir=config).a)


@pytest.mark.parametrize(
    ("files", "cure", "on_oleds"),
    [
        ({"board.toml": BOARD}, "move it into", "board.toml | Move to wordtray/"),
        ({"week 1.xlsx": "x"}, "move it into", "week 1.xlsx | Move to words/"),
        ({"words/pets.txt": "cat"}, "move it into", "words | Move to wordtray/"),
        ({"wordtray/pets.txt": "cat"}, "move it into", "pets.txt | Move to words/"),
        ({"wordtray/game.whl": "x"}, "move it into", "game.whl | Move to plugins/"),
        ({"wordtray/words/kit.toml": BOARD}, "move it into", "kit.toml | Move to wordtray/"),
        ({"wordtray/plugins/a.csv": "cat"} | LISTS, "move it into", "a.csv | Move to words/"),
        ({"wordtray/wordtray/words/a.txt": "cat"}, "move it into", "words | Move to wordtray/"),
        ({"wordtray/lists/pets.txt": "cat"}, "rename it to words", "lists | Name it words"),
        ({"wordtray/Word's Out.toml": ""}, "rename it to wordsout.toml", "Name it wordsout.toml"),
        ({"wordtray/wordsout.txt": ""}, "rename it to wordsout.toml", "Name it wordsout.toml"),
        ({"wordtray/board.rtf": "{\\rtf1"}, "save it as plain text", "Save it as plain text"),
        ({"wordtray/rules.toml": ""}, "board.toml and wordsout.toml", "Check its name"),
        ({"wordtray/a.toml": BOARD, "wordtray/b.toml": BOARD}, "keep one", "Keep one board file"),
        (
            {"wordtray/board.toml": BOARD, "wordtray/kit.toml": BOARD},
            "delete",
            "kit.toml | A spare",
        ),
    ],
)
def test_it_is_named_with_its_cure(make_rig, tmp_path, capsys, files, cure, on_oleds):
    config = card(tmp_path, files)
    assert check(config) == 2
    assert all(cure in line for line in capsys.readouterr().err.splitlines())
    table = make_rig(config_dir=config)
    assert on_oleds in shown(table.a)
    assert on_oleds in shown(table.b)
    table.a.press("H")
    assert table.status()["game"] == "hangman"


def test_the_cure_is_in_the_players_language(make_rig, tmp_path):
    table = make_rig(config_dir=card(tmp_path, {}))
    change_setting(table, "Language", "Español")
    card(tmp_path, {"wordtray/pets.txt": "cat"})
    table.boot()
    assert "pets.txt | Mover a words/" in shown(table.a)
