"""Taking hold of a real board, for any command that needs one."""

import argparse
import contextlib
import os
from collections.abc import Iterator

from wordtray.cli.arguments import folders_of
from wordtray.storage.config_files import Config
from wordtray.system.event_loop import offload_to_thread
from wordtray.system.lock import board_lock
from wordtray.system.services import Services
from wordtray.system.usb_stick import UsbStick
from wordtray_hw.runtime import pi


@contextlib.contextmanager
def real_board(arguments: argparse.Namespace) -> Iterator[tuple[Services, Config]]:
    pi.require_pi()
    folders = folders_of(arguments)
    folders.create()
    with board_lock(folders.runtime):
        config = Config(folders, arguments.board)
        # lgpio makes its pipes in the working directory. There is no going back: after sudo,
        # the service's user may not enter the folder that it came from.
        os.chdir(folders.runtime)
        connections = pi.connect(arguments.gpio)
        try:
            yield Services(connections, offload_to_thread, stick=UsbStick()), config
        finally:
            connections.pins.close()
