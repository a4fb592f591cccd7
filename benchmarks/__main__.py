"""Print the table of docs/performance.md. Run it on a machine that does nothing else."""

import argparse
import os
import platform
import sys

from benchmarks import dial, echo, growth, idle, memory, moves, pixels, simulator

GROUPS = {
    "echo": echo.run,
    "moves": moves.run,
    "pixels": pixels.run,
    "dial": dial.run,
    "idle": idle.run,
    "memory": memory.run,
    "growth": growth.run,
    "class": growth.run_class,
    "simulator": simulator.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=GROUPS)
    chosen, failed = parser.parse_args().only or GROUPS, 0
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in chosen:
        for line in GROUPS[name]():
            print(line, flush=True)
            failed += line.failed
    if failed:
        sys.exit(f"{failed} past their limit")
    print("All are within their limits")


main()
