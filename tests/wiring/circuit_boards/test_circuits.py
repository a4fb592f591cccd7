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
from wordtray_wiring.circuit_boards.connections import ANODE, CATHODE, DRAIN, RIBBON_PINS, SOURCE
from wordtray_wiring.documents.pages import power

MANUAL = ROOT / "docs/proof.md"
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
    if kinds == {"TCA9548A", "10k", "ESD 5V"}:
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


def test_both_small_sockets_are_fed_through_the_guard():
    """test_oled_guard.py shows what the guard does."""
    switch = named("tray", "AO3401A").nets
    assert switch[SOURCE] == named("tray", "MCP23017").nets["9"] != switch[DRAIN]
    assert named("tray", "OLED").nets == named("tray", "AS5600").nets
    assert named("tray", "OLED").nets["2"] == switch[DRAIN]


@pytest.mark.parametrize(("board", "value"), RIBBON_HEADERS)
def test_sda_and_scl_have_an_esd_diode_beside_each_ribbon_header(board, value):
    header, ribbon = named(board, value), load_board("kit").ribbon
    for pin in (str(ribbon.index(line) + 1) for line in ("SDA", "SCL")):
        (diode,) = (p for p, _ in pads_on(board, header.nets[pin]) if p.value == "ESD 5V")
        assert "GND" in diode.nets.values()
        assert math.dist(diode.middle, dict(header.pads)[pin]) < 10


def test_the_coils_are_clamped_and_each_lights_its_lamp():
    motor = named("tray", "motor")
    assert named("tray", "ULN2003").nets["9"] == motor.nets["5"]
    for pin, letter in enumerate("ABCD", start=1):
        lamp = named("tray", f"lamp {letter}")
        (resistor,) = (part for part, _ in pads_on("tray", lamp.nets[ANODE]) if part is not lamp)
        assert lamp.nets[CATHODE] == motor.nets[str(pin)]
        assert resistor.value == "1k"
        assert motor.nets["5"] in resistor.nets.values()


def test_no_capacitor_has_a_wrong_way_round():
    capacitors = [p for b in ("base", "tray") for name, p in parts(b).items() if name[0] == "C"]
    assert {part.package.partition("_")[0] for part in capacitors} == {"C"}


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
CABLES_MM = geometry.RIBBON_LENGTH + geometry.SENSOR_CABLE_LENGTH + geometry.OLED_CABLE_LENGTH
PI_SIDE_PF = 10 + 20 + PF_PER_MM * PI_SIDE_MM
TRAY_SIDE_PF = 8 + 3 * 10 + 2 * 1.5 + PF_PER_MM * (TRAY_SIDE_MM + CABLES_MM)


def test_the_tracks_are_no_longer_than_the_figures_allow():
    base, tray = track_mm("base"), track_mm("tray")
    for line, side in product(("SDA", "SCL"), "AB"):
        assert 10 < base[f"/{line}"] <= PI_SIDE_MM
        assert 100 < base[f"/{side}_{line}"] + tray[f"/{line}"] <= TRAY_SIDE_MM


def two_stage_rise_ns(joined_ps, alone_ps, switch_volts):
    """30% to 70% of 3.3 V. Above `switch_volts` the multiplexer passes no more current."""
    joined = joined_ps * math.log(0.7 * 3.3 / (3.3 - switch_volts))
    return (joined + alone_ps * math.log((3.3 - switch_volts) / (0.3 * 3.3))) / 1000


def rise_ns(tray_ohms, switch_volts):
    both_ohms = 1 / (1 / tray_ohms + 1 / electrical.PI_PULL_UP_OHMS)
    joined_ps = both_ohms * (PI_SIDE_PF + TRAY_SIDE_PF)
    return two_stage_rise_ns(joined_ps, tray_ohms * TRAY_SIDE_PF, switch_volts), both_ohms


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


def test_the_keyboards_build_runs_no_faster_than_its_lines_rise():
    """Once the multiplexer and the level shifter let go, 10 kΩ alone pulls a cable up."""
    cable_pf = 8 + 400 * PF_PER_MM + 25
    both_ohms = 1 / (1 / electrical.PI_PULL_UP_OHMS + 4 / 10_000)
    both_pf = cable_pf + 10 + 10 + 25 + 20 + 150 * PF_PER_MM
    typical, worst = (
        two_stage_rise_ns(both_ohms * both_pf, 10_000 * cable_pf, volts) for volts in (1.9, 1.6)
    )
    assert f"{typical:.0f} to {worst:.0f} ns" in MANUAL.read_text("utf-8")
    assert worst < (1000 if load_board("keyboards").bus_hertz <= 100_000 else 300)


def test_the_manual_has_the_current_budget():
    lamps_ma = 2 * 2
    total = lamps_ma + sum(load.total_milliamps for load in power.loads(load_board("kit")))
    text = MANUAL.read_text("utf-8")
    assert f"| **together** | | **{total:g}** |" in text
    for model, (own, supply) in power.PI_MILLIAMPS.items():
        assert f"| {model} | {own} | {own + total:g} | {supply} |" in text
