"""No cable does harm, and the manual's figures follow from the parts and tracks on the boards."""

import math
import re
from collections import Counter
from itertools import product

import pytest

from tests.wiring.circuit_boards.support import PROJECTS, RIBBON_HEADERS, ROOT, named, parts
from wordtray_hw.board import electrical
from wordtray_hw.board.loader import load_board
from wordtray_wiring.circuit_boards import geometry
from wordtray_wiring.circuit_boards.connections import ANODE, CATHODE, JUMPERS, RIBBON_PINS
from wordtray_wiring.documents.pages import power

MANUAL = ROOT / "docs/kit-boards.md"
STRAIGHT = {pin: pin for pin in RIBBON_PINS}
REVERSED = {pin: 17 - pin for pin in RIBBON_PINS}  # one plug was pressed on the wrong way round
SERIES_OHMS = {"330": 330, "470": 470, "1k": 1000}


def pads_on(board, net):
    found = parts(board).values()
    return [(part, pad) for part in found for pad, on in part.nets.items() if on == net]


def role(board, value, pin):
    """What a conductor is, by all that its net touches but the header."""
    header = named(board, value)
    others = [(p, pad) for p, pad in pads_on(board, header.nets[str(pin)]) if p is not header]
    touched = {(part.value, pad) for part, pad in others}
    kinds = {part.value for part, _ in others}
    if {("Pi", "6"), ("MCP23017", "10")} & touched:
        return "ground"
    if board == "tray":
        if ("motor", "5") in touched:
            return "5 V"
        return "3.3 V" if ("MCP23017", "9") in touched else "logic"
    if kinds == {"polyfuse 0.5A"}:
        return "5 V"
    if kinds == {"AP2112K-3.3", "10u"} and ("AP2112K-3.3", "5") in touched:
        return "3.3 V"
    if kinds == {"TCA9548A", "10k"}:
        return "logic"
    assert kinds in [{value} for value in SERIES_OHMS], (
        f"{value} pin {pin} leaves the base unprotected"
    )
    return "limited"


@pytest.mark.parametrize("cable", [STRAIGHT, REVERSED], ids=["straight", "reversed"])
def test_no_ribbon_between_any_two_headers_does_harm(cable):
    for one, other, pin in product(RIBBON_HEADERS, RIBBON_HEADERS, RIBBON_PINS):
        met = {role(*one, pin), role(*other, cable[pin])}
        if met & {"5 V", "3.3 V"}:
            assert len(met) == 1, (one, other, pin)
        elif met == {"ground", "logic"}:  # only an LED's anode, which drives nothing
            assert ("tray", 8) in ((one[0], pin), (other[0], cable[pin]))


def test_with_every_ribbon_signal_grounded_no_gpio_gives_more_than_10_ma():
    pi, milliamps = named("base", "Pi"), Counter()
    for resistor in parts("base").values():
        for net in {*resistor.nets.values()} & {*pi.nets.values()}:
            milliamps[net] += 3300 / SERIES_OHMS.get(resistor.value, math.inf)
    assert max(milliamps.values()) == 10


def test_the_ribbon_is_as_the_self_test_names_its_pins():
    for pin, conductor in zip(RIBBON_PINS, load_board("kit").ribbon, strict=True):
        net = "GND" if "GND" in conductor else conductor
        assert named("tray", "ribbon").nets[str(pin)].lstrip("/+") == net


def test_no_place_for_a_jumper_shorts_the_supply():
    header = named("tray", "OLED power")
    pads = dict(header.pads)
    neighbours = [
        (a, b) for a, b in product(pads, pads) if a < b and math.dist(pads[a], pads[b]) < 3
    ]
    assert sorted(neighbours) == sorted(pair for both in JUMPERS.values() for pair in both)
    assert {"+3V3", "GND"} not in [{header.nets[a], header.nets[b]} for a, b in neighbours]
    for a, b in JUMPERS["GND", "VCC"]:  # the legend shows these as "="
        assert pads[a].y == pads[b].y


