"""Take the port and serve a board: the daemon's, or a bench that another program drives."""

import asyncio
import contextlib
import errno
import os
import secrets
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import AsyncIterator, Callable, Iterator
from ipaddress import ip_address
from pathlib import Path
from typing import TextIO

from aiohttp import web

from wordtray.system.lock import is_locked
from wordtray.system.paths import Folders
from wordtray_hw.errors import UserError
from wordtray_sim.bench.bench import Bench
from wordtray_sim.bench.breadboard import Breadboard
from wordtray_sim.bench.faults import Faults
from wordtray_sim.table.rig import Rig
from wordtray_sim.web.circuit_page import CircuitPage
from wordtray_sim.web.live_bench import FRAME_S, LiveBench
from wordtray_sim.web.live_board import LiveBoard
from wordtray_sim.web.server import make_app

SHUTDOWN_S = 1.0
BROWSER_START_S = 20.0  # a short program would be over before its page had opened
LAST_LOOK_S = 0.250  # for the last pixels to be read and sent


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError: a name that IDNA cannot encode
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise UserError(
                f"port {port} is in use, perhaps by another wordtray-sim; choose one with --port"
            ) from None
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise UserError(f"cannot listen on {host}, port {port}: {reason}") from None


@contextlib.contextmanager
def switch_on(
    state: Path, config: Path | None, board: str | None, seed: int | None
) -> Iterator[Rig]:
    seed = secrets.randbits(64) if seed is None else seed
    Folders(state, state, ()).create()
    config = config or state  # lists that are added on the page need a words/ folder
    with Rig(state, config, board, seed, boot=False, raise_game_errors=False) as rig:
        with contextlib.suppress(OSError):  # the daemon names what is wrong with the folder
            if is_locked(rig.folders.runtime):
                raise UserError(
                    f"another board is running on {state}; stop it, or give this one a --state-dir"
                )
        rig.start_daemon()
        yield rig


def serve(rig: Rig, listener: socket.socket, host: str, open_browser: bool) -> None:
    asyncio.run(_serve(rig, listener, host, open_browser))


@contextlib.asynccontextmanager
async def serve_bench(
    bench: Bench,
    host: str,
    port: int,
    *,
    open_browser: bool,
    faults: Faults | None = None,
    has_ended: Callable[[], bool] = lambda: False,
) -> AsyncIterator[str]:
    """Show a board on a real clock for as long as the block lasts, and yield the page's URL."""
    live = LiveBench(bench, faults or Faults(bench))
    app = make_app(live, host)
    async with _showing(app, host, port, open_browser, lambda: live.on_frame or has_ended()) as url:
        yield url


def serve_circuit(
    breadboard: Breadboard,
    title: str,
    host: str,
    port: int,
    *,
    open_browser: bool,
    has_ended: Callable[[], bool],
) -> contextlib.AbstractAsyncContextManager[str]:
    """Show any circuit on a real clock for as long as the block lasts, and give the page's URL."""
    page = CircuitPage(breadboard, title)
    return _showing(page.app(host), host, port, open_browser, lambda: page.sockets or has_ended())


@contextlib.asynccontextmanager
async def _showing(
    app: web.Application, host: str, port: int, open_browser: bool, may_begin: Callable[[], object]
) -> AsyncIterator[str]:
    """Serve a page beside another program, to which stdout is left."""
    with listen(host, port) as listener:
        async with _serving(app, listener):
            url = _announce(listener, "", sys.stderr, open_browser)
            give_up = time.monotonic() + BROWSER_START_S * (open_browser and _has_desktop())
            while not may_begin() and time.monotonic() < give_up:
                await asyncio.sleep(FRAME_S)
            yield url
            await asyncio.sleep(LAST_LOOK_S)


async def _serve(rig: Rig, listener: socket.socket, host: str, open_browser: bool) -> None:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):  # Windows' loop has no add_signal_handler
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with _serving(make_app(LiveBoard(rig), host), listener):
        _announce(listener, " (Ctrl+C stops it; the game is kept)", sys.stdout, open_browser)
        await stop.wait()


@contextlib.asynccontextmanager
async def _serving(app: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_S)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()


def _announce(listener: socket.socket, remark: str, stream: TextIO, open_browser: bool) -> str:
    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    if address.is_unspecified:
        host = "::1" if address.version == 6 else "127.0.0.1"
    url = f"http://[{host}]:{port}/" if address.version == 6 else f"http://{host}:{port}/"
    print(f"The board is at {url}{remark}", file=stream, flush=True)
    if not address.is_loopback:
        warning = f"Whoever can reach port {port} can play, and see both trays."
        print(warning, file=stream, flush=True)
    if open_browser and _has_desktop():
        # Some browsers keep their caller waiting until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    return url


def _has_desktop() -> bool:
    """Return whether there is one, or `webbrowser` would start a text browser in the terminal."""
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("darwin", "win32") or any(os.environ.get(name) for name in hints)
