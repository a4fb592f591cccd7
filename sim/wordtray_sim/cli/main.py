"""The `wordtray-sim` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from wordtray.cli.arguments import CommandLine, folders_of
from wordtray_hw.errors import UserError
from wordtray_sim.cli import selftest
from wordtray_sim.host.linux.pi_models import PI_MODELS
from wordtray_sim.web import command as web

OWN_OPTIONS = ("-h", "--help", "--version")


def main(argv: Sequence[str] | None = None) -> int:
    line = CommandLine("wordtray-sim", "The real wordtray daemon on a simulated board.")
    places = ("--board", "--config-dir", "--state-dir")
    web.add_arguments(line.add("web", web.run, "play in a browser (the default)", places))
    demo = line.add("demo", _demo, "watch a whole game in the terminal", places)
    demo.add_argument("--game", choices=("hangman", "wordsout"), default="hangman")
    demo.add_argument("--seed", type=int, default=3, help="for the dice and the decks")
    demo.add_argument("--gif", type=Path, metavar="FILE", help="save it as an animation")
    run = line.add("run", _run, "run the daemon headless, in real time")
    run_any = line.add("exec", _exec, "run any program on a simulated Pi", ("--board",))
    _add_exec_arguments(run_any)
    for command in (run, run_any):
        command.add_argument(
            "--socket", type=Path, metavar="PATH", help="take keys on a Unix socket"
        )
    summary = "run the self-test on a board with faults of your choosing"
    selftest.add_arguments(line.add("selftest", selftest.run, summary, places))
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in OWN_OPTIONS):
        words.insert(0, "web")
    return line.run(words)


def _add_exec_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--circuit", metavar="FILE", help="your own parts, in place of a board")
    parser.add_argument("--web", action="store_true", help="show the parts in a browser")
    web.add_server_arguments(parser)
    parser.add_argument("--trace", type=Path, metavar="FILE", help="write the pins and bus as VCD")
    parser.add_argument("--pi", choices=PI_MODELS, default="zero2w", help="the Pi to pose as")
    parser.add_argument(
        "--kernel", choices=("raspberrypi", "mainline"), default="raspberrypi", help="whose Linux"
    )
    parser.add_argument(
        "--gpiochip", type=int, choices=range(32), default=0, metavar="N", help="the header's chip"
    )
    parser.add_argument(
        "--fault",
        action="append",
        default=[],
        metavar="WHAT:HOW",
        help="as a.oled:unplugged, b.matrix.ROW2:open or gpio18:busy; may be repeated",
    )
    parser.add_argument("--list-faults", action="store_true", help="list what --fault takes")
    parser.add_argument("command", nargs=argparse.REMAINDER, metavar="-- COMMAND")


def _exec(arguments: argparse.Namespace) -> int:
    if sys.platform != "linux":
        raise UserError("exec needs Linux; elsewhere, use Circuit in your tests")
    from wordtray_sim.cli.execute import execute

    return execute(arguments)


def _demo(arguments: argparse.Namespace) -> None:
    from wordtray_sim.demo.command import run_demo

    run_demo(arguments)


def _run(arguments: argparse.Namespace) -> None:
    if sys.platform != "linux":
        raise UserError("run needs Linux; elsewhere, play with: wordtray-sim web")
    from wordtray_sim.cli.headless import run_headless

    run_headless(folders_of(arguments), arguments.board, arguments.socket)
