"""With no board file, the Pi finds which stock board it is on."""

import pytest

from tests.support import edited_board
from wordtray_hw.board.loader import STOCK_BOARDS
from wordtray_hw.board.stock import StockBoard
from wordtray_hw.runtime.detection import detect_board
from wordtray_sim.models.harness import Terminal

FOUND_AS = {"kit": "reference"}  # their chips and wires are the same


def detect(rig, before=None):
    return detect_board(rig.current_boot.services.connections, before)


@pytest.mark.parametrize("unplugged", ["", "a", "b", "ab"])
@pytest.mark.parametrize("board", STOCK_BOARDS)
def test_a_tray_that_is_unplugged_changes_nothing(make_rig, board, unplugged):
    rig = make_rig(board=board, boot=False)
    whole = detect(rig)
    assert whole.name == FOUND_AS.get(board, board)
    assert [*whole.load().chips()] == [*rig.bench.board.chips()]
    for tray in unplugged:
        rig.fault_box.inject(
            tray if (tray, "unplugged") in rig.faults else f"{tray}.oled", "unplugged"
        )
    assert detect(rig, whole) == whole
    if (board, unplugged) != ("starter", "ab"):  # which has no other chip
        assert detect(rig).load() == whole.load()  # on its first boot too


@pytest.mark.parametrize("before", ["reference", "starter", "keyboards"])
@pytest.mark.parametrize("board", STOCK_BOARDS)
def test_a_card_that_is_moved_finds_its_new_board(make_rig, board, before):
    rig = make_rig(board=board, boot=False)
    assert detect(rig, StockBoard(before)).name == FOUND_AS.get(board, board)


@pytest.mark.parametrize("board", STOCK_BOARDS)
def test_no_fault_makes_it_another_board(make_rig, board):
    rig = make_rig(board=board, boot=False)
    whole = detect(rig)
    for part, fault in rig.faults + rig.extra_faults:
        rig.fault_box.inject(part, fault)
        assert detect(rig, whole).name == whole.name, (part, fault)
        rig.fault_box.repair(part)


@pytest.mark.parametrize("board", STOCK_BOARDS)
def test_it_drives_no_pin_and_sets_no_register(make_rig, board, monkeypatch):
    rig, drives, set_terminal = make_rig(board=board, boot=False), set(), Terminal.set

    def record(terminal, drive, pull=None):
        if terminal in rig.bench.pins.terminals:
            drives.add(drive)
        set_terminal(terminal, drive, pull)

    monkeypatch.setattr(Terminal, "set", record)
    detect(rig)
    assert drives <= {None}
    assert {it.written for it in rig.transfers if it.chip not in (None, "mux")} == {b"\0"}
    assert not (rig.bench.mux and rig.bench.mux.open_channels)


def test_the_keyboards_build_is_found_with_oleds_at_the_other_address(make_rig, tmp_path):
    rig = make_rig(board=edited_board(tmp_path, "0x3D", "0x3C", "keyboards"), boot=False)
    assert detect(rig) == StockBoard("keyboards", (0x3C, 0x3C))


def test_it_waits_for_a_bus_that_comes_late(make_rig, monkeypatch):
    rig = make_rig(board="starter", boot=False)
    rig.bench.bus.missing = True
    monkeypatch.setattr("time.sleep", lambda _seconds: setattr(rig.bench.bus, "missing", False))
    assert detect(rig) == StockBoard("starter")
