"""install.sh's editor for config.txt. It runs before anything is installed: standard library only.

Our settings stand in one block at the end, where they override earlier ones. An overlay cannot be
overridden, so one that claims the board's pins is commented out, and restored on uninstall.
"""

import argparse
import contextlib
import json
import os
import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

BEGIN = "# wordtray: begin (install.sh rewrites this block)"
END = "# wordtray: end"
DISABLED = "#wordtray needs these pins# "
# gpio-shutdown is here because its default pin is the bus's clock line.
RIVAL_OVERLAY = re.compile(r"\s*dtoverlay\s*=\s*(gpio-shutdown|w1-gpio|spi\d)")
TAKES_PINS = re.compile(
    r"\s*((dtoverlay|device_tree_overlay|gpio)\s*=|dtparam\s*=([^#]*,)?i2s(=on|\s*(,|$)))"
)
HARMLESS_OVERLAY = re.compile(
    r"\s*dtoverlay\s*=\s*(vc4-f?kms-v3d(-pi\d)?|disable-(bt|wifi)(-pi5)?|miniuart-bt|dwc2|nospi10)?"
    r"\s*([,:#]|$)"
)
# The bus's clock follows the core's, which falls on an idle Pi. A Pi 5's bus has its own.
CORE_MEGAHERTZ = {"pi02": 250, "pi3": 250, "pi4": 500}
# A dtparam goes to the last overlay first, until this line.
END_OF_OVERLAY = "dtoverlay="
STOCK_BOARDS = Path(__file__).parents[1] / "hw/wordtray_hw/boards"
REFERENCE_BOARD = STOCK_BOARDS / "reference.toml"
CONFIG_FOLDERS = ("boot/firmware/wordtray", "etc/wordtray")
DETECTED = "var/lib/wordtray/detected-board.json"
SET_ASIDE = re.compile(r"\.|.*(~|\.(bak|old|orig|off|disabled|example|save))$", re.IGNORECASE)
HOLD_MS = 2000  # of the shutdown button, so that a slip of the finger switches nothing off
BYTE_FOR_BYTE = "latin-1"


class UnusableFileError(Exception):
    pass


def read_toml(path: Path) -> dict[str, Any]:
    data = path.read_bytes()
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    try:
        return tomllib.loads(data.decode(encoding, errors="replace"))
    except tomllib.TOMLDecodeError as error:
        raise UnusableFileError(f"{path}: {error}") from None


def board_file(root: Path) -> Path:
    """Find the file of the board that the daemon will play on, as the daemon does."""
    folders = [sorted((root / folder).glob("*")) for folder in CONFIG_FOLDERS]
    for paths in folders:
        files = {path.name.lower(): path for path in paths}
        if path := files.get("board.toml") or files.get("board.toml.txt"):
            return path
    boards = next(filter(None, (list(filter(is_board_file, paths)) for paths in folders)), [])
    if len(boards) == 1:
        return boards[0]
    with contextlib.suppress(OSError, ValueError, KeyError):
        return STOCK_BOARDS / f"{json.loads((root / DETECTED).read_bytes())['name']}.toml"
    return REFERENCE_BOARD


def is_board_file(path: Path) -> bool:
    try:
        return not SET_ASIDE.match(path.name) and "oled" in read_toml(path).get("a", {})
    except (OSError, TypeError, UnusableFileError):
        return False


def board_settings(path: Path) -> list[str]:
    board = read_toml(path)

    def number(table: str, key: str, default: int | None = None) -> int:
        section = board.get(table, {})
        value = section.get(key, default) if isinstance(section, dict) else None
        if type(value) is not int or value < 0:
            raise UnusableFileError(f"{path}: [{table}] needs a whole number for {key}")
        return value

    hertz = number("bus", "hertz", read_toml(REFERENCE_BOARD)["bus"]["hertz"])
    settings = [END_OF_OVERLAY]
    settings += ["dtparam=i2c_arm=on", f"dtparam=i2c_arm_baudrate={hertz}", "dtparam=spi=off"]
    if "shutdown" in board:
        pin = number("shutdown", "pin")
        settings += [f"dtoverlay=gpio-shutdown,gpio_pin={pin},debounce={HOLD_MS}", END_OF_OVERLAY]
    for model, megahertz in CORE_MEGAHERTZ.items():
        settings += [f"[{model}]", f"core_freq={megahertz}", f"core_freq_min={megahertz}"]
    return [*settings, "[all]"]


