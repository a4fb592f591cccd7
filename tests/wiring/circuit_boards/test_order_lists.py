import csv
import shutil

import pytest

from tests.wiring.circuit_boards.support import PROJECTS, ROOT, parts
from wordtray_hw.board.loader import load_board
from wordtray_wiring.circuit_boards.house_lists import NOT_CHECKED
from wordtray_wiring.documents.order_lists import write_lists
from wordtray_wiring.documents.pages.parts import total_dollars
from wordtray_wiring.printed_parts.case import hardware


def read(file):
    return list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))


def test_the_house_gets_each_small_part_once_in_both_lists(tmp_path):
    write_lists(PROJECTS, tmp_path, ())
    for board in ("base", "tray"):
        small = sorted(name for name, part in parts(board).items() if not part.through_hole)
        bom = read(tmp_path / f"boards/{board}-bom.csv")
        places = read(tmp_path / f"boards/{board}-placement.csv")
        assert sorted(name for row in bom for name in row["Designator"].split(",")) == small
        assert sorted(row["Designator"] for row in places) == small
        assert all(row["Manufacturer"] and row["MPN"] and row["LCSC Part #"] for row in bom)
    assert list(next(row for row in places if row["Designator"] == "U1").values()) == [
        *("U1", "78.000mm", "89.000mm", "Top", "180")
    ]


def test_a_set_counts_the_tray_twice_and_marks_what_was_not_checked(tmp_path):
    usd = write_lists(PROJECTS, tmp_path, [(4, "Screw", 0.5)]).parts_usd
    rows = read(tmp_path / "parts.csv")
    by_number = {row["Part number"]: row for row in rows}
    counts = {number: by_number[number]["Quantity"] for number in ("B3F-4050", "1N4148W", "6357")}
    assert counts == {"B3F-4050": "77", "1N4148W": "76", "6357": "2"}
    assert by_number["H3CCS-1618G"]["Part number checked"] == NOT_CHECKED
    assert rows[-1]["Part"] == "Screw"
    assert round(sum(float(row["Together (USD, estimate)"]) for row in rows)) == round(usd)


def test_a_part_changed_in_kicad_is_listed_as_not_checked(tmp_path):
    projects = shutil.copytree(PROJECTS, tmp_path / "kit")
    file = projects / "tray/exported/parts.csv"
    file.write_text(file.read_text("utf-8").replace("ULN2003ADR", "ULN2003D1013TR"), "utf-8")
    write_lists(projects, tmp_path, ())
    (row,) = (row for row in read(tmp_path / "boards/tray-bom.csv") if row["Designator"] == "U2")
    assert (row["MPN"], row["Checked"]) == ("ULN2003D1013TR", NOT_CHECKED)


def test_a_part_whose_angle_is_not_known_is_named(tmp_path, capsys):
    projects = shutil.copytree(PROJECTS, tmp_path / "kit")
    file = projects / "tray/exported/parts.csv"
    file.write_text(file.read_text("utf-8").replace("C7512", "C181730"), "utf-8")
    write_lists(projects, tmp_path, ())
    assert "tray: JLCPCB's angle for U2 is not known" in capsys.readouterr().err


def test_a_sockets_comment_names_the_socket_and_not_what_is_plugged_into_it(tmp_path):
    write_lists(PROJECTS, tmp_path, ())
    (row,) = (row for row in read(tmp_path / "boards/tray-bom.csv") if "J" in row["Designator"])
    assert row["Comment"] == "JST SH socket"


def test_the_cost_is_listed_line_by_line(tmp_path):
    cost = write_lists(PROJECTS, tmp_path, ())
    *lines, together = (float([*row.values()][1]) for row in read(tmp_path / "cost.csv"))
    assert together == pytest.approx(sum(lines), abs=0.02)
    assert together == round(cost.assembled_usd, 2)


def test_the_choice_of_builds_has_the_totals_of_their_parts_lists(tmp_path):
    keyboards, by_hand = (total_dollars(load_board(name)) for name in ("keyboards", "reference"))
    parts_usd, delivered_usd, assembled_usd = write_lists(PROJECTS, tmp_path, hardware.PARTS)
    page = (ROOT / "docs/choose.md").read_text("utf-8")
    assert f"| Parts alone | ${keyboards} | ${parts_usd:.0f} | ${by_hand}," in page
    assert f"about ${round(assembled_usd, -1):.0f} with the small parts placed" in page
    assert f"or ${round(delivered_usd, -1):.0f} without" in page


def test_the_choice_of_builds_counts_the_soldering():
    everything = [*parts("base").values(), *parts("tray").values(), *parts("tray").values()]
    page = (ROOT / "docs/choose.md").read_text("utf-8")
    for through_hole, kind in ((True, "through-hole"), (False, "surface-mounted")):
        group = [part for part in everything if part.through_hole == through_hole]
        assert f"{len(group)} {kind} parts ({sum(len(part.pads) for part in group)} joints)" in page
