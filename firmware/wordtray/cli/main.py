"""The `wordtray` command. Each handler imports what it needs, so that `status` answers at once."""

import argparse
import contextlib
import json
import os
from collections.abc import Sequence
from pathlib import Path

from wordtray.cli.arguments import CommandLine, folders_of
from wordtray.maintenance.selftest.names import add_self_test_options
from wordtray.system import status_file
from wordtray.system.languages import LANGUAGES

GPIO_LIBRARIES = ("gpiod", "lgpio", "rpigpio")


def main(argv: Sequence[str] | None = None) -> int:
    line = CommandLine("wordtray", "Word games on a Raspberry Pi tabletop board.")
    on_hardware = [line.add("run", _run, "play on the board until stopped")]
    places = ("--state-dir", "--runtime-dir")
    on_hardware[0].add_argument("--verbose", action="store_true", help="log each failed transfer")
    show = line.add("status", _status, "say what the running board is doing", places)
    show.add_argument("--json", action="store_true", help="for scripts")
    check = line.add("check", _check, "check the config files, touching no hardware")
    check.add_argument(
        "--language", choices=LANGUAGES, default="en", help="read word lists as this language"
    )
    for name, handler, summary in (
        ("backup", _backup, "save games, lists, players, settings and calibration in one file"),
        ("restore", _restore, "bring back a backup, while the board is not running"),
    ):
        line.add(name, handler, summary, places).add_argument("file", type=Path, metavar="FILE")
    self_test = line.add("selftest", _self_test, "test every part, and name the wire that is wrong")
    add_self_test_options(self_test)
    on_hardware += [self_test, line.add("calibrate", _calibrate, "measure the dials, and set 11")]
    on_hardware.append(line.add("coils-off", _coils_off, "switch both motors off"))
    for command in on_hardware:
        command.add_argument(
            "--gpio",
            type=_gpio_library,
            default=os.environ.get("WORDTRAY_GPIO") or GPIO_LIBRARIES[0],
            metavar="|".join(GPIO_LIBRARIES),
            help="the GPIO library (default: $WORDTRAY_GPIO, else gpiod)",
        )
    return line.run(argv)


def _gpio_library(name: str) -> str:
    """Check a library's name. `choices` would let a wrong $WORDTRAY_GPIO through."""
    if name not in GPIO_LIBRARIES:
        raise argparse.ArgumentTypeError(f'"{name}" is not one of: {", ".join(GPIO_LIBRARIES)}')
    return name


def _run(arguments: argparse.Namespace) -> None:
    if arguments.verbose:
        import logging

        logging.getLogger("wordtray").setLevel(logging.DEBUG)
    try:
        from wordtray.cli.hardware import real_board
        from wordtray.daemon.service import run_daemon

        with real_board(arguments) as (services, config):
            run_daemon(services, config)
    except Exception as error:
        from wordtray.cli.failure import report_error

        report_error(arguments, error)
        raise


def _status(arguments: argparse.Namespace) -> None:
    snapshot = status_file.read_status(folders_of(arguments).runtime)
    print(json.dumps(snapshot) if arguments.json else "\n".join(status_file.describe(snapshot)))


def _check(arguments: argparse.Namespace) -> None:
    from wordtray.cli.check import check

    check(folders_of(arguments), arguments.board, arguments.language)


def _backup(arguments: argparse.Namespace) -> None:
    from wordtray.cli.backup import back_up

    back_up(folders_of(arguments), arguments.file)


def _restore(arguments: argparse.Namespace) -> None:
    from wordtray.cli.backup import restore

    restore(folders_of(arguments), arguments.file)


def _self_test(arguments: argparse.Namespace) -> int:
    from wordtray.cli.hardware import real_board
    from wordtray.cli.selftest import print_report, self_test
    from wordtray.cli.terminal import ProcessTerminal, run_until_interrupted

    with real_board(arguments) as (services, config):
        work = self_test(services, config, ProcessTerminal(), arguments.only)
        return print_report(run_until_interrupted(work), arguments.json)


def _calibrate(arguments: argparse.Namespace) -> int:
    from wordtray.cli.calibrate import calibrate
    from wordtray.cli.hardware import real_board
    from wordtray.cli.terminal import ProcessTerminal, run_until_interrupted

    with real_board(arguments) as (services, config):
        return run_until_interrupted(calibrate(services, config, ProcessTerminal()))


def _coils_off(arguments: argparse.Namespace) -> None:
    from wordtray.cli.failure import report_killing
    from wordtray.cli.hardware import real_board
    from wordtray_hw.drivers.stepper import Motor
    from wordtray_hw.errors import PinTakenError

    with real_board(arguments, detect=False) as (services, config):  # the bus may be what failed
        for tray in config.board.trays.values():
            for pin in tray.dial.pins if tray.dial else ():
                with contextlib.suppress(PinTakenError):  # then the daemon never had it either
                    Motor([pin], services.connections.pins).release()
    report_killing(arguments)  # systemd runs this command after every end of the daemon