def ends_filtered(lines: list[str]) -> bool:
    filters = [line.strip() for line in lines if line.lstrip().startswith("[")]
    return bool(filters) and filters[-1] != "[all]"


def without_ours(lines: list[str], newline: str) -> list[str]:
    lines = [line.removeprefix(DISABLED) for line in lines]
    marks = [(at, line.strip()) for at, line in enumerate(lines) if line.strip() in (BEGIN, END)]
    if not marks:
        return lines
    if [mark for _, mark in marks] != [BEGIN, END]:
        raise UnusableFileError(
            f"config.txt, line {marks[0][0] + 1}: the wordtray block has lost its shape; "
            "delete what is left of it"
        )
    before, after = lines[: marks[0][0]], lines[marks[1][0] + 1 :]
    # Lines added below the block relied on its [all].
    return (
        [*before, "[all]" + newline, *after] if after and ends_filtered(before) else before + after
    )


def with_ours(lines: list[str], settings: list[str], newline: str) -> list[str]:
    lines = [DISABLED + line if RIVAL_OVERLAY.match(line) else line for line in lines]
    if lines and not lines[-1].endswith("\n"):
        lines[-1] += newline
    return lines + [line + newline for line in (BEGIN, "[all]", *settings, END)]


def read_lines(path: Path) -> list[str]:
    return [line.decode(BYTE_FOR_BYTE) for line in path.read_bytes().splitlines(keepends=True)]


def doubtful_lines(path: Path, lines: list[str], seen: set[Path]) -> Iterator[tuple[Path, str]]:
    """Yield the lines that may take a pin, also from included files, which are not ours."""
    seen.add(path)
    for line in lines:
        if include := re.match(r"\s*include\s+(\S+)", line):
            included = path.parent / include[1]
            if included.is_file() and included not in seen:
                yield from doubtful_lines(included, read_lines(included), seen)
        elif TAKES_PINS.match(line) and not HARMLESS_OVERLAY.match(line):
            yield path, line.strip()


def print_plan(old: list[str], new: list[str]) -> None:
    """Print the lines that go and come; nothing only if nothing changes."""
    if old == new:
        return
    removed = [f"  - {line.strip()}" for line in old if line not in new]
    added = [f"  + {line.strip()}" for line in new if line not in old]
    print(*(removed + added or ["  move the wordtray block to the end"]), sep="\n")


def replace(path: Path, lines: list[str]) -> None:
    """Write the file whole or not at all, as a Pi with half a config.txt may not boot."""
    draft = path.with_suffix(".new")
    with draft.open("wb") as file:
        file.write("".join(lines).encode(BYTE_FOR_BYTE))
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    os.fsync(folder)
    os.close(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, required=True)
    parser.add_argument("action", choices=["plan", "write"])
    parser.add_argument("goal", choices=["install", "uninstall"])
    options = parser.parse_args()

    path = options.root / "boot/firmware/config.txt"
    old = read_lines(path)
    if any("\0" in line for line in old):
        raise UnusableFileError(f"{path} is not plain text (UTF-16?); save it as UTF-8")
    newline = "\r\n" if old and old[0].endswith("\r\n") else "\n"
    new = without_ours(old, newline)
    if options.goal == "install":
        new = with_ours(new, board_settings(board_file(options.root)), newline)
    if options.action == "write":
        replace(path, new)
        return
    print_plan(old, new)
    if options.goal == "install":
        theirs = [line for line in without_ours(old, newline) if not RIVAL_OVERLAY.match(line)]
        for file, line in doubtful_lines(path, theirs, set()):
            print(f"Warning: {file} may take the board's pins: {line}", file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except (UnusableFileError, OSError) as error:
        print(f"install.sh: {error}", file=sys.stderr)
        sys.exit(2)
