"""Takes the pictures in docs/browser.md: python -m tests.sim.web.photograph"""

import shutil
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.sim.web.test_word_lists import DROP
from tests.sim.web.visiting import Server, Visitor

IMAGES = Path("docs/images")
WEEK = "Spellings for week 7\nbecause\nfriend: somebody you like\nrecieve\nisland\n"
FLAT_TABLE = "document.body.style.background = '#1c3d39'"  # the vignette doubles a PNG


def save(visitor, name):
    visitor.page.evaluate(FLAT_TABLE)
    picture = Image.open(BytesIO(visitor.page.screenshot(animations="disabled"))).convert("RGB")
    picture.save(IMAGES / name, optimize=True)


def photograph(browser, url):
    visitor = Visitor(browser, url, viewport={"width": 1280, "height": 820})
    visitor.type("h\n\n\nplanet\ngarden\n")
    for letter in "eosaiiturnomacuslhnd":
        visitor.type(letter + "\n")
        if "ENTER=pass" in visitor.reads("a") + visitor.reads("b"):
            visitor.type("\n")
    visitor.type("g")
    save(visitor, "browser.png")

    visitor.page.evaluate(DROP, ["Week 7.txt", WEEK, 1])
    visitor.page.get_by_role("button", name="→ receive").wait_for()
    save(visitor, "browser-review.png")
    visitor.use("Close")

    visitor.page.set_viewport_size({"width": 1280, "height": 700})
    visitor.use("Workbench")
    visitor.use("unplugged", group="Faults of b.oled")
    visitor.wait_for("unplugged", within='.tray[data-tray="a"] [aria-live]')
    save(visitor, "browser-workbench.png")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as state,
        Server(Path(state)) as server,
        sync_playwright() as playwright,
    ):
        photograph(playwright.chromium.launch(executable_path=shutil.which("chromium")), server.url)
