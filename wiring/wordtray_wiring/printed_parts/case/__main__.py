"""Write the case's STL files, each checked to be watertight and to fit the bed."""

import argparse
import sys
from pathlib import Path

from wordtray_wiring.printed_parts import stl
from wordtray_wiring.printed_parts.case import print_list


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("folder", type=Path)
    try:
        return stl.write_all(print_list.prints(), parser.parse_args(argv).folder)
    except OSError as error:
        print(f"{error.filename}: {error.strerror}", file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main())
