"""The wordtray-wiring command."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from wordtray_hw.board import electrical
from wordtray_hw.board.dice_legend import load_legend
from wordtray_hw.board.loader import STOCK_BOARDS, load_board
from wordtray_hw.errors import FileError, UserError
from wordtray_wiring.documents.contents import documents
from wordtray_wiring.documents.folder import Folder

DEFAULT_FOLDER = Path("wordtray-wiring")
HAND_WIRED_BOARDS = ("reference", "starter")
DRAWN_BOARDS = (*HAND_WIRED_BOARDS, "keyboards")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parse(argv)
    try:
        if arguments.parts:
            return _build_parts(arguments.parts)
        folders = _stock_folders(arguments.stock) if arguments.stock else [_own_folder(arguments)]
        if arguments.check:
            return _check(
                folders, f"wordtray-wiring --stock {arguments.stock}" * bool(arguments.stock)
            )
        return _update(folders)
    except UserError as error:
        _tell(str(error))
    except OSError as error:
        _tell(f"{error.filename or 'the output folder'}: {error.strerror}")
    return 2


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="wordtray-wiring",
        description="Draw a board's wiring, list its parts and lay out the sheets to print.",
        epilog="Exit status: 0 if all is well, 1 if a check fails, 2 for a mistake in the input.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('wordtray')}")
    output = parser.add_mutually_exclusive_group()
    for add, name, metavar, text in (
        (output, "--stock", "DIR", "write each stock board but the kit to a folder under DIR"),
        (output, "--parts", "DIR", "write the dial's STL files to DIR and prove them watertight"),
        (parser, "--config-dir", "DIR", "use the board.toml and wordsout.toml that DIR holds"),
        (parser, "--wordsout", "FILE", "your own dice faces and Lettergraph"),
    ):
        add.add_argument(name, type=Path, metavar=metavar, help=text)
    output.add_argument(
        "folder", nargs="?", type=Path, help=f"where to write (default: ./{DEFAULT_FOLDER})"
    )
    parser.add_argument(
        "--board", metavar="FILE", help="a board.toml, or a stock board (default: reference)"
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing; exit with 1 if anything is out of date"
    )
    arguments = parser.parse_args(argv)
    own_files = arguments.board or arguments.config_dir or arguments.wordsout
    if own_files and (arguments.stock or arguments.parts):
        parser.error("--stock and --parts take no --board, --config-dir or --wordsout")
    if arguments.parts and arguments.check:
        parser.error("--parts always checks what it builds; leave out --check")
    return arguments


def _stock_folders(root: Path) -> list[Folder]:
    wordsout = load_legend()
    return [
        Folder(root / name, documents(load_board(name), wordsout), need_pictures=True)
        for name in DRAWN_BOARDS
    ]


def _own_folder(arguments: argparse.Namespace) -> Folder:
    config: Path | None = arguments.config_dir
    if config and not config.is_dir():
        raise FileError(config, "there is no such config folder")

    def configured(name: str) -> Path | None:
        return config / name if config and (config / name).exists() else None

    board = load_board(arguments.board or configured("board.toml") or STOCK_BOARDS[0])
    wordsout = load_legend(arguments.wordsout or configured("wordsout.toml"))
    for warning in electrical.warnings(board):
        _tell(f"warning: {warning}")
    path = arguments.folder or DEFAULT_FOLDER
    return Folder(path, documents(board, wordsout), need_pictures=False)


def _check(folders: list[Folder], cure: str) -> int:
    problems = [problem for folder in folders for problem in folder.problems()]
    if problems:
        print(*problems, f"To mend this, run {cure or 'the command without --check'}", sep="\n")
        return 1
    for folder in folders:
        print(f"{folder.path} is up to date")
    return 0


def _update(folders: list[Folder]) -> int:
    for folder in folders:
        if absent := folder.update():
            _tell(f"the harness has its sources but no pictures. {absent}")
        print(f"Wrote {folder.path}: start at {folder.path / 'README.md'}")
    return 0


def _build_parts(folder: Path) -> int:
    if not find_spec("manifold3d"):
        raise UserError('--parts needs Manifold: run pip install ".[case]" in the wordtray folder')
    from wordtray_wiring.printed_parts import stl
    from wordtray_wiring.printed_parts.dial import hand_wired

    return stl.write_all(hand_wired.prints(), folder)


def _tell(message: str) -> None:
    print(f"wordtray-wiring: {message}", file=sys.stderr)
