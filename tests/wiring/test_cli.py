import pytest

from wordtray_wiring.cli import main

pytestmark = pytest.mark.usefixtures("no_programs")


def run(*arguments):
    return main([str(argument) for argument in arguments])


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def test_without_wireviz_all_else_is_written_and_passes_the_check(out, capsys):
    assert run(out) == 0
    assert "sudo apt install graphviz" in capsys.readouterr().err
    assert (out / "harness/base.yml").exists()
    assert run(out, "--check") == 0


def test_the_check_names_each_file_and_changes_none(out, capsys):
    run(out)
    (out / "parts.csv").unlink()
    (out / "power.md").write_text("edited")
    before = contents(out)
    assert run(out, "--check") == 1
    report = capsys.readouterr().out
    assert "parts.csv: missing" in report
    assert "power.md: out of date" in report
    assert contents(out) == before


def test_the_kit_gets_its_paper_and_no_wires(tmp_path, no_programs):
    assert main(["--board", "kit", str(tmp_path)]) == 0
    written = sorted(path.name for path in tmp_path.rglob("*.*"))
    assert written == [
        ".generated",
        "README.md",
        "dial-back.svg",
        "dial-snowman-back.svg",
        "dial-snowman.svg",
        "dial.svg",
        "dice.svg",
        "lettergraph.svg",
    ]
    assert "make kit" in (tmp_path / "README.md").read_text("utf-8")


def test_another_board_clears_away_only_what_was_generated(out, capsys):
    run(out)
    (out / "print/mine.svg").write_text("mine")
    assert run(out, "--board", "starter", "--check") == 1
    assert "dial.svg: no longer belongs" in capsys.readouterr().out
    assert run(out, "--board", "starter") == 0
    assert not (out / "print/dial.svg").exists()
    assert (out / "print/mine.svg").read_text() == "mine"


def test_a_picture_of_older_wiring_is_not_left_standing(out):
    run(out)
    (out / "harness/base.svg").write_text("<svg/>")
    assert run(out, "--check") == 1
    run(out)
    assert not (out / "harness/base.svg").exists()


def test_a_users_own_readme_is_not_overwritten(out, capsys):
    out.mkdir()
    (out / "README.md").write_text("mine")
    assert run(out) == 2
    assert "README.md: would be overwritten" in capsys.readouterr().err
    assert contents(out) == {out / "README.md": b"mine"}


def test_the_list_reaches_no_file_outside_the_folder(out, tmp_path):
    run(out)
    (tmp_path / "notes.md").write_text("mine")
    with (out / ".generated").open("a") as listed:
        listed.write("../notes.md\n")
    run(out)
    assert (tmp_path / "notes.md").exists()


def test_the_config_folder_gives_board_and_lettergraph(out, tmp_path, edited, capsys):
    edited("starter", {"400_000": "100_000"})
    (tmp_path / "wordsout.toml").write_text('[lettergraph]\nred = "b j u w w"', encoding="utf-8")
    assert run(out, "--config-dir", tmp_path) == 0
    assert "warning: bus.hertz" in capsys.readouterr().err
    assert "i2c_arm_baudrate=100000" in (out / "pinout.md").read_text("utf-8")
    assert (out / "print/lettergraph.svg").read_text("utf-8").count(">W<") == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--board", "startr"], "startr: there is no such file"),
        (["--config-dir", "nowhere"], "nowhere: there is no such config folder"),
        (["--board", "board.toml"], "GPIO 13 is also used by"),
        (["board.toml"], "this is a file; name a folder"),
        (["board.toml/below"], "Not a directory"),
    ],
)
def test_a_mistake_is_one_message(arguments, message, tmp_path, edited, monkeypatch, capsys):
    edited("reference", {"pin = 21": "pin = 13"})
    monkeypatch.chdir(tmp_path)
    assert run(*arguments) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line


def test_options_that_would_be_ignored_are_refused(out):
    with pytest.raises(SystemExit, match="2"):
        run("--stock", out, "--board", "starter")
