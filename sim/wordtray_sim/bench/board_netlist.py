"""A wordtray board as a circuit like any other."""

from collections.abc import Iterator, Mapping

from wordtray_hw.board.model import Board, MatrixSpec
from wordtray_hw.board.wires import column_terminal, joints, row_terminal, wires
from wordtray_sim.bench import netlist as kinds
from wordtray_sim.bench.netlist import Netlist, Part
from wordtray_sim.models.display import HEIGHT
from wordtray_sim.models.stepper import Mechanism

SHUTDOWN = "shutdown"  # the button's name
# Not seeded: a state folder's calibration must fit whichever run opens it next.
_STOCK_MECHANISMS = {"a": Mechanism(magnet_degrees=137.0), "b": Mechanism(magnet_degrees=291.0)}


def board_netlist(board: Board, mechanisms: Mapping[str, Mechanism] = {}) -> Netlist:
    parts = list(_parts(board, {**_STOCK_MECHANISMS, **mechanisms}))
    return Netlist(parts, wires(board), joints(board), board.bus_hertz)


def _parts(board: Board, mechanisms: Mapping[str, Mechanism]) -> Iterator[Part]:
    yield kinds.BuzzerPart("piezo")
    if board.shutdown_pin is not None:
        yield kinds.ButtonPart(SHUTDOWN)
    if board.mux_address is not None:
        yield kinds.MultiplexerPart("mux")
    yield from map(_keypad, board.matrices)
    for name, tray in board.trays.items():
        oled = tray.oled
        yield kinds.OledPart(f"{name}.oled", oled.chip, oled.address, HEIGHT, oled.upside_down)
        yield kinds.LedPart(f"{name}.led")
        if board.expander(name):
            yield kinds.ExpanderPart(f"{name}.expander", seed_name=f"{name}.mcp")
        if tray.dial:
            yield kinds.StepperPart(f"{name}.motor", mechanisms[name])
            yield kinds.AngleSensorPart(f"{name}.sensor", f"{name}.motor")


def _keypad(matrix: MatrixSpec) -> Part:
    return kinds.KeypadPart(
        matrix.name,
        rows=[row_terminal(matrix, index) for index in range(len(matrix.rows))],
        columns=[column_terminal(matrix, index) for index in range(len(matrix.columns))],
        places={(panel, key): (row, column) for panel, key, row, column in matrix.switches()},
        diodes="row_to_column",
    )
