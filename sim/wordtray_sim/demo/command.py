"""Showing a demo in the terminal, or saving it."""

import argparse
import shutil
import sys
import time
from random import Random

from wordtray_hw.errors import UserError
from wordtray_sim.demo import terminal
from wordtray_sim.demo.film import Shot, film
from wordtray_sim.demo.gif import save_gif
from wordtray_sim.demo.scripts import SCRIPTS
from wordtray_sim.table.rig import Rig

_CLEAR, _HOME, _CLEAR_LINE = "\x1b[2J", "\x1b[H", "\x1b[K"
_WHOLE_GAME_SIZE = (terminal.SIDE_BY_SIDE_COLUMNS, 0)


def run_demo(arguments: argparse.Namespace) -> None:
    """Play the demo on a fresh board, or on the one in a given state folder."""
    gif, seed = arguments.gif, arguments.seed
    if gif and not gif.parent.is_dir():
        raise UserError(f"cannot write {gif}: there is no folder {gif.parent}")
    animated = sys.stdout.isatty() and not gif
    print(_CLEAR * animated, end="")
    with Rig(arguments.state_dir, arguments.config_dir, arguments.board, seed) as rig:
        if rig.status()["phase"] not in (None, "over"):
            raise UserError(f"a game is under way in {arguments.state_dir}; use another folder")
        while rig.status()["game"]:
            rig.a.press("MENU")
        shots = []
        for shot in film(rig, SCRIPTS[arguments.game](rig, Random(seed))):
            shots.append(shot)
            if animated:
                _animate(shot)
        if not animated:
            print("\n".join(terminal.render(shots[-1], *_WHOLE_GAME_SIZE)))
        print(f"Game over after {rig.now:.0f} simulated seconds: {rig.a.oled.text()[0]}")
    if gif:
        save_gif(shots, gif)
        print(f"Saved {gif}")


def _animate(shot: Shot) -> None:
    lines = terminal.render(shot, *shutil.get_terminal_size())
    print(_HOME + "".join(f"{line}{_CLEAR_LINE}\n" for line in lines), end="", flush=True)
    time.sleep(shot.seconds)
