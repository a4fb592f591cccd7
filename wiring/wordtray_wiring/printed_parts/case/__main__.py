"""Write the case's STL files, each checked to be watertight and to fit the bed."""

import argparse
import sys
from pathlib import Path

from wordtray_hw.errors import UserError
from wordtray_wiring.printed_parts.case import illustrations, printing


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m wordtray_wiring.printed_parts.case", description=__doc__
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--pictures", action="store_true", help="draw the manual's pictures instead"
    )
    arguments = parser.parse_args(argv)
    try:
        arguments.folder.mkdir(parents=True, exist_ok=True)
        if arguments.pictures:
            illustrations.draw_all(arguments.folder)
            return 0
        return _write_parts(arguments.folder)
    except UserError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        print(f"{error.filename}: {error.strerror}", file=sys.stderr)
    return 2


def _write_parts(folder: Path) -> int:
    status = 0
    for part in printing.prints():
        if defect := part.defect():
            print(f"{part.name}: cannot be printed: {defect}")
            (folder / part.file_name).unlink(missing_ok=True)  # nobody should print an old one
            status = 1
        else:
            size = " × ".join(f"{length:.0f}" for length in part.size)
            print(f"{part.write(folder)}: watertight, {size} mm, print {part.copies}")
    return status


if __name__ == "__main__":
    sys.exit(main())
