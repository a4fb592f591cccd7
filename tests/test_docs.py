"""The manual's examples run."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tools import plugin_reference
from wordtray import plugin
from wordtray.games.wordsout.box import parse_box

ROOT = Path(__file__).parent.parent


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def passed(folder, code):
    (folder / "test_page.py").write_text(code)
    command = [sys.executable, "-m", "pytest", "-q"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    return int(re.search(r"(\d+) passed", done.stdout)[1])


@pytest.mark.parametrize("page", ["testing.md", "new-game.md"])
def test_the_examples_pass_in_a_project_of_their_own(tmp_path, page):
    code = "\n\n".join(examples(ROOT / "docs" / page, "python"))
    assert passed(tmp_path, code) == code.count("def test_")


def test_the_released_examples_still_pass(tmp_path):
    code = "".join(file.read_text() for file in ROOT.glob("tests/released/*.txt"))
    assert passed(tmp_path, code) == 4


def test_the_manuals_game_is_the_one_in_examples():
    source = "".join(file.read_text() for file in ROOT.glob("examples/twentyone/**/*.py"))
    quoted = examples(ROOT / "docs/new-game.md", "py")
    assert [block in source for block in quoted] == [True] * 4


def test_the_manuals_script_is_the_one_in_examples():
    script = (ROOT / "examples/scripts/with_gpiozero.py").read_text()
    assert examples(ROOT / "docs/testing.md", "py") == [script]


def test_the_example_box_is_a_working_one():
    (example,) = examples(ROOT / "docs/rules.md", "toml")
    assert len(parse_box(example, "example").cards) == 12


def test_the_reference_is_what_the_source_says():
    (classes, *others) = examples(ROOT / "docs/plugin-reference.md", "text")
    assert plugin_reference.PAGE.read_text("utf-8") == plugin_reference.page(), "make reference"
    assert [it for it in plugin.__all__ if it not in "".join([classes, *others])] == []
