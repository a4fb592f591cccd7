"""Taking hold of a real board, for any command that needs one."""

import argparse
import contextlib
import os
from collections.abc import Iterator
from functools import partial

from wordtray.cli.arguments import folders_of
from wordtray.storage.config_files import Config
from wordtray.system.lock import board_lock
from wordtray.system.services import Services
from wordtray.system.threads import offload_to_thread
from wordtray.system.usb_stick import UsbStick
from wordtray_hw.board.loader import board_file
from wordtray_hw.board.model import Board
from wordtray_hw.runtime import pi
from wordtray_hw.runtime.detection import detect_board


@contextlib.contextmanager
def real_board(
    arguments: argparse.Namespace, detect: bool = True
) -> Iterator[tuple[Services, Config]]:
    """Lock the board, open its pins and, unless a file describes it, find which board it is."""
    pi.require_pi()
    folders = folders_of(arguments)
    folders.create()
    with board_lock(folders.runtime):
        arguments.board = arguments.board and board_file(arguments.board).absolute()
        # lgpio makes its pipes in the working directory. There is no going back: after sudo,
        # the service's user may not enter the folder that it came from.
        os.chdir(folders.runtime)
        connections = pi.connect(arguments.gpio)
        try:
            sense = partial(detect_board, connections) if detect else None
            config = Config(folders, arguments.board, sense)
            yield Services(connections, offload_to_thread, stick=UsbStick()), config
        finally:
            connections.pins.close()


def found_board() -> Board:
    """Return the board that `wordtray run` will play on, for the scripts that set up its bus."""
    places = dict.fromkeys(("board", "config_dir", "state_dir", "runtime_dir"))
    with real_board(argparse.Namespace(gpio="gpiod", **places)) as (_services, config):
        return config.board
