"""A Unix socket that presses, reads and breaks the parts of a circuit in real time.

It takes one JSON object a line, and answers each with one.
"""

import asyncio
import contextlib
import json
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from wordtray_hw.errors import UserError
from wordtray_hw.keys import PANEL_KEYS, TRAYS
from wordtray_sim.bench.bench import Bench
from wordtray_sim.bench.breadboard import Breadboard
from wordtray_sim.bench.faults import Faults
from wordtray_sim.bench.part_faults import PartFaults
from wordtray_sim.models.errors import MisuseError
from wordtray_sim.table.controls import DialView, TrayOledView
from wordtray_sim.table.parts import Parts

LONGEST_REQUEST_BYTES = 4096
NAP_S = 0.010
LONGEST_TURN_DEGREES = 3600
USAGE = (
    'send {"press": PART, "keys": [...]}, {"look": PART} or {"status": true}; '
    'or "hold", "release", "turn", "inject", "repair" or "parts"'
)


class Program(Protocol):
    """What runs on the board."""

    async def notice_key(self) -> None:
        """Wait until it has had the time to see a key go down, or come up."""

    async def rest(self) -> None: ...

    def status(self) -> dict[str, Any]:
        """Return its status. Raises ValueError if it has none."""


@contextlib.contextmanager
def claim_socket(path: Path | None) -> Iterator[socket.socket | None]:
    """Listen on a socket, in place of one that a dead simulator left but not of one in use."""
    if path is None:
        yield None
        return
    with socket.socket(socket.AF_UNIX) as listener:
        try:
            if path.is_socket():
                with socket.socket(socket.AF_UNIX) as probe:
                    if probe.connect_ex(str(path)) == 0:
                        raise UserError(f"cannot listen on {path}: another program listens there")
                path.unlink()
            listener.bind(str(path))
            path.chmod(0o600)  # it shows both players' secrets
            listener.listen()
        except OSError as error:
            raise UserError(f"cannot listen on {path}: {error.strerror or error}") from None
        try:
            yield listener
        finally:
            path.unlink(missing_ok=True)


class Remote:
    def __init__(
        self, bench: Breadboard, program: Program, faults: PartFaults | None = None
    ) -> None:
        self._board = bench if isinstance(bench, Bench) else None
        self._parts = Parts(bench)
        self._faults = faults or (Faults(self._board) if self._board else PartFaults(bench))
        self._program = program

    @contextlib.asynccontextmanager
    async def serving(self, listener: socket.socket | None) -> AsyncIterator[None]:
        with contextlib.ExitStack() as stack:
            if listener:
                server = await asyncio.start_unix_server(
                    self._converse, sock=listener, limit=LONGEST_REQUEST_BYTES
                )
                stack.callback(server.close)
            yield

    async def press(self, name: str, keys: list[str]) -> None:
        fingers = [self._finger(name, key) for key in keys]
        await self._program.rest()
        for finger in fingers:
            for down in (True, False):
                finger(down)
                await self._program.notice_key()
            await self._program.rest()

    def look(self, name: str) -> dict[str, Any]:
        if self._board is None or name not in TRAYS:
            return dict(self._parts[name].looks())
        oled, motor = TrayOledView(self._board.oleds[name]).looks(), self._board.motors.get(name)
        stage = DialView(motor).stage if motor else None
        return {"text": oled["text"], "pixels": oled["pixels"], "stage": stage}

    async def _set_key(self, name: str, key: str, *, down: bool) -> None:
        self._finger(name, key)(down)
        await self._program.notice_key()

    def _finger(self, name: str, key: str) -> Callable[[bool], None]:
        """Return a function that puts a key down or lets it up, of a board's panel or a part."""
        if self._board and name in PANEL_KEYS:
            self._board.require_key(name, key)
            return partial(self._board.set_key, name, key)
        keypad = self._parts.keypad(name)
        keypad.switch(key)
        return lambda down: keypad.hold(key) if down else keypad.release(key)

    async def _answer(self, request: object) -> dict[str, Any]:
        match request:
            case {"press": str(name), "keys": list(keys)}:
                await self.press(name, [str(key) for key in keys])
            case {"press": str(name), **rest} if not rest:
                await self.press(name, [""])
            case {"hold": str(name), **rest}:
                await self._set_key(name, str(rest.get("key", "")), down=True)
            case {"release": str(name), **rest}:
                await self._set_key(name, str(rest.get("key", "")), down=False)
            case {"look": str(name)}:
                return self.look(name)
            case {"turn": str(name), "degrees": int(degrees) | float(degrees)}:
                if not abs(degrees) <= LONGEST_TURN_DEGREES:
                    raise ValueError(f"a hand turns by {LONGEST_TURN_DEGREES} degrees at most")
                self._parts.turn(name, degrees)
            case {"inject": str(name), "fault": str(fault)}:
                self._faults.inject(name, fault)
            case {"repair": str(name)}:
                self._faults.repair(name)
            case {"parts": True}:
                return {"parts": {name: view.looks()["type"] for name, view in self._parts.items()}}
            case {"status": True}:
                return self._program.status()
            case _:
                raise ValueError(USAGE)
        return {"ok": True}

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while not reader.at_eof():
                try:
                    line = await reader.readline()
                    reply = await self._answer(json.loads(line)) if line.strip() else None
                except (ValueError, RecursionError) as error:
                    reply = {"error": str(error)}
                except MisuseError as error:  # the press did harm, which stops the program
                    reply = {"error": str(error)}
                    context = {"message": "a request on the socket", "exception": error}
                    asyncio.get_running_loop().call_exception_handler(context)
                if reply is not None:
                    writer.write(json.dumps(reply).encode() + b"\n")
                    await writer.drain()
        except (ConnectionError, asyncio.CancelledError):
            pass  # the client left, or the daemon stops
        finally:
            writer.close()
