"""The self-test and calibration commands on a simulated board, in virtual time."""

from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from wordtray.cli.guided import Terminal
from wordtray.storage.config_files import Config
from wordtray.system.services import Services
from wordtray_sim.table.rig import Rig

T = TypeVar("T")

LOOK_S = 0.25
LONGEST_S = 3600.0

Command = Callable[[Services, Config, Terminal], Coroutine[Any, Any, T]]


def run_command(rig: Rig, command: Command[T], terminal: Terminal) -> T:
    """Run a command on a rig, which must have power and no daemon: `Rig(boot=False)`."""
    boot = rig.current_boot
    assert boot and not rig.daemon
    config = Config(rig.folders)
    config.board, config.is_described = rig.bench.board, True
    task, give_up = boot.start(command(boot.services, config, terminal)), rig.now + LONGEST_S
    while not task.done():
        if rig.now > give_up:
            raise AssertionError(f"the command did not end in {LONGEST_S:.0f} s")
        rig.wait(LOOK_S)
    return task.result()
