"""The routes behind the page's report on each child's spelling."""

from dataclasses import asdict

from aiohttp import web

from wordtray.menus.players.reports import CSV_NAME, PAGE_NAME, report_files
from wordtray_sim.web.live_board import LiveBoard
from wordtray_sim.web.refusals import RefusedError

_HEADERS = {
    CSV_NAME: {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": f'attachment; filename="{CSV_NAME}"',
    },
    PAGE_NAME: {  # it carries its own style, runs nothing, and is framed by the table view
        "Content-Type": "text/html; charset=utf-8",
        "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; "
        "frame-ancestors 'self'",
    },
}


class ReportRoutes:
    def __init__(self, live: LiveBoard) -> None:
        self._live = live

    def routes(self) -> list[web.RouteDef]:
        files = [web.get(f"/{name}", self._file) for name in _HEADERS]
        return [web.get("/players", self._players), *files]

    async def _players(self, _request: web.Request) -> web.Response:
        players = self._live.running_engine().players.everyone()
        return web.json_response({"players": list(map(asdict, players))})

    async def _file(self, request: web.Request) -> web.Response:
        """Send the file that the board would write to a stick, for everyone or for one `player`."""
        files = report_files(self._live.running_engine(), request.query.get("player") or None)
        if not files:
            raise RefusedError(404, "There is no such player.")
        name = request.path.removeprefix("/")
        return web.Response(body=files[name], headers=_HEADERS[name])
