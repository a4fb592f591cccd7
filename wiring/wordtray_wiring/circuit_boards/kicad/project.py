"""A board's project file, with the rules that it is checked by, and its library tables."""

import json
from collections.abc import Iterable
from pathlib import Path

from wordtray_wiring.circuit_boards.circuits.design import Design
from wordtray_wiring.circuit_boards.kicad import router

# Each is at or above what the cheap board houses make at their lowest price.
RULES_MM = {
    "min_clearance": 0.16,
    "min_track_width": 0.2,
    "min_connection": 0.15,
    "min_via_diameter": 0.6,
    "min_via_annular_width": 0.15,
    "min_through_hole_diameter": 0.3,
    "min_hole_to_hole": 0.5,
    "min_hole_clearance": 0.3,
    "min_copper_edge_clearance": 0.5,
    "min_text_height": 1.0,
    "min_text_thickness": 0.15,
}
# KiCad leaves these off unless asked. The one other that it leaves off, a style check for four-way
# junctions, objects to the stacked ground pins of its own symbol for the Pi.
EXTRA_DRC = (
    "footprint_filters_mismatch",
    "footprint_type_mismatch",
    "missing_courtyard",
    "npth_inside_courtyard",
    "pth_inside_courtyard",
)
EXTRA_ERC = (
    "footprint_filter",
    "simulation_model_issue",
    "single_global_label",
)


def write(design: Design, folder: Path) -> None:
    name = design.shape.name
    default_class = {
        "name": "Default",
        "clearance": RULES_MM["min_clearance"],
        "track_width": router.THIN_MM,
        "via_diameter": router.VIA_MM,
        "via_drill": router.VIA_DRILL_MM,
        "priority": 2**31 - 1,  # KiCad's own value for the default class
        "wire_width": 6,
        "bus_width": 12,
    }
    settings = {"rules": RULES_MM, "rule_severities": dict.fromkeys(EXTRA_DRC, "error")}
    project = {
        "meta": {"filename": f"{name}.kicad_pro", "version": 3},
        "board": {"design_settings": {"meta": {"version": 2}, **settings}},
        "erc": {"meta": {"version": 0}, "rule_severities": dict.fromkeys(EXTRA_ERC, "error")},
        "net_settings": {"meta": {"version": 4}, "classes": [default_class]},
    }
    (folder / f"{name}.kicad_pro").write_text(json.dumps(project, indent=2) + "\n")
    parts = [component.part for component in design.components]
    symbols = ["power:", *(part.symbol for part in parts)]
    _table(folder, "sym", symbols, "${KICAD9_SYMBOL_DIR}/%s.kicad_sym")
    _table(folder, "fp", (part.footprint for part in parts), "${KICAD9_FOOTPRINT_DIR}/%s.pretty")


def _table(folder: Path, kind: str, items: Iterable[str], uri: str) -> None:
    """Write a library table, so that the project opens in a KiCad that was never set up."""
    libraries = "".join(
        f'  (lib (name "{name}") (type "KiCad") (uri "{uri % name}") (options "") (descr ""))\n'
        for name in sorted({item.partition(":")[0] for item in items})
    )
    (folder / f"{kind}-lib-table").write_text(f"({kind}_lib_table\n  (version 7)\n{libraries})\n")
