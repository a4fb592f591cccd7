"""The pages, and the WebSocket behind each."""

import asyncio
import contextlib
import json
from collections.abc import AsyncIterator
from pathlib import Path

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from wordtray_hw.files.text import MAX_BYTES
from wordtray_hw.keys import TRAYS
from wordtray_sim.web import origin_check, refusals
from wordtray_sim.web.connection import Connection
from wordtray_sim.web.list_routes import ListRoutes
from wordtray_sim.web.live_bench import LiveBench
from wordtray_sim.web.live_board import LiveBoard
from wordtray_sim.web.report_routes import ReportRoutes

STATIC = Path(__file__).with_name("static")
LONGEST_MESSAGE_BYTES = 512
HEARTBEAT_S = 4.0  # a page that vanishes without a word loses its keys after 1.5 times this
PULSE_S = 2.0  # a page cannot see pings, so an idle board sends it an empty frame

LIVE = web.AppKey("live", LiveBench)
SOCKETS = web.AppKey("sockets", set[web.WebSocketResponse])


def make_app(live: LiveBench, own_name: str) -> web.Application:
    middlewares = [origin_check.refuse_strangers(own_name), refusals.as_json(live)]
    app = web.Application(middlewares=middlewares, client_max_size=MAX_BYTES + 1)
    app[LIVE], app[SOCKETS] = live, set()
    seat = f"/seat/{{seat:{'|'.join(TRAYS)}}}"
    app.add_routes(
        [
            web.get("/", _page),
            web.get(seat, _page),
            web.get("/socket", _socket),
            web.get(f"{seat}/socket", _socket),
            web.static("/static", STATIC),
        ]
    )
    if isinstance(live, LiveBoard):
        app.add_routes([*ListRoutes(live).routes(), *ReportRoutes(live).routes()])
    app.on_response_prepare.append(origin_check.add_headers)
    app.on_shutdown.append(_close_sockets)
    app.cleanup_ctx.append(_keep_time)
    return app


async def _keep_time(app: web.Application) -> AsyncIterator[None]:
    asyncio.get_running_loop().call_soon(app[LIVE].start)
    yield
    app[LIVE].stop()


async def _close_sockets(app: web.Application) -> None:
    await asyncio.gather(*(socket.close(code=WSCloseCode.GOING_AWAY) for socket in app[SOCKETS]))


async def _page(_request: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")


async def _socket(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(
        timeout=1, heartbeat=HEARTBEAT_S, max_msg_size=LONGEST_MESSAGE_BYTES, compress=False
    )
    await socket.prepare(request)
    live = request.app[LIVE]
    window = Connection(live, request.match_info.get("seat"))
    request.app[SOCKETS].add(socket)
    sender = asyncio.create_task(_send_frames(socket, live, window))
    try:
        with contextlib.suppress(ConnectionError):
            async for message in socket:
                if refusal := _take(window, message):
                    await socket.send_json({"refused": refusal})
                await asyncio.sleep(0)  # a flood of messages must not stop the board's clock
    finally:
        window.close()
        sender.cancel()
        request.app[SOCKETS].discard(socket)
    return socket


def _take(window: Connection, message: WSMessage) -> str | None:
    """Pass a message to its page's connection, and return the reason if it is refused."""
    if message.type is not WSMsgType.TEXT:
        return "send JSON, as text"
    try:
        window.obey(json.loads(message.data))
    except json.JSONDecodeError:
        return "that is not JSON"
    except ValueError as error:
        return str(error)
    return None


async def _send_frames(socket: web.WebSocketResponse, live: LiveBench, window: Connection) -> None:
    """Send what has changed, each frame. A slow page skips frames, so nothing queues up."""
    loop, frame = asyncio.get_running_loop(), asyncio.Event()
    live.on_frame.add(frame.set)
    try:
        with contextlib.suppress(ConnectionError):
            await socket.send_json({"layout": window.layout()})
            pulse_due = loop.time()
            while await frame.wait():
                frame.clear()
                if (changes := window.changes()) or loop.time() >= pulse_due:
                    pulse_due = loop.time() + PULSE_S
                    await socket.send_json({"show": changes})
    finally:
        live.on_frame.discard(frame.set)
