"""No link in the manual is dead. Those to other sites are not followed."""

import os
import re
from urllib.parse import unquote

from tests.manual.pages import PAGES, ROOT, anchors, links, name_of


def exists_in_this_case(path):
    """Return whether it exists as it is spelt, as Windows forgives what GitHub does not."""
    return path == ROOT or (path.exists() and path.name in os.listdir(path.parent))  # noqa: PTH208


def targets(page):
    for link in links(page):
        if not re.match(r"https?:|mailto:", link):
            file, _, anchor = unquote(link).partition("#")
            yield link, ROOT / os.path.normpath(page.parent / file) if file else page, anchor


def test_every_link_leads_to_a_file_and_a_heading():
    dead = [
        f"{name_of(page)}: {link}"
        for page in PAGES
        for link, file, anchor in targets(page)
        if not exists_in_this_case(file) or (anchor and anchor not in anchors(file))
    ]
    assert not dead, "\n".join(dead)


def test_every_page_and_picture_can_be_reached_from_the_readme():
    reached, waiting = set(), [ROOT / "README.md"]
    while waiting:
        page = waiting.pop()
        new = {file for _, file, _ in targets(page)} - reached
        reached |= new
        waiting += [file for file in new if file in PAGES]
    files = [file for file in (ROOT / "docs").rglob("*") if file.is_file()]
    lost = [name_of(file) for file in files if file not in reached]
    assert not lost, "\n".join(lost)
