"""What the page adds to the board, in Chromium: notices, instruments, sound and languages."""

import itertools
import json
import re

import pytest

from tests.sim.web.visiting import PHONE
from tests.support import ask_hangman, change_setting, start_hangman, start_wordsout
from wordtray.system.languages import LANGUAGES, SOURCE_LANGUAGE
from wordtray.ui import sounds
from wordtray_sim.table.rig import Rig
from wordtray_sim.web.phrases import catalogues
from wordtray_sim.web.server import STATIC

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}  # less its browser's bars
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}

# Each visible text that is under 12 px as drawn, or wider than its key.
UNREADABLE = """() => [...document.querySelectorAll("body *")].flatMap((element) => {
  const text = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)
    .map((node) => node.data.trim()).join("");
  if (!text || !element.checkVisibility() || element.matches(".spoken")) return [];
  const { a = 1, b = 0 } = element.getScreenCTM?.() ?? {};
  const size = parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
  const spills = element.offsetWidth > element.closest(".key")?.offsetWidth;
  return size < 12 || spills ? [[text, size]] : [];
})"""
# Whether nothing hides the element's middle, and that is inside the window.
IN_VIEW = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
# Whether the page can be scrolled to where all these are whole, with nothing over them.
ALL_IN_VIEW_SOMEWHERE = """(elements) => {
  const isWhole = (element) => {
    const { x, top, width, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every(
      (y) => element.contains(document.elementFromPoint(x + width / 2, y)));
  };
  for (let top = 0; top < document.body.scrollHeight; top += 4) {
    scrollTo(0, top);
    if (elements.every(isWhole)) return true;
  }
  return false;
}"""


def test_a_fault_that_no_oled_can_show_is_named_in_view(serve, visit):
    visitor = visit(serve().url, **PHONE)
    page, notice = visitor.page, visitor.page.locator("#unseen")
    visitor.use("Workbench")
    for part, fault, words in (
        ("mux", "unplugged", "Multiplexer is unplugged"),
        ("bus", "noisy", "I2C bus is noisy"),
        ("bus", "sda low", "I2C bus is stuck"),
    ):
        group = page.get_by_role("group", name=f"Faults of {part}")
        group.get_by_role("button", name=fault).click()
        visitor.wait_for(words, within="#unseen")
        for top in (0, 2000):
            page.evaluate(f"scrollTo(0, {top})")
            assert notice.evaluate(IN_VIEW)
        group.get_by_role("button", name="repair").click()
        notice.wait_for(state="hidden")


def test_on_a_phone_the_oled_dice_and_enter_are_in_view_together_under_a_notice(
    serve, visit, state
):
    with Rig(state, words=["BETTER"]) as rig:
        start_wordsout(rig)
    url = serve().url
    table = visit(url)
    table.type("-4\n")
    assert table.tray("a").get_by_role("status").inner_text() == (
        "Player 1 has covered: 1 B, 3 T, 4 T."
    )
    table.use("Workbench")
    table.use("noisy", group="Faults of bus")
    for path, phone in itertools.product(("seat/b", ""), (SMALL_PHONE, SIDEWAYS)):
        visitor = visit(url + path, **phone)
        notice = visitor.page.locator("#unseen")
        notice.wait_for()
        parts = [notice, visitor.tray("b").locator("canvas"), visitor.key("b", "ENTER")]
        parts += [visitor.key("dice", "red"), visitor.key("dice", "choice")]
        handles = [part.element_handle() for part in parts]
        assert visitor.page.evaluate(ALL_IN_VIEW_SOMEWHERE, handles), (path, phone)
        visitor.page.close()


