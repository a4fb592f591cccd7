"""Placed from the files as they are uploaded, every polarised part has each leg on its own pad."""

import math
from dataclasses import replace

import pytest

from tests.wiring.circuit_boards.support import PROJECTS, parts
from wordtray_wiring.circuit_boards import catalog, exported, house_lists, house_preview

LEEWAY_MM = 0.45  # the house's pads are longer than KiCad's, so their middles differ
EITHER_WAY_ROUND = ("R_", "C_", "Fuse_", "D_SOD-323")  # that diode is bidirectional


def misplaced(board, folder):
    assert house_lists.write(PROJECTS / board, folder) == []
    wrong = set()
    for part in house_preview.placed(PROJECTS / board, folder):
        for number, leg in part.legs.items():
            mm, nearest = min((math.dist(leg, at), pad) for pad, at in part.footprint.pads)
            if nearest != number or mm > LEEWAY_MM:
                wrong.add(part.footprint.value)
    return wrong


@pytest.mark.parametrize("board", exported.BOARDS)
def test_pin_1_is_on_pin_1(board, tmp_path):
    assert misplaced(board, tmp_path) == set()
    checked = {
        part.footprint.reference for part in house_preview.placed(PROJECTS / board, tmp_path)
    }
    small = (part for part in parts(board).values() if not part.through_hole)
    assert checked == {p.reference for p in small if not p.package.startswith(EITHER_WAY_ROUND)}


@pytest.mark.parametrize("turn", [90, 180, 270])
@pytest.mark.parametrize("lcsc", house_preview.HOUSE_DRAWINGS)
def test_any_other_angle_would_be_noticed(lcsc, turn, tmp_path, monkeypatch):
    part = catalog.BY_LCSC[lcsc]
    turned = replace(part, house_degrees=part.house_degrees + turn)
    monkeypatch.setitem(catalog.BY_LCSC, lcsc, turned)
    assert any(misplaced(board, tmp_path) for board in exported.BOARDS)
