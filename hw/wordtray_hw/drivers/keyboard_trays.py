"""Which keyboard is which tray's, and the file that remembers it."""

import itertools
import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

import msgspec

from wordtray_hw.errors import FileError
from wordtray_hw.files.atomic import write_atomically
from wordtray_hw.files.text import read_bytes
from wordtray_hw.keys import TRAYS

FILE_NAME = "keyboards.json"


@dataclass(frozen=True)
class Identity:
    model: str  # USB vendor and product, as "046d:c31c"
    serial: str  # often empty, or the same in every keyboard of a model
    port: str


Assignment = Mapping[str, Identity]  # by tray


def assign(
    plugged: Collection[Identity],
    remembered: Assignment,
    now: Assignment,
    pointer_ports: Collection[str],
) -> Assignment:
    """Give each tray a keyboard. Unlike ones keep their trays in any port, and twins their ports.

    Where that leaves a choice, what is also a mouse comes last, none changes its tray, and then
    the lower port is tray A.
    """

    def fit(assignment: Assignment) -> tuple[int, ...]:
        pairs = [(new, remembered[tray]) for tray, new in assignment.items() if tray in remembered]
        return (
            len(assignment),
            sum((new.model, new.serial) == (old.model, old.serial) for new, old in pairs),
            -sum(new.port in pointer_ports for new in assignment.values()),
            sum(new.port == old.port for new, old in pairs),
            sum(now.get(tray) == new for tray, new in assignment.items()),
        )

    candidates = [*sorted(plugged, key=lambda keyboard: keyboard.port), *[None] * len(TRAYS)]
    assignments = (
        {tray: keyboard for tray, keyboard in zip(TRAYS, chosen, strict=True) if keyboard}
        for chosen in itertools.permutations(candidates, len(TRAYS))
    )
    return max(assignments, key=fit)


def read_assignment(state_dir: Path) -> Assignment:
    """Return the trays' keyboards as last saved, or none if the file is missing or damaged."""
    try:
        return msgspec.json.decode(read_bytes(state_dir / FILE_NAME), type=dict[str, Identity])
    except (FileError, msgspec.DecodeError):
        return {}


def save_assignment(state_dir: Path, assignment: Assignment) -> None:
    plain = {tray: asdict(keyboard) for tray, keyboard in assignment.items()}
    write_atomically(state_dir / FILE_NAME, json.dumps(plain, indent=2) + "\n")
