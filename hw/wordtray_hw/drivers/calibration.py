"""What was measured of each dial, and the file that keeps it."""

import json
import os
import zlib
from dataclasses import asdict, astuple, dataclass
from pathlib import Path
from typing import Any

import msgspec

from wordtray_hw.errors import FileError
from wordtray_hw.files.atomic import write_atomically
from wordtray_hw.files.text import decode, read_bytes

FILE_NAME = "calibration.json"
FORMAT = 1


@dataclass(frozen=True)
class Calibration:
    zero_degrees: float  # what the sensor reads at the blank stage
    sensor_direction: int  # 1 if its reading rises as the dial turns forward, else -1
    motor_direction: int  # the direction of `Motor.step` that turns the dial forward
    steps_per_turn: float
    backlash_degrees: float
    max_steps_per_second: float = 1000  # lower for a motor that stalls at the board's rate

    def __post_init__(self) -> None:
        sound = (
            0 <= self.zero_degrees <= 360
            and {self.sensor_direction, self.motor_direction} <= {1, -1}
            and 100 <= self.steps_per_turn <= 100_000
            and 0 <= self.backlash_degrees <= 45
            and self.max_steps_per_second >= 10
        )
        if not sound:
            raise ValueError("a value is out of range")


@dataclass(frozen=True)
class _File:
    format: int
    dials: dict[str, Any]
    checksums: dict[str, int] | None = None  # delete these to edit the values by hand


def read_calibrations(state_dir: Path) -> tuple[dict[str, Calibration], FileError | None]:
    """Return the usable calibrations by tray, and what is wrong with the rest."""
    path = state_dir / FILE_NAME
    try:
        data = read_bytes(path)  # an editor may have saved it with a byte order mark, or as UTF-16
        text = decode(path, data, json.detect_encoding(data))
        file = msgspec.json.decode(text, type=_File, strict=False)
    except FileError as error:
        return {}, error if os.path.lexists(path) else None
    except msgspec.DecodeError as error:
        return {}, FileError(path, f"cannot be read ({error}); calibrate again")
    if file.format > FORMAT:
        return {}, FileError(path, "written by a newer wordtray; upgrade, or calibrate again")
    sound, problem = {}, None
    for tray, values in file.dials.items():
        try:
            calibration = msgspec.convert(values, Calibration, strict=False)
            if file.checksums is not None and file.checksums.get(tray) != _checksum(calibration):
                raise ValueError('its checksum is wrong; after an edit by hand, delete "checksums"')
        except (msgspec.ValidationError, ValueError) as error:
            problem = FileError(path, f"dial {tray!r} cannot be used ({error}); calibrate again")
        else:
            sound[tray] = calibration
    return sound, problem


def save_calibrations(state_dir: Path, dials: dict[str, Calibration]) -> None:
    file = _File(FORMAT, dials, {tray: _checksum(dial) for tray, dial in dials.items()})
    write_atomically(state_dir / FILE_NAME, json.dumps(asdict(file), indent=2) + "\n")


def _checksum(calibration: Calibration) -> int:
    return zlib.crc32(repr([float(value) for value in astuple(calibration)]).encode())
