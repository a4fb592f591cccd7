"""What the `wordtray` and `wordtray-sim` command lines share."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from wordtray.system.paths import Folders
from wordtray.system.version import version
from wordtray_hw.errors import UserError

USER_ERROR_STATUS = 2
INTERRUPTED_STATUS = 130

Handler = Callable[[argparse.Namespace], int | None]

_PLACES: dict[str, dict[str, Any]] = {
    "--board": {"metavar": "FILE", "help": "a board.toml, or a stock board's name"},
    "--config-dir": {
        "metavar": "DIR",
        "type": Path,
        "help": "holds board.toml, wordsout.toml, words/",
    },
    "--state-dir": {
        "metavar": "DIR",
        "type": Path,
        "help": "keeps games, settings and calibration",
    },
    "--runtime-dir": {"metavar": "DIR", "type": Path, "help": "keeps the lock and the status"},
}
ALL_PLACES = tuple(_PLACES)


class _ShowVersion(argparse.Action):
    """Prints the version. argparse's own action would have it looked up at every start."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(f"{parser.prog.split()[0]} {version()}")
        parser.exit()


class CommandLine:
    def __init__(self, name: str, description: str) -> None:
        self.parser = argparse.ArgumentParser(prog=name, description=description)
        _add_version(self.parser)
        self._commands = self.parser.add_subparsers(metavar="COMMAND", required=True)

    def add(
        self, name: str, handler: Handler, summary: str, places: Sequence[str] = ALL_PLACES
    ) -> argparse.ArgumentParser:
        command = self._commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(handler=handler, board=None, config_dir=None)
        command.set_defaults(state_dir=None, runtime_dir=None)
        _add_version(command)
        for place in places:
            command.add_argument(place, **_PLACES[place])
        return command

    def run(self, argv: Sequence[str] | None) -> int:
        if isinstance(sys.stdout, io.TextIOWrapper):  # a word may hold what the terminal lacks
            sys.stdout.reconfigure(errors="replace")
        arguments = self.parser.parse_args(argv)
        try:
            return arguments.handler(arguments) or 0
        except UserError as error:
            print(f"{self.parser.prog}: {error}", file=sys.stderr)
            return USER_ERROR_STATUS
        except KeyboardInterrupt:
            return INTERRUPTED_STATUS
        except BrokenPipeError:  # as into `head`; Python would complain again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0


def folders_of(arguments: argparse.Namespace) -> Folders:
    return Folders.find(arguments.state_dir, arguments.runtime_dir, arguments.config_dir)


def _add_version(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
