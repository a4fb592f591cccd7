"""The example scripts under `wordtray-sim exec --web`, in Chromium."""

import sys
from pathlib import Path

import pytest

from tests.sim.support import Executed

pytestmark = pytest.mark.long


@pytest.fixture
def watch(visit, monkeypatch):
    """The command believes that it has opened a browser, and this is that browser."""
    monkeypatch.setenv("BROWSER", "true")
    for desktop in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(desktop, raising=False)
    return lambda running, **how: visit(running.process.stderr.readline().split()[-1], **how)


def example(name):
    script = Path("examples/scripts", f"with_{name}.py").resolve()
    return Executed(sys.executable, script, options=("--web", "--port", "0"))


def test_gpiozero_blinks_and_takes_a_key(watch):
    with example("gpiozero") as running:
        visitor = watch(running)
        for state in ("on", "off"):
            visitor.tray("a").get_by_role("img", name=f"Light {state}").wait_for()
        assert running.read_line() == "Press red"
        visitor.key("dice", "red").click(delay=300)
        assert running.finish()[:2] == (0, ["Thank you"])


def test_luma_draws(watch):
    with example("luma") as running:
        visitor = watch(running)
        assert running.read_line() == "Look at tray A"
        visitor.page.wait_for_function(
            """canvas => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[3] > 0""",
            arg=visitor.tray("a").locator("canvas").element_handle(),
        )  # the frame's corner


def test_a_short_program_waits_for_its_page_which_keeps_the_last_picture(watch):
    with example("rpi_gpio") as running:
        visitor = watch(running)
        assert running.finish()[0] == 0
    visitor.page.get_by_text("The program has ended").wait_for()
    assert visitor.dial_number("a") == "10"


def test_a_signal_ends_the_wait_for_a_page(watch):
    with example("rpi_gpio") as running:
        assert "The board is at" in running.process.stderr.readline()
        assert running.stop() == (143, [], [])


def test_a_circuits_page_shows_its_parts_and_works_its_button(watch, tmp_path):
    feeder = Path("examples/feeder").resolve()
    options = "--circuit", feeder / "circuit.toml", "--web", "--port", "0"
    with Executed(sys.executable, feeder / "feeder.py", options=options, cwd=tmp_path) as running:
        page = watch(running, ready="canvas").page
        page.wait_for_function(
            """() => document.querySelector("canvas").getContext("2d")
                .getImageData(0, 0, 128, 64).data.some(Boolean)"""
        )
        page.get_by_role("button", name="start").click(delay=200)
        for state in ("lit", "off"):
            page.get_by_role("region", name="lamp").get_by_text(state, exact=True).wait_for()
        caption = page.get_by_role("region", name="motor").locator("p").inner_text()
        assert float(caption.partition("°")[0]) == pytest.approx(45, abs=3)
