"""Wires and the nets that they form."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain

from wordtray_hw.board.wires import Wire
from wordtray_sim.models.errors import MisuseError

Level = int | None  # None floats
# A pull is a level too, or one of these, from a resistor or a diode. The greatest pull wins.
STRONG_DOWN, STRONG_UP = 2, 3


class Terminal:
    """A pin: what it does to its net, and the level that it finds there."""

    __slots__ = ("drive", "level", "name", "net", "on_change", "pull")

    def __init__(self, name: str) -> None:
        self.name = name
        self.drive: Level = None
        self.pull: Level = None
        self.level: Level = None
        self.net = [self]
        self.on_change: Callable[[], None] | None = None

    def set(self, drive: Level, pull: Level = None) -> None:
        if drive != self.drive or pull != self.pull:
            self.drive, self.pull = drive, pull
            for terminal in _settle(self.net):
                if terminal.on_change:
                    terminal.on_change()

    @property
    def driven(self) -> bool:
        return any(terminal.drive is not None for terminal in self.net)


def _settle(net: list[Terminal]) -> list[Terminal]:
    """Give the net its level. Returns the terminals for which that is news."""
    level = pull = None
    for terminal in net:
        if terminal.drive is not None:
            if level is not None and level != terminal.drive:
                outputs = " and ".join(t.name for t in net if t.drive is not None)
                raise MisuseError(f"outputs fight: {outputs}")
            level = terminal.drive
        elif terminal.pull is not None and (pull is None or terminal.pull > pull):
            pull = terminal.pull
    if level is None and pull is not None:
        level = pull & 1
    changed = [terminal for terminal in net if terminal.level != level]
    for terminal in changed:
        terminal.level = level
    return changed


class Harness:
    """Every terminal of a circuit by its name, and every wire by `Wire.name`."""

    def __init__(self, wires: Iterable[Wire], joints: Iterable[tuple[str, str]] = ()) -> None:
        self.wires = {wire.name: wire for wire in wires}
        self.on_rewire: list[Callable[[], None]] = []
        self._joints = list(joints)
        self._contacts: dict[object, list[tuple[str, str]]] = {}
        self._terminals: dict[str, Terminal] = {}
        self._targets = {name: wire.target for name, wire in self.wires.items()}
        self._cuts: Counter[str] = Counter()
        self._pull_ups = [wire for wire in self.wires.values() if wire.kind == "pull-up"]
        for wire in self._pull_ups:
            self[wire.source].on_change = self._follow_rails

    def _follow_rails(self) -> None:
        for wire in self._pull_ups:
            level = self[wire.source].level
            self[wire.name].set(None, STRONG_DOWN if level == 0 else level)

    def __getitem__(self, name: str) -> Terminal:
        if name not in self._terminals:
            self._terminals[name] = Terminal(name)
        return self._terminals[name]

    def cut(self, *names: str) -> None:
        """Cut wires. One that was cut twice must be mended twice, so that faults can overlap."""
        self._cuts.update(self.wires[name].name for name in names)
        self.rewire()

    def mend(self, *names: str) -> None:
        self._cuts -= Counter(names)
        self.rewire()

    def swap(self, first: str, second: str) -> None:
        """Exchange the far ends of two wires."""
        self._targets[first], self._targets[second] = self._targets[second], self._targets[first]
        self.rewire()

    def short(self, terminal: str, to_ground: bool) -> None:
        short = self[f"short at {terminal}"]
        if (terminal, short.name) not in self._joints:
            self._joints.append((terminal, short.name))
        short.set(0 if to_ground else None)
        self.rewire()

    def set_contacts(self, owner: object, closed: list[tuple[str, str]]) -> None:
        """Join these pairs of terminals, in place of those that this owner joined before."""
        self._contacts[owner] = closed
        self.rewire()

    def rewire(self) -> None:
        joints = chain(self._joints, *self._contacts.values())
        links = [
            (self[name if wire.kind == "pull-up" else wire.source], self[self._targets[name]])
            for name, wire in self.wires.items()
            if not self._cuts[name]
        ] + [(self[one], self[other]) for one, other in joints]
        for terminal in self._terminals.values():
            terminal.net = [terminal]
        for one, other in links:
            if one.net is not other.net:
                net = one.net
                net += other.net
                for terminal in other.net:
                    terminal.net = net
        nets = {id(terminal.net): terminal.net for terminal in self._terminals.values()}
        for terminal in [terminal for net in nets.values() for terminal in _settle(net)]:
            if terminal.on_change:
                terminal.on_change()
        for listener in self.on_rewire:
            listener()
