"""Keeps other web sites out. Any of them can make a visitor's browser call this port."""

import re
from ipaddress import ip_address

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[0-9a-z._-]+))(?::[0-9]{1,5})?")


def refuse_strangers(own_name: str) -> Middleware:
    @web.middleware
    async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "").lower()
        reached_at = request.get_extra_info("sockname", ("",))[0]
        if not _is_ours(host, {"localhost", own_name.lower(), reached_at}):
            raise web.HTTPForbidden(text="This board does not answer to that host name.\n")
        if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}":
            raise web.HTTPForbidden(text="This board takes requests from its own pages only.\n")
        return await handler(request)

    return middleware


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)


def _is_ours(host: str, names: set[str]) -> bool:
    """Return whether the host is this server, on any port. Another name may be a stranger's."""
    match = _HOST.fullmatch(host)
    if match is None:
        return False
    name = match["v6"] or match["name"]
    try:
        return name in names or ip_address(name).is_loopback
    except ValueError:
        return False
