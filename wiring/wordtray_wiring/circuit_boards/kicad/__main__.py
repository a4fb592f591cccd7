"""The part of `make kit` that needs KiCad 9 and its Python module."""

import argparse
import sys
from pathlib import Path

from wordtray_hw.board.loader import load_board
from wordtray_hw.errors import UserError
from wordtray_wiring.circuit_boards.circuits import base_circuit, tray_circuit
from wordtray_wiring.circuit_boards.exported import BOARDS
from wordtray_wiring.circuit_boards.kicad import kicad_cli

_DESIGNS = {"base": base_circuit.design, "tray": tray_circuit.design}


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m wordtray_wiring.circuit_boards.kicad", description=__doc__
    )
    parser.add_argument("projects", type=Path, help="the folder that holds base/ and tray/")
    parser.add_argument("output", type=Path, help="where the reports and the files to order go")
    parser.add_argument("--only", choices=BOARDS)
    parser.add_argument("--draw", action="store_true", help="first write and route them afresh")
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="render both faces there")
    arguments = parser.parse_args()
    try:
        for name in [arguments.only] if arguments.only else BOARDS:
            folder = arguments.projects / name
            # Nobody should order from an old file after a check has failed.
            (arguments.output / f"{name}-gerbers.zip").unlink(missing_ok=True)
            if arguments.draw:
                kicad_cli.draw(_DESIGNS[name](load_board("kit")), folder)
            kicad_cli.check(folder, arguments.output)
            kicad_cli.export(folder, arguments.output)
            if arguments.pictures:
                kicad_cli.photograph(folder, arguments.pictures)
            print(f"{name}: ERC and DRC find nothing; wrote {arguments.output / name}-gerbers.zip")
    except UserError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
