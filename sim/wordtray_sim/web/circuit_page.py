"""The page of any circuit: it shows each part plainly, and works the buttons."""

import asyncio
import contextlib
import json
from pathlib import Path
from typing import Any

from aiohttp import WSCloseCode, web

from wordtray_sim.bench.breadboard import Breadboard
from wordtray_sim.table.parts import OledView, Parts
from wordtray_sim.web import origin_check

STATIC = Path(__file__).with_name("circuit_static")
FRAME_S = 1 / 30
SHORTEST_PRESS_S = 0.100  # a click can be quicker than any finger on a real button
LONGEST_MESSAGE_BYTES = 512
HEARTBEAT_S = 4.0
LONGEST_TURN_DEGREES = 360


class CircuitPage:
    def __init__(self, breadboard: Breadboard, title: str) -> None:
        self.sockets: set[web.WebSocketResponse] = set()
        self._warner = breadboard.warner
        self._parts = Parts(breadboard)
        self._title = title

    def app(self, own_name: str) -> web.Application:
        app = web.Application(middlewares=[origin_check.refuse_strangers(own_name)])
        app.add_routes(
            [web.get("/", _page), web.get("/socket", self._socket), web.static("/static", STATIC)]
        )
        app.on_response_prepare.append(origin_check.add_headers)
        app.on_shutdown.append(self._close_sockets)
        return app

    async def _close_sockets(self, _app: web.Application) -> None:
        await asyncio.gather(*(it.close(code=WSCloseCode.GOING_AWAY) for it in self.sockets))

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=HEARTBEAT_S, max_msg_size=LONGEST_MESSAGE_BYTES, compress=False
        )
        await socket.prepare(request)
        self.sockets.add(socket)
        sender = asyncio.create_task(self._send_frames(socket))
        held: set[tuple[str, str]] = set()
        try:
            async for message in socket:
                try:
                    await self._obey(json.loads(message.data), held)
                except (ValueError, TypeError) as error:
                    await socket.send_json({"refused": str(error)})
                except AssertionError as error:  # the press did harm, which stops the program
                    context = {"message": "a press on the page", "exception": error}
                    asyncio.get_running_loop().call_exception_handler(context)
        finally:
            sender.cancel()
            self.sockets.discard(socket)
            for name, key in held:
                self._parts.keypad(name).release(key)
        return socket

    async def _obey(self, message: object, held: set[tuple[str, str]]) -> None:
        match message:
            case {"hold": str(name), "key": str(key)}:
                self._parts.keypad(name).hold(key)
                held.add((name, key))
            case {"release": str(name), "key": str(key)}:
                self._parts.keypad(name).release(key)
                held.discard((name, key))
            case {"turn": str(name), "degrees": int(degrees)} if (
                abs(degrees) <= LONGEST_TURN_DEGREES
            ):
                self._parts.turn(name, degrees)
            case _:
                raise ValueError("the circuit does not know this message")
        await asyncio.sleep(SHORTEST_PRESS_S)

    async def _send_frames(self, socket: web.WebSocketResponse) -> None:
        last = None
        with contextlib.suppress(ConnectionError):
            while True:
                if (frame := self._frame()) != last:
                    await socket.send_json(last := frame)
                await asyncio.sleep(FRAME_S)

    def _frame(self) -> dict[str, Any]:
        parts = [
            (name, view.looks(read=False) if isinstance(view, OledView) else view.looks())
            for name, view in self._parts.items()
        ]
        return {"title": self._title, "parts": parts, "warnings": [*self._warner.warnings.values()]}


async def _page(_request: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")
