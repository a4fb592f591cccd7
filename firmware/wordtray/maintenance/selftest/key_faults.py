"""From what each key gave to the fewest wires that explain it."""

from collections.abc import Iterable, Iterator

from wordtray.maintenance.phrases import _
from wordtray.maintenance.selftest.report import Finding
from wordtray.maintenance.wizard import complaints
from wordtray.maintenance.wizard.wiring import (
    Suspect,
    Wiring,
    diode_name,
    listed,
    panel_name,
    suspect_wire,
)
from wordtray.ui.language import Phrase, Text
from wordtray_hw.board.model import MatrixSpec, keys_part
from wordtray_hw.board.wires import column_terminal, row_terminal
from wordtray_hw.drivers.debounce import Switch

Heard = dict[Switch, set[Switch]]  # for each key that was tried, the keys that the board saw
ROW, COLUMN = 0, 1

_LABELS = {
    "red": _("Red"),
    "orange": _("Orange"),
    "yellow": _("Yellow"),
    "green": _("Green"),
    "blue": _("Blue"),
    "purple": _("Purple"),
    "choice": _("CHOICE"),
}


def key_label(key: str) -> Text:
    return _LABELS.get(key, key)


def key_labels(keys: Iterable[str]) -> Text:
    """Return the keys' names in a row, for an OLED."""
    first, *others = keys
    if not others:
        return key_label(first)
    return Phrase("{first} {others}").format(first=key_label(first), others=key_labels(others))


def gives(key: str, got: Iterable[Switch]) -> Text:
    others = key_labels(sorted(name for _panel, name in got))
    return _("{key} gives {others}").format(key=key_label(key), others=others)


def explain_keys(spec: MatrixSpec, wiring: Wiring, heard: Heard) -> list[Finding]:
    matrix = _Matrix(spec, wiring, heard)
    steps = (matrix.dead_panels, matrix.mixed_lines, matrix.dead_lines, matrix.single_keys)
    return [finding for step in steps for finding in step()]


class _Matrix:
    """Explains a matrix's wrong keys. Each kind of finding leaves the rest to the next."""

    def __init__(self, spec: MatrixSpec, wiring: Wiring, heard: Heard) -> None:
        self._spec = spec
        self._wiring = wiring
        self._heard = heard
        self._places = {(panel, key): (row, column) for panel, key, row, column in spec.switches()}
        self._unexplained = [switch for switch, got in heard.items() if got != {switch}]

    def dead_panels(self) -> Iterator[Finding]:
        for panel in self._spec.panels:
            keys = [key for key in self._places if key[0] == panel]
            if all(self._heard.get(key) == set() for key in keys):
                self._take(keys)
                rows = dict.fromkeys(self._places[key][ROW] for key in keys)
                suspects = tuple(self._suspect(ROW, row) for row in rows)
                symptom = f"{panel_name(panel)}: every key is dead"
                advice = _("Is it plugged in, and are the diodes' bands toward the columns?")
                yield Finding(keys_part(panel), complaints.DEAD_KEYS, symptom, suspects, advice)

    def mixed_lines(self) -> Iterator[Finding]:
        """Find lines that are crossed or touch: all their keys turn up on other lines."""
        told: set[tuple[int, int]] = set()
        for axis, line, keys in self._lines():
            landings = [self._landings(key, axis) for key in keys if self._heard[key]]
            if len(landings) < 2 or landings[0] == {line} or landings[1:] != landings[:-1]:
                continue
            lines = sorted(landings[0] | {line})
            example = next(key for key in keys if self._heard[key])
            lost = [key for key in keys if self._lands_on_no_key(key, axis, landings[0])]
            self._take([key for key in keys if self._heard[key]] + lost)
            if (axis, line) not in told:
                told |= {(axis, other) for other in lines}
                names = f"{('rows', 'columns')[axis]} {listed([str(other) for other in lines])}"
                how = "touch" if line in landings[0] else "are swapped"
                symptom = f"{self._gives(example)}, so {names} {how}"
                suspects = tuple(self._suspect(axis, other) for other in lines)
                part, detail = keys_part(example[0]), gives(example[1], self._heard[example])
                yield Finding(part, complaints.MIXED_KEYS, symptom, suspects, detail=detail)

    def dead_lines(self) -> Iterator[Finding]:
        for axis, line, keys in self._lines():
            dead = not any(self._heard[key] for key in keys)
            if dead and len(keys) > 1 and any(key in self._unexplained for key in keys):
                self._take(keys)
                by_panel = {
                    panel: [key for owner, key in keys if owner == panel] for panel, _key in keys
                }
                symptom = "; ".join(
                    f"{panel_name(panel)}: {listed(names)} {'are' if names[1:] else 'is'} dead"
                    for panel, names in by_panel.items()
                )
                suspects = (self._suspect(axis, line),)
                part, detail = keys_part(keys[0][0]), key_labels(key for _panel, key in keys)
                yield Finding(part, complaints.DEAD_KEYS, symptom, suspects, detail=detail)

    def single_keys(self) -> Iterator[Finding]:
        for panel, key in self._unexplained:
            name, part = diode_name(panel, key), keys_part(panel)
            if self._heard[panel, key]:
                row, column = self._places[panel, key]
                place = f"that it sits on row {row} and column {column}"
                suspects = (Suspect(name, _("key"), key_label(key), place),)
                symptom, detail = self._gives((panel, key)), gives(key, self._heard[panel, key])
                yield Finding(part, complaints.MIXED_KEYS, symptom, suspects, detail=detail)
            else:
                place = "its switch, and that its diode's band is toward the column"
                suspects = (Suspect(name, _("diode"), key_label(key), place),)
                symptom = f"{panel_name(panel)}: {key} is dead"
                yield Finding(part, complaints.DEAD_KEYS, symptom, suspects)

    def _lines(self) -> Iterator[tuple[int, int, list[Switch]]]:
        """Return each row and column, with those of its keys that were tried."""
        for axis, count in ((ROW, len(self._spec.rows)), (COLUMN, len(self._spec.columns))):
            for line in range(count):
                yield axis, line, [key for key in self._heard if self._places[key][axis] == line]

    def _landings(self, key: Switch, axis: int) -> set[int]:
        """Return the rows, or the columns, on which the key was seen."""
        return {self._places.get(got, self._places[key])[axis] for got in self._heard[key]}

    def _lands_on_no_key(self, key: Switch, axis: int, lines: set[int]) -> bool:
        """Return whether the key, on these lines, would land past the end of a shorter row."""
        row, column = self._places[key]
        landings = {(line, column) if axis == ROW else (row, line) for line in lines}
        return landings.isdisjoint(self._places.values())

    def _take(self, keys: list[Switch]) -> None:
        self._unexplained = [key for key in self._unexplained if key not in keys]

    def _gives(self, switch: Switch) -> str:
        names = [
            key if panel == switch[0] else f"{key} ({panel_name(panel)})"
            for panel, key in sorted(self._heard[switch])
        ]
        return f"{panel_name(switch[0])}: {switch[1]} gives {listed(names)}"

    def _suspect(self, axis: int, line: int) -> Suspect:
        terminal = (row_terminal, column_terminal)[axis](self._spec, line)
        return suspect_wire(self._wiring.feed(terminal)[0])