def test_the_coils_are_clamped_and_each_lights_its_lamp():
    motor = named("tray", "motor")
    assert named("tray", "ULN2003").nets["9"] == motor.nets["5"]
    for pin, letter in enumerate("ABCD", start=1):
        lamp = named("tray", f"lamp {letter}")
        (resistor,) = (part for part, _ in pads_on("tray", lamp.nets[ANODE]) if part is not lamp)
        assert lamp.nets[CATHODE] == motor.nets[str(pin)]
        assert resistor.value == "1k"
        assert motor.nets["5"] in resistor.nets.values()


def test_the_bulk_capacitor_is_the_right_way_round():
    pi = named("base", "Pi")
    assert named("base", "100u").nets == {"1": pi.nets["2"], "2": pi.nets["6"]}


def track_mm(board):
    text = (PROJECTS / board / f"{board}.kicad_pcb").read_text("utf-8")
    names = dict(re.findall(r'\n\t\(net (\d+) "(.*)"\)', text))
    segment = r"\(segment\s+\(start (\S+) (\S+)\)\s+\(end (\S+) (\S+)\).*?\(net (\d+)\)"
    lengths = Counter()
    for *ends, net in re.findall(segment, text, re.DOTALL):
        x0, y0, x1, y1 = map(float, ends)
        lengths[names[net]] += math.hypot(x1 - x0, y1 - y0)
    return lengths


PF_PER_MM = 0.07  # of a track and of a cable, with ground on both sides
PI_SIDE_MM, TRAY_SIDE_MM = 100, 300  # of track
PI_SIDE_PF = 10 + 20 + PF_PER_MM * PI_SIDE_MM
TRAY_SIDE_PF = (
    8 + 3 * 10 + PF_PER_MM * (TRAY_SIDE_MM + geometry.RIBBON_LENGTH + geometry.SENSOR_CABLE_LENGTH)
)


def test_the_tracks_are_no_longer_than_the_figures_allow():
    base, tray = track_mm("base"), track_mm("tray")
    for line, side in product(("SDA", "SCL"), "AB"):
        assert 10 < base[f"/{line}"] <= PI_SIDE_MM
        assert 100 < base[f"/{side}_{line}"] + tray[f"/{line}"] <= TRAY_SIDE_MM


def rise_ns(tray_ohms, switch_volts):
    """30% to 70% of 3.3 V. Above `switch_volts` the multiplexer passes no more current."""
    both_ohms = 1 / (1 / tray_ohms + 1 / electrical.PI_PULL_UP_OHMS)
    joined = both_ohms * (PI_SIDE_PF + TRAY_SIDE_PF) * math.log(0.7 * 3.3 / (3.3 - switch_volts))
    alone = tray_ohms * TRAY_SIDE_PF * math.log((3.3 - switch_volts) / (0.3 * 3.3))
    return (joined + alone) / 1000, both_ohms


@pytest.mark.parametrize(
    ("oled", "oled_ohms", "in_limits"),
    [("4.7 kΩ", 4700, True), ("10 kΩ", 10_000, True), ("none", math.inf, False)],
)
def test_the_manual_has_the_rise_times(oled, oled_ohms, in_limits):
    channel_ohms = load_board("kit").channel_pull_up_ohms
    tray_ohms = 1 / (1 / channel_ohms + 1 / electrical.MODULE_PULL_UP_OHMS + 1 / oled_ohms)
    (typical, ohms), (worst, _) = rise_ns(tray_ohms, 1.9), rise_ns(tray_ohms, 1.6)
    assert ohms > electrical.MIN_PULL_UP_OHMS
    assert (worst < 300) == in_limits
    row = f"| {oled} | {ohms / 1000:.2f} kΩ | {2900 / ohms:.1f} mA |"
    assert f"{row} {typical:.0f} ns | {worst:.0f} ns |" in MANUAL.read_text("utf-8")


def test_the_manual_has_the_current_budget():
    lamps_ma = 2 * 2
    total = lamps_ma + sum(load.total_milliamps for load in power.loads(load_board("kit")))
    text = MANUAL.read_text("utf-8")
    assert f"| **together** | | **{total:g}** |" in text
    for model, (own, supply) in power.PI_MILLIAMPS.items():
        assert f"| {model} | {own} | {own + total:g} | {supply} |" in text
