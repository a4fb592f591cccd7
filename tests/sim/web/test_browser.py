"""The page in Chromium, against the real command in real time."""

import re

from tests.sim.web.visiting import PHONE


def test_hangman_to_the_end_through_a_reload_and_a_pulled_plug(serve, visit):
    server = serve()
    visitor = visit(server.url)
    page = visitor.page
    visitor.click("a", "H", "ENTER", "ENTER", "ENTER")

    visitor.type("planet\ngarden.")
    assert "GARDEN" in visitor.painted("b")
    assert "Keyboard is here" in visitor.tray("b").inner_text()
    visitor.type("\nx\n")
    assert "No: X" in visitor.reads("a")
    assert (visitor.dial_number("a"), visitor.dial_number("b")) == ("11", "10")
    assert visitor.tray("b").get_by_role("img", name="Light on").is_visible()

    visitor.use("Mute")
    page.reload()
    visitor.settle()
    visitor.use("Workbench")
    visitor.use("Pull the plug")
    assert page.get_by_text("The board is off.").is_visible()
    assert visitor.painted("a") == []
    visitor.use("90 degrees forward", group="Turn Tray B's dial")
    assert visitor.dial_number("b") == "7"
    visitor.use("Boot again")
    assert "No: X" in " ".join(visitor.painted("a"))
    assert visitor.dial_number("b") == "10"

    visitor.click("b", "P", "ENTER")
    visitor.type(" planet\n")
    assert "YOU WIN" in visitor.painted("b")
    assert "YOU LOSE" in visitor.reads("a")
    assert visitor.pitches() == []


def test_words_out_to_the_end_through_a_restart_with_a_key_held(serve, visit):
    server = serve("--board", "starter")
    visitor = visit(server.url)
    page = visitor.page
    assert page.locator(".dial, .led").count() == 0
    for keys in ("w\n\n", "\n", "\n"):
        visitor.type(keys)
    visitor.click("dice", "red", "2")  # a FREE LETTER
    visitor.click("a", "ENTER")
    visitor.click("a", "ENTER")
    before = visitor.reads("b")

    page.keyboard.down("q")
    visitor.tray("b").locator(".down").wait_for()
    server.stop()
    page.get_by_text("No connection").wait_for()
    assert page.locator(".down").count() == 0
    server = serve("--board", "starter", "--port", str(server.port))
    page.keyboard.up("q")
    visitor.settle()
    assert not page.get_by_text("No connection").is_visible()
    assert "PLAYER 2: YOUR TURN" in before and visitor.reads("b") == before

    for _ in range(8):
        if server.status()["phase"] != "over":
            visitor.type("72\n")
            visitor.type("\n")
    status = server.status()
    assert (status["game"], status["phase"]) == ("wordsout", "over")
    assert re.search(r"(?i)win", visitor.reads("ab"[status["winner"]]))


def test_a_seat_on_a_phone_is_played_by_touch_and_screen_reader(serve, visit):
    server = serve()
    visitor = visit(server.url + "seat/b", **PHONE)
    page = visitor.page
    assert page.locator("canvas").count() == 1
    assert page.get_by_role("button", name="Workbench").count() == 0
    visitor.key("b", "H").tap()
    visitor.settle()
    assert "PLAY AGAINST" in visitor.painted("b")
    page.get_by_role("button", name="Enter").dispatch_event("click")
    visitor.settle()
    assert "HOW MANY LETTERS?" in visitor.reads("b")

    for view in ("Seat B", "Table"):
        page.get_by_role("link", name=view).tap()
        page.locator("[aria-current]", has_text=view).wait_for()
        visitor.settle()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert visitor.key("b", "A").bounding_box()["width"] >= 30


def test_every_key_has_a_label_and_a_shortcut_that_closes_its_switch(serve, visit):
    visitor = visit(serve().url)
    page = visitor.page
    keys = page.locator(".key").evaluate_all(
        """keys => keys.map(key => [key.parentNode.dataset.panel, key.dataset.key,
            key.ariaLabel, key.ariaKeyShortcuts, key.innerText])"""
    )
    assert len(keys) == 2 * 32 + 12
    for panel, name, label, shortcut, cap in keys:
        assert label.upper() == name.upper()
        assert name.upper() in cap.upper() or name in ("LEFT", "RIGHT")
        if panel == "dice" or (panel == "a" and (len(name) > 1 or name == "Q")):
            page.keyboard.down(shortcut)
            page.wait_for_selector(f'[data-panel="{panel}"] [data-key="{name}"].down')
            page.keyboard.up(shortcut)


def test_the_workbench_by_keyboard_alone_and_text_stays_text(serve, visit, tmp_path):
    config = tmp_path / "<img src=x>"
    config.mkdir()
    (config / "wordsout.toml").write_text('"<b>bold</b>" = 1')
    visitor = visit(serve("--config-dir", str(config)).url)
    page = visitor.page
    visitor.press(*["Tab"] * 7, "Enter")
    visitor.wait_for("<b>bold</b>", within=".log")
    assert page.locator(".log *").count() == 0

    visitor.press("Tab", "Tab", "Space")  # past the heading, to the first fault
    visitor.wait_for("1 fault", within="#open-workbench")
    visitor.wait_for("unplugged", within='.tray[data-tray="b"] [aria-live]')
    assert visitor.reads("a") == "Tray A: dark"
    visitor.press("Tab", "Tab", "Enter")
    visitor.wait_for("WORDTRAY", within='.tray[data-tray="a"] [aria-live]')

    visitor.wait_for("a.expander", within=".traffic")
    assert page.locator(".pins [data-level]").count() == 28
    visitor.press("Escape")
    assert not page.locator("#workbench").is_visible()
    visitor.type("h\n")  # a board key takes the focus back from the drawer's button
    assert "HOW MANY LETTERS?" in visitor.reads("a")
