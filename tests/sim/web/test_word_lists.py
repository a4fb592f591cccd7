"""Adding, reviewing and managing word lists on the page."""

import http.client
import json
from urllib.parse import urlencode

import pytest

from tests.sim.web.visiting import PATIENCE_S, Server
from wordtray_hw.files.text import MAX_BYTES

DROP = """([name, text, repeats]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text.repeat(repeats)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("state")) as running:
        yield running


def post(server, name, content, headers=()):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_S)
    try:
        connection.request("POST", f"/words?{urlencode({'name': name})}", content, dict(headers))
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


def stored(server):
    return set(server.state.glob("words/*")) | set(server.state.rglob(".new-*"))


def row(page, word):
    return page.locator(".rows li").filter(has=page.get_by_text(word, exact=True))


def test_a_dropped_list_is_reviewed_and_its_text_stays_text(serve, visit, state):
    visitor = visit(serve().url)
    page, name = visitor.page, "<img src=x>.txt"
    page.evaluate(DROP, [name, "planet\nrecieve\n<b>7</b>\n", 1])
    visitor.wait_for("In: 2 · Out: 1 · In all: 3", within=".counts")
    assert page.locator(".rows b").all_inner_texts() == ["recieve", "<b>7</b>", "planet"]
    assert page.locator(".title").input_value() == "<img src=x>"
    assert page.locator(".review :is(img, b b)").count() == 0

    row(page, "recieve").get_by_role("button", name="→ receive").click()
    row(page, "receive").wait_for()
    row(page, "planet").get_by_role("checkbox").click()
    visitor.wait_for("In: 1 · Out: 2", within=".counts")
    row(page, "receive").get_by_role("checkbox").click()
    page.get_by_text("A list keeps at least one word.").wait_for()
    visitor.use("Close")
    visitor.type("s\n\n\n")
    assert "receive" in visitor.reads("a")


def test_a_name_that_is_taken_or_a_huge_file_loses_nothing(serve, visit, state):
    visitor = visit(serve().url)
    page = visitor.page
    page.evaluate(DROP, ["week.txt", "planet\nbeautiful\n", 1])
    visitor.wait_for("2 words · 1 for Hangman", within=".gives")
    page.evaluate(DROP, ["week.txt", "garden\n", 1])
    page.get_by_text("another list of this name").wait_for()
    assert "planet" in (state / "words/week.txt").read_text()
    visitor.use("Replace it")
    row(page, "garden").wait_for()
    page.evaluate(DROP, ["huge.txt", "a", MAX_BYTES + 1])
    visitor.wait_for("5 MB at most", within=".refused")


def test_a_pasted_list_is_added_to_renamed_used_and_removed(serve, visit):
    visitor = visit(serve().url, permissions=["clipboard-read", "clipboard-write"])
    page = visitor.page
    page.evaluate("navigator.clipboard.writeText('cat\\ndog\\nhen')")
    page.keyboard.press("Control+V")
    page.wait_for_selector("[name=name]:focus")
    page.keyboard.type("Week 1\n")
    visitor.wait_for("3 words", within=".gives")
    page.get_by_label("Another word").press_sequentially("fox\n")
    visitor.wait_for("4 words", within=".gives")
    page.get_by_label("Name of the list").fill("Farm")
    with page.expect_response("**/lists?*"):
        visitor.use("Rename")
    with page.expect_response("**/lists?*"):
        page.get_by_label("Use it in all games").check()
    visitor.use("Close")
    assert "WORDTRAY" in visitor.reads("a")  # none of those keys was the board's
    visitor.press(*["ArrowRight"] * 3, "Enter", *["ArrowRight"] * 4)
    visitor.wait_for("Farm", within='.tray[data-tray="a"] [aria-live]')

    page.click("#open-lists")
    page.locator(".own").get_by_role("button", name="Farm").click()
    page.get_by_role("button", name="Remove", exact=True).click()
    visitor.use("Yes, remove it")
    page.get_by_text("No list of your own yet.").wait_for()


def test_a_years_plan_becomes_a_list_for_each_week(serve, visit):
    visitor = visit(serve().url)
    visitor.page.evaluate(DROP, ["plan.csv", "Week 1,Week 2\ncat,sun\ndog,moon\nhen,star\n", 1])
    visitor.use("Make 2 lists")
    visitor.wait_for("Week 2", within=".own")
    assert visitor.page.locator(".own button").count() == 2


def test_a_file_is_kept_byte_for_byte_and_may_be_sent_twice(server):
    content = "café\r\nnaïve\r\n".encode("utf-16")
    for _time in range(2):
        status, answer = post(server, "Año 3.CSV", content)
        assert (status, json.loads(answer)["summary"][0]) == (200, "2 words")
    assert (server.state / "words" / "Año 3.CSV").read_bytes() == content


@pytest.mark.parametrize(
    ("name", "content", "status", "words"),
    [
        *(
            (name, b"cat", 400, "This name will not do")
            for name in ("", "../up.txt", "a\\b.txt", ".hidden.txt", "a\nb.txt", "a" * 60 + ".txt")
        ),
        ("week.docx", b"PK\3\4", 422, "damaged, or has a password"),
        ("week.txt", b"PK\3\4\0\0\0\1\0", 422, "Save it as .docx, .xlsx or .txt"),
        ("week.txt", b"", 422, "no words to play"),
    ],
)
def test_what_is_no_list_is_refused_with_the_cure_and_leaves_nothing(
    server, name, content, status, words
):
    before = stored(server)
    answer = post(server, name, content)
    assert answer[0] == status and words in answer[1]
    assert stored(server) == before


def test_a_list_past_the_limit_is_refused_before_it_has_been_sent(server):
    status, answer = post(server, "huge.txt", None, {"Content-Length": str(MAX_BYTES + 1)})
    assert status == 413 and "over 5 MB" in answer


def test_another_sites_page_cannot_add_a_list(server):
    assert post(server, "theirs.txt", b"cat", {"Origin": "null"})[0] == 403
