from tests.wiring.circuit_boards.support import PROJECTS, ROOT, parts
from wordtray_wiring.circuit_boards.manual_figures import SOLDER_STEPS, draw


def test_the_manuals_drawings_are_those_of_the_boards():
    for name, text in draw(PROJECTS).items():
        assert (ROOT / "docs/images" / name).read_text("utf-8") == text, "run make kit-pictures"


def test_each_part_is_soldered_in_just_one_step():
    for part in (*parts("base").values(), *parts("tray").values()):
        assert sum(part.package.startswith(kinds) for *_, kinds in SOLDER_STEPS) == 1, part.package
