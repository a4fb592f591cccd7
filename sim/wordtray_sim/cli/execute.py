"""`wordtray-sim exec`: any program on a simulated circuit or board, in real time."""

import argparse
import asyncio
import contextlib
import socket
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from wordtray_hw.board.loader import load_board
from wordtray_hw.errors import UserError
from wordtray_sim.bench.bench import Bench
from wordtray_sim.bench.breadboard import Breadboard
from wordtray_sim.bench.circuit_file import load_circuit
from wordtray_sim.bench.faults import Faults
from wordtray_sim.bench.part_faults import PartFaults
from wordtray_sim.bench.trace import Trace
from wordtray_sim.cli.remote import NAP_S, Remote, claim_socket
from wordtray_sim.host.linux.kernel import Kernel
from wordtray_sim.host.linux.pi_models import PI_MODELS
from wordtray_sim.host.linux.process import Process
from wordtray_sim.models.clock import RealClock
from wordtray_sim.models.display import Display
from wordtray_sim.models.errors import MisuseError
from wordtray_sim.models.stepper import Stepper
from wordtray_sim.table.parts import PRESS_S
from wordtray_sim.web.command import require_aiohttp

# A key stays as it is until the program has been busy with the devices, within these times.
KEY_CALLS, KEY_SHORTEST_S, KEY_LONGEST_S = 60, 0.060, 0.500
QUIET_S, RESTLESS_S = 0.150, 3.0


def execute(arguments: argparse.Namespace) -> int:
    bench, faults = _build(arguments)
    if arguments.list_faults:
        print("\n".join(faults.names()))
        return 0
    command = arguments.command[arguments.command[:1] == ["--"] :]
    if not command:
        raise UserError("give a program to run, as in: wordtray-sim exec -- python my_script.py")
    if arguments.web:
        require_aiohttp()
    for name in arguments.fault:
        faults.inject_named(name)
    with claim_socket(arguments.socket) as listener, contextlib.ExitStack() as stack:
        if arguments.trace:
            stack.callback(Trace(bench, arguments.trace).close)
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wordtray-")))
        process = Process(command, _say)
        try:
            status = asyncio.run(_run(process, bench, faults, scratch, listener, arguments))
        except MisuseError as error:
            raise UserError(f"stopped, as a real board would not stand this: {error}") from None
    motors = bench.parts_of(Stepper)
    if isinstance(bench, Bench):
        motors = {f"motor {tray.upper()}": motor for tray, motor in bench.motors.items()}
    for name, motor in motors.items():
        if motor.lost_steps:
            _say(f"{name} lost {motor.lost_steps} half-steps in all")
        if motor.left_on:
            _say(f"{name} was left on, and gets hot")
    return status


def _say(line: str) -> None:
    with contextlib.suppress(OSError):
        print(f"wordtray-sim: {line}", file=sys.stderr, flush=True)


def _build(arguments: argparse.Namespace) -> tuple[Breadboard, PartFaults]:
    if arguments.circuit is None:
        board = Bench(load_board(arguments.board or "reference"), RealClock(), seed=1)
        bench: Breadboard = board
        faults: PartFaults = Faults(board)
    elif arguments.board:
        raise UserError("give --board or --circuit, not both")
    else:
        bench = Breadboard(load_circuit(arguments.circuit), RealClock(), seed=1)
        faults = PartFaults(bench)
    bench.warner.listener = _say
    bench.bus.stretch_timer = arguments.kernel == "raspberrypi"
    bench.set_power(True)
    return bench, faults


async def _run(
    process: Process,
    bench: Breadboard,
    faults: PartFaults,
    scratch: Path,
    listener: socket.socket | None,
    arguments: argparse.Namespace,
) -> int:
    async with contextlib.AsyncExitStack() as stack:
        kernel = Kernel(bench, PI_MODELS[arguments.pi], arguments.gpiochip, scratch)
        stack.callback(kernel.close)
        remote = Remote(bench, _Program(bench, kernel), faults)
        await stack.enter_async_context(remote.serving(listener))
        if arguments.web:
            from wordtray_sim.web.launch import serve_bench, serve_circuit

            address, opens = (arguments.host, arguments.port), not arguments.no_open
            page: contextlib.AbstractAsyncContextManager[str]
            if isinstance(bench, Bench) and isinstance(faults, Faults):
                page = serve_bench(
                    bench, *address, open_browser=opens, faults=faults, has_ended=process.has_ended
                )
            else:
                title = Path(arguments.circuit).name
                page = serve_circuit(
                    bench, title, *address, open_browser=opens, has_ended=process.has_ended
                )
            await stack.enter_async_context(page)
        return await process.run(kernel)


class _Program:
    """The program as the socket knows it: by what it does to the circuit."""

    def __init__(self, bench: Breadboard, kernel: Kernel) -> None:
        self._kernel = kernel
        # A maker's loop may well take a key twice that is held for longer than a finger would.
        self._longest_key_s = KEY_LONGEST_S if isinstance(bench, Bench) else PRESS_S
        self._oleds = [model for model in bench.parts.values() if isinstance(model, Display)]
        self._motors = bench.parts_of(Stepper).values()

    async def notice_key(self) -> None:
        give_up = time.monotonic() + self._longest_key_s
        enough = self._kernel.device_calls + KEY_CALLS
        await asyncio.sleep(KEY_SHORTEST_S)
        while self._kernel.device_calls < enough and time.monotonic() < give_up:
            await asyncio.sleep(NAP_S)

    async def rest(self) -> None:
        give_up, before = time.monotonic() + RESTLESS_S, None
        while (now := self._outputs()) != before and time.monotonic() < give_up:
            before = now
            await asyncio.sleep(QUIET_S)

    def status(self) -> dict[str, Any]:
        raise ValueError("the program has its own status; for wordtray, run: wordtray status")

    def _outputs(self) -> list[object]:
        pictures = [b"".join(oled.ram) for oled in self._oleds]
        return [*pictures, *(motor.energised_s for motor in self._motors)]
