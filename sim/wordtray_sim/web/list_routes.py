"""The routes behind the page's word lists: see, review, rename and remove them."""

import secrets
from functools import partial

from aiohttp import web

from wordtray.words.finding import Cause, ListError
from wordtray_sim.web.list_editor import ListEditor, remove_list
from wordtray_sim.web.list_upload import add_file, read_file
from wordtray_sim.web.live_board import LiveBoard
from wordtray_sim.web.refusals import RefusedError

MOST_OPEN_REVIEWS = 8


class ListRoutes:
    def __init__(self, live: LiveBoard) -> None:
        self._live = live
        self._editors: dict[str, ListEditor] = {}  # by token, the oldest first

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/words", partial(add_file, self._live)),
            web.get("/lists", self._lists),
            web.post("/lists", self._manage),
            web.post("/reviews", self._open),
            web.post("/reviews/{token}", self._edit),
        ]

    async def _lists(self, _request: web.Request) -> web.Response:
        engine = self._live.running_engine()
        library, settings = engine.lists, engine.settings
        return web.json_response(
            {
                "own": [info._asdict() for info in library.own()],
                "starters": [info._asdict() for info in library.starters(settings.language)],
                "inUse": settings.word_list,
            }
        )

    async def _manage(self, request: web.Request) -> web.Response:
        message, list_id = await _message(request), request.query.get("list", "")
        async with self._live.changing() as engine:
            library = engine.lists
            is_own = any(info.id == list_id for info in library.own())
            is_starter = any(it.id == list_id for it in library.starters(engine.settings.language))
            match message:
                case {"use": bool(use)} if is_own or is_starter:
                    engine.change_settings(word_list=list_id if use else "")
                case _ if not is_own:
                    raise ListError(list_id, "there is no such list", Cause.GONE)
                case {"name": str(name)} if name.strip():
                    library.rename(list_id, name)
                case {"remove": True}:
                    remove_list(engine, list_id)
                case _:
                    raise RefusedError(400, "The board does not know this request.")
        in_use = engine.settings.word_list == list_id
        return web.json_response({"name": library.name(list_id), "inUse": in_use})

    async def _open(self, request: web.Request) -> web.Response:
        """Open the review of a `list` on the board, or of the file that the request brings."""
        engine = self._live.running_engine()
        if list_id := request.query.get("list"):
            editor = await ListEditor.of_list(engine, list_id)
        else:
            editor = await ListEditor.of_file(*await read_file(request), engine.settings.language)
        token = secrets.token_hex(8)
        self._editors = dict([*self._editors.items(), (token, editor)][-MOST_OPEN_REVIEWS:])
        return await self._view(token, editor)

    async def _edit(self, request: web.Request) -> web.Response:
        message, token = await _message(request), request.match_info["token"]
        if not (editor := self._editors.get(token)):
            raise RefusedError(409, "This list was changed meanwhile. Here it is as it is now.")
        match message:
            case {"all": True}:
                editor.show_all()
                return await self._view(token, editor)
            case {"encoding": str(encoding)}:
                await editor.read_as(encoding)
        async with self._live.changing() as engine:
            editor.check_unchanged(engine)
            match message:
                case {"split": True}:
                    del self._editors[token]
                    return web.json_response({"made": editor.split(engine)})
                case {"encoding": str()}:
                    pass
                case _:
                    editor.change(message)
            editor.save(engine)
        return await self._view(token, editor)

    async def _view(self, token: str, editor: ListEditor) -> web.Response:
        return web.json_response({"token": token, **await editor.view(self._live.running_engine())})


async def _message(request: web.Request) -> object:
    try:
        return await request.json()
    except (ValueError, RecursionError):
        raise RefusedError(400, "The board does not know this request.") from None
