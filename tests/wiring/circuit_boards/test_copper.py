"""The copper is what the software expects: the simulator conducts through the routed boards."""

from itertools import combinations
from pathlib import Path

import pytest

from tests.support import call, finish_wordsout, guess, roll, shown, start_hangman, start_wordsout
from tests.wiring.circuit_boards.support import boards, named, pieces
from wordtray.cli.selftest import self_test
from wordtray_hw.board.loader import load_board
from wordtray_hw.board.wires import V3, V5, Wire, column_terminal, joints, row_terminal, wires
from wordtray_sim.assembly.builder import Builder
from wordtray_sim.assembly.commands import run_command
from wordtray_sim.models.harness import Harness
from wordtray_wiring.circuit_boards.connections import assemble

KIT = load_board("kit")


@pytest.fixture
def build(make_rig):
    """A rig with the kit's software, in which every connection comes from the netlists."""

    def build(kit, **options):
        lines, places = [], {}
        for matrix in KIT.matrices:
            keys = {switch: key for switch, key in kit.keys.items() if switch[0] == matrix.name}
            rows = sorted({key.anode for key in keys.values()})
            columns = sorted({key.cathode for key in keys.values()})
            assert (len(rows), len(columns)) == (len(matrix.rows), len(matrix.columns))
            lines += [Wire(net, row_terminal(matrix, n), "row") for n, net in enumerate(rows)]
            lines += [
                Wire(net, column_terminal(matrix, n), "column") for n, net in enumerate(columns)
            ]
            places[matrix.name] = {
                switch: (rows.index(key.anode), columns.index(key.cathode))
                for switch, key in keys.items()
            }
        harness = Harness(kit.wires + lines, kit.joints)
        rig = make_rig(board="kit", boot=False, harness=harness, **options)
        for spec, matrix in zip(KIT.matrices, rig.bench.matrices, strict=True):
            matrix.places = places[spec.name]
        return rig

    return build


def self_test_report(rig):
    return run_command(rig, self_test, Builder(rig.bench, has_meter=False))


def test_the_self_test_passes(build):
    report = self_test_report(build(assemble(*boards())))
    assert (report.faults, report.skipped) == ([], [])
    assert len(report.passed) > 10


def test_both_games_are_played_to_the_end(build):
    table = build(assemble(*boards()), words=["BANANA", "COCOON"])
    table.boot()
    start_hangman(table)
    call(table, "Z")
    assert (table.a.dial.stage, table.b.dial.stage) == (11, 10)
    assert (table.a.led, table.b.led) == (False, True)
    guess(table.b, "P", "planet")
    assert "YOU WIN" in table.b.oled.text()
    table.a.press("MENU")
    start_wordsout(table)
    roll(table, "blue", "5")
    assert "Circles 2, 4 and 6" in table.b.oled.text()
    finish_wordsout(table)
    assert "WINS" in shown(table.a)
    assert table.sounds
    assert table.status()["problems"] == []


@pytest.mark.parametrize(
    ("swap", "blamed"),
    [
        (("base", "ribbon A", 3, 14), "a"),  # SDA and SCL
        (("base", "Pi", 19, 21), "dice"),  # two columns
        (("base", "Pi", 35, 36), "b.dial"),  # two coils
        (("tray", "MCP23017", 1, 2), "a.keys"),  # two rows
        pytest.param(("base", "TCA9548A", 22, 23), "mux", marks=pytest.mark.long),
        pytest.param(("base", "Pi", 33, 40), "a.led", marks=pytest.mark.long),
        pytest.param(("base", "Pi", 26, 32), "piezo", marks=pytest.mark.long),
        pytest.param(("tray", "OLED", 1, 2), "b.oled", marks=pytest.mark.long),
        pytest.param(("tray", "AS5600", 3, 4), "a.sensor", marks=pytest.mark.long),
        pytest.param(("tray", "motor", 1, 2), "a.dial", marks=pytest.mark.long),
    ],
    ids=str,
)
def test_with_two_nets_swapped_the_self_test_fails(build, swap, blamed):
    report = self_test_report(build(assemble(*boards(swap))))
    assert blamed in [fault.part for fault in report.faults]


def test_with_two_nets_swapped_a_game_cannot_be_played(build):
    table = build(assemble(*boards(("tray", "MCP23017", 21, 28))))  # the first and last columns
    table.boot()
    table.a.press("H")
    assert table.status()["game"] is None
    assert "Hangman H" in table.a.oled.text()  # still the home menu


def described(board=KIT):
    """Groups of joined pins, by board.toml."""
    links = [(wire.source, wire.target) for wire in wires(board) if wire.kind != "pull-up"]
    for matrix in board.matrices:
        for panel, key, row, column in matrix.switches():
            links += [(row_terminal(matrix, row), f"{panel}.{key}.anode")]
            links += [(column_terminal(matrix, column), f"{panel}.{key}.cathode")]
    return groups(links + joints(board), wires(board))


def routed(kit):
    links = [(wire.source, wire.target) for wire in kit.wires if wire.kind != "pull-up"]
    for (panel, name), key in kit.keys.items():
        links += [(key.anode, f"{panel}.{name}.anode"), (key.cathode, f"{panel}.{name}.cathode")]
    return groups(links + kit.joints, kit.wires)


def groups(links, with_pull_ups):
    pulled = [wire for wire in with_pull_ups if wire.kind == "pull-up"]
    for number, wire in enumerate(pulled):
        links += [(wire.source, f"rail/{number}"), (wire.target, f"{wire.through}/{number}")]
    found = set()
    for piece in {frozenset(piece) for piece in pieces(links).values()}:
        ways = (".net.", ".ribbon.", ".matrix.")
        pins = {end.partition("/")[0] for end in piece if not any(way in end for way in ways)}
        found |= {frozenset(pins)} if len(pins) > 1 else set()
    return found


def test_every_pin_is_joined_to_just_what_the_board_file_says():
    """This also tells 5 V from 3.3 V, which the simulator's levels do not."""
    found = routed(assemble(*boards()))
    assert found == described()
    (five_volts,) = (group for group in found if V5 in group)
    assert five_volts == {V5, "a.motor.VCC", "b.motor.VCC"}
    assert any({V3, "a.oled.VCC", "b.sensor.VCC"} <= group for group in found)


def test_the_released_board_file_still_describes_these_boards():
    released = load_board(Path(__file__).with_name("released-kit.toml"))
    assert routed(assemble(*boards())) == described(released)
    assert released == KIT


@pytest.mark.long
@pytest.mark.parametrize(
    ("board", "value"),
    [("base", value) for value in ("Pi", "TCA9548A", "ribbon A", "ribbon B")]
    + [("tray", value) for value in ("ribbon", "MCP23017", "OLED", "AS5600", "motor", "LED")],
)
def test_no_swap_of_two_used_nets_at_a_plug_or_chip_goes_unnoticed(board, value):
    nets = {pad: net for pad, net in named(board, value).nets.items() if "-PAD" not in net}
    swaps = [(a, b) for a, b in combinations(nets, 2) if nets[a] != nets[b] and "MP" not in (a, b)]
    right = described()
    assert swaps
    assert [s for s in swaps if routed(assemble(*boards((board, value, *s)))) == right] == []
