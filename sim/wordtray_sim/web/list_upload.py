"""`POST /words`: a file from the page is read as the board would read it, and kept in words/."""

import asyncio
import filecmp
import tempfile
from pathlib import Path

from aiohttp import web

from wordtray.engine.lists.messages import summary_lines
from wordtray.ui.language import translate
from wordtray.words.account import describe_list
from wordtray.words.finding import Cause, ListError, find_lists
from wordtray.words.library import Library
from wordtray.words.summary import summarise
from wordtray_hw.files.text import MAX_BYTES
from wordtray_sim.web.live_board import LiveBoard
from wordtray_sim.web.refusals import RefusedError

LONGEST_NAME_CHARACTERS = 60  # so that it fits a file system's 255 bytes in any script


async def add_file(live: LiveBoard, request: web.Request) -> web.Response:
    """Keep the request's body under its `name`. This works with the board off, too."""
    name, content = await read_file(request)
    path = live.rig.folders.config[0] / "words" / name
    replace = "replace" in request.query
    library = live.engine.lists if live.engine else None
    if library and not library.file(name) and not replace:
        if _is_listed(library, name):  # its corrections would be lost
            return web.json_response({"exists": True}, status=409)
        replace = True  # what is in words/ under this name was removed from the board
    try:
        language = live.settings.language
        answer = await asyncio.to_thread(_check_and_keep, path, content, language, replace)
    except FileExistsError:
        return web.json_response({"exists": True}, status=409)
    except OSError as error:
        raise RefusedError(
            507, "The board cannot save it: {reason}.", reason=error.strerror
        ) from None
    if live.engine:
        async with live.changing() as engine:
            engine.lists.file_added(name)
    return web.json_response(answer)


async def read_file(request: web.Request) -> tuple[str, bytes]:
    """Return the name and the content of the file that a request brings."""
    name = request.query.get("name", "")
    if not _is_plain(name):
        raise RefusedError(
            400,
            "This name will not do. Use up to {length} characters, no slash, and no dot in front.",
            length=LONGEST_NAME_CHARACTERS,
        )
    if (request.content_length or 0) > MAX_BYTES:
        raise ListError(name, "too big", Cause.TOO_BIG)
    return name, await request.read()


def _is_listed(library: Library, list_id: str) -> bool:
    return any(info.id == list_id for info in library.own())


def _is_plain(name: str) -> bool:
    fits = 0 < len(name) <= LONGEST_NAME_CHARACTERS
    return fits and name.isprintable() and not (name.startswith((".", "~$")) or {*name} & {*"/\\"})


def _check_and_keep(path: Path, content: bytes, language: str, replace: bool) -> dict[str, object]:
    """Write the file and return what it gives. A file that is refused leaves nothing behind."""
    with tempfile.TemporaryDirectory(prefix=".new-", dir=path.parent.parent) as scratch:
        draft = Path(scratch, path.parent.name, path.name)
        draft.parent.mkdir()
        draft.write_bytes(content)
        if not find_lists(Path(scratch)):
            raise ListError(draft, "the board would pass it over", Cause.NOT_TEXT)
        summary = [translate(line, language) for line in summary_lines(summarise(draft, language))]
        details = describe_list(draft, language)
        if path.exists() and not replace and not filecmp.cmp(draft, path, shallow=False):
            raise FileExistsError(path)
        if not path.parent.exists():
            path.parent.mkdir()
        draft.replace(path)
    return {"summary": summary, "details": details}
