"""How a route says no: with a status, and a reason in the board's language."""

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from wordtray.engine.lists.messages import reason_and_cure
from wordtray.ui.language import translate
from wordtray.words.finding import Cause, ListError
from wordtray_sim.web.live_bench import LiveBench
from wordtray_sim.web.phrases import page_text

_STATUSES = {Cause.GONE: 404, Cause.TOO_BIG: 413, Cause.FULL: 507}


class RefusedError(Exception):
    """A request cannot be met. The reason is one of the page's phrases, in English."""

    def __init__(self, status: int, reason: str, /, **values: object) -> None:
        super().__init__(reason)
        self.status = status
        self.reason = reason
        self.values = values


def as_json(live: LiveBench) -> Middleware:
    """Return a middleware that answers a RefusedError or a ListError with {"refused": reason}."""

    @web.middleware
    async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except RefusedError as error:
            status = error.status
            reason = page_text(error.reason, live.settings.language, **error.values)
        except ListError as error:
            status = _STATUSES.get(error.cause, 422)
            reason = translate(reason_and_cure(error), live.settings.language)
        return web.json_response({"refused": reason}, status=status)

    return middleware