@pytest.mark.long
def test_the_workbench_has_the_motor_lamps_and_a_meter(serve, visit):
    visitor = visit(serve().url)
    page = visitor.page
    visitor.use("Workbench")
    assert page.locator(".lamps b").all_inner_texts() == [*"ABCD"] * 2
    page.get_by_role("button", name="90 degrees forward").first.click()
    page.get_by_role("group", name="Motor board A").get_by_label("is lit").first.wait_for()

    page.get_by_label("Red lead").select_option(label="ULN2003 B VCC")
    page.get_by_label("Black lead").select_option(label="Pi GND")
    visitor.wait_for("5.0 V", within="output")
    visitor.use("no power", group="Faults of b.dial")
    visitor.wait_for("0.0 V", within="output")


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
def test_on_a_phone_all_can_be_read_and_both_dials_are_in_view(serve, visit, state, language):
    with Rig(state) as rig:
        change_setting(rig, "Language", LANGUAGES[language].name)
        ask_hangman(rig.a)
    url = serve().url
    for phone in (PHONE, SIDEWAYS):
        visitor = visit(url + "seat/b", **phone)
        page, width = visitor.page, phone["viewport"]["width"]
        for view in ("seat", "table"):
            assert page.evaluate(UNREADABLE) == []
            assert page.evaluate("document.documentElement.scrollWidth") == width
            for top in (2000, 0) if phone is PHONE else (0,):
                page.evaluate(f"scrollTo(0, {top})")
                assert [d.evaluate(IN_VIEW) for d in page.locator(".dial").all()] == [True] * 2
            if view == "seat":
                page.goto(url)
                visitor.settle()
        page.locator("#open-workbench").click()
        page.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)")
        page.locator(".traffic td").first.wait_for()
        page.locator("#open-lists").dispatch_event("click")
        assert page.evaluate(UNREADABLE) == []
        page.close()


def test_the_page_follows_the_boards_language_and_drawing(serve, visit, state):
    with Rig(state) as rig:
        change_setting(rig, "Drawing", "snowman")
    visitor = visit(serve().url)
    page = visitor.page
    assert page.locator(".drawing").first.locator("circle").count() == 2
    assert page.get_by_role("link", name="Seat A").is_visible()
    visitor.press(*["ArrowRight"] * 3, "Enter", "Enter", "ArrowRight", "Enter")
    assert page.locator("html").get_attribute("lang") == "es"
    assert visitor.reads("a").startswith("Bandeja A: AJUSTES")
    page.locator("#open-workbench").click()
    words = page.locator("body").inner_text() + page.locator("body").aria_snapshot()
    changed = [english for english, spanish in catalogues()["es"].items() if english != spanish]
    assert [it for it in changed if re.search(rf'(?m)(^|"){re.escape(it)}("|$)', words)] == []


def test_the_page_plays_the_boards_tune_at_its_pitches_unless_muted(serve, visit, state):
    with Rig(state) as rig:
        start_hangman(rig)
    visitor = visit(serve().url)
    assert visitor.page.locator("figcaption").all_inner_texts() == [
        "B's tries left",
        "A's tries left",
    ]
    visitor.type("x\n")
    assert pytest.approx(sounds.MISS[-1][0], rel=0.01) in visitor.pitches()
    visitor.use("Mute")
    heard = visitor.pitches()
    visitor.type("x\n")
    assert "No: X" in visitor.reads("b") and visitor.pitches() == heard


@pytest.mark.parametrize("language", LANGUAGES.keys() - {SOURCE_LANGUAGE})
def test_every_phrase_of_the_page_is_translated_with_its_blanks(make_rig, language):
    scripts = "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("js/*.js"))
    routes = "".join(path.read_text(encoding="utf-8") for path in STATIC.parent.glob("*.py"))
    markup = (STATIC / "index.html").read_text(encoding="utf-8")
    phrases = {
        *map(json.loads, re.findall(r'\b_\(\s*("[^"]*")', scripts)),
        *re.findall(r"data-text>([^<]*)<", markup),
        *re.findall(r'aria-label="([^"]*)"', markup),
        *re.findall(r'RefusedError\(\s*\d+,\s*"([^"]*)"', routes),
        *(
            fault.replace("_", " ")
            for board in ("reference", "keyboards")
            for _part, fault in make_rig(board=board, boot=False).fault_box.known
        ),
    }
    catalogue = catalogues()[language]
    assert phrases - catalogue.keys() == {"wordtray", "{tray} · wordtray", "{tray}: {text}"}
    for english, translated in catalogue.items():
        assert set(re.findall(r"\{\w+\}", english)) == set(re.findall(r"\{\w+\}", translated))
