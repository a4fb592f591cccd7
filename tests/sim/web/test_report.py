"""The report on each child's spelling, on the page."""

from pathlib import Path

from tests.firmware.players.naming import sit_down
from wordtray_sim import Table


def test_the_report_shows_what_a_child_wrote_and_offers_it_as_csv(serve, visit, state):
    (state / "words").mkdir(parents=True)
    (state / "words/<b>week.txt").write_text("friend\n")
    with Table(state, config_dir=state) as table:
        sit_down(table.a, "ANA")
        table.a.press("S", "ENTER", "ENTER", "ENTER", "ENTER", *"FREIND", "ENTER")
        assert table.status()["prompt"] == "copy"

    page = visit(serve().url).page
    page.click("#open-report")
    sheet = page.frame_locator("iframe").locator("body")
    sheet.get_by_text("freind").wait_for()
    assert "ANA" in sheet.inner_text() and "<b>week" in sheet.inner_text()
    with page.expect_download() as download:
        page.click(".csv")
    rows = Path(download.value.path()).read_text("utf-8-sig").lower().splitlines()
    assert len(rows) == 2 and all(it in rows[1] for it in ("ana", "friend", "freind"))


def test_a_board_without_players_has_no_report(serve, visit):
    page = visit(serve().url).page
    page.click("#open-report")
    page.locator("dialog[open] .none").wait_for()
    assert not page.locator("iframe").is_visible()
