"""No order of the OLED's four wires overloads it: the tray's netlist is run in ngspice.

The transistors have their datasheets' typical thresholds. The OLED is an estimate: the diodes that
every CMOS chip has between its pins, 20 µF, and a load that starts at 1.8 V.
"""

import re
import subprocess
from itertools import permutations

import pytest

from tests.wiring.circuit_boards.support import named, parts
from wordtray_wiring.circuit_boards.connections import QWIIC

pytestmark = pytest.mark.kit

RIGHT, REVERSED = ("GND", "VCC", "SDA", "SCL"), ("VCC", "GND", "SDA", "SCL")
IDLE_MA, FULL_MA, SAFE_MA = 10, 200, 30
TEMPERATURES = pytest.mark.parametrize("celsius", [0, 50])

BENCH = """
.model AO3401A VDMOS(pchan vto=-0.9 kp=12 rd=0.03 cgs=600p)
.model MMBT3904 NPN(is=6.7f bf=100 cje=4p cjc=4p)
.model LED D(is=1e-17 n=2 rs=10)
.model SUBSTRATE D(is=1e-14 rs=2)
.model CLAMP D(is=1e-14 rs=10)
Vsupply regulator 0 PWL(0 0 100u 3.3)
Rribbon regulator 3V3 0.3
Rsda 3V3 SDA 10k
Rscl 3V3 SCL 10k
Csensor QWIIC_3V3 0 10u
Coled oled_VCC oled_GND 20u
Dsubstrate oled_GND oled_VCC SUBSTRATE
"""


def node(net):
    return "0" if net == "GND" else re.sub(r"\W", "", net)


def guard():
    """Return the tray's resistors, capacitors, transistors and lamps as SPICE elements."""
    lines = []
    for name, part in parts("tray").items():
        pad = {number: node(net) for number, net in part.nets.items()}
        if name[0] in "RC" and not {"5V"} & {*pad.values()}:
            lines += [f"{name} {pad['1']} {pad['2']} {part.value}"]
        elif name[0] == "Q":  # drain or collector, gate or base, source or emitter
            kind = {"AO3401A": "M", "MMBT3904": "Q"}[part.value]
            lines += [f"{kind}{name} {pad['3']} {pad['1']} {pad['2']} {part.value}"]
        elif part.value == "reversed":
            lines += [f"Vlamp {pad['2']} lamp 0", f"{name} lamp {pad['1']} LED"]
    return lines


def power_up(order, celsius=25, load_ma=IDLE_MA, socket="OLED", more=()):
    """Return the OLED's supply, its largest pin current and the lamp's, 50 ms after power-up."""
    nets = named("tray", socket).nets
    deck = ["guard", *guard(), BENCH, *more, f".temp {celsius}"]
    deck += [
        f"V{pin} {node(nets[str(n)])} oled_{pin} 0" for n, pin in zip(QWIIC, order, strict=True)
    ]
    for pin in ("oled_SDA", "oled_SCL"):
        deck += [f"R{pin} {pin} oled_VCC 4.7k", f"Dup{pin} {pin} oled_VCC CLAMP"]
        deck += [f"Ddown{pin} oled_GND {pin} CLAMP"]
    share = "min(1, max(0, V(oled_VCC, oled_GND) - 1.8) * 5)"
    deck += [f"Bload oled_VCC oled_GND I={load_ma}m * {share}", ".tran 100u 50m"]
    probes = {"high": "V(oled_VCC)", "low": "V(oled_GND)"}
    probes |= {f"i_{name.lower()}": f"I(V{name})" for name in (*RIGHT, "lamp")}
    deck += [f".meas tran {name} FIND {probe} AT=50m" for name, probe in probes.items()]
    text = "\n".join([*deck, ".end\n"])
    done = subprocess.run(["ngspice", "-b"], input=text, capture_output=True, text=True, check=True)
    found = {name: float(x) for name, x in re.findall(r"^(\w+) += +(\S+)$", done.stdout, re.M)}
    pin_ma = 1000 * max(abs(found[f"i_{pin.lower()}"]) for pin in RIGHT)
    return found["high"] - found["low"], pin_ma, 1000 * found["i_lamp"]


@TEMPERATURES
def test_rightly_wired_it_gets_its_full_supply(celsius):
    volts, pin_ma, lamp_ma = power_up(RIGHT, celsius, FULL_MA)
    assert volts > 3.2
    assert pin_ma == pytest.approx(FULL_MA, abs=1)
    assert lamp_ma < 0.01


@TEMPERATURES
@pytest.mark.parametrize("socket", ["OLED", "AS5600"])
def test_reversed_it_is_held_to_a_trickle_and_the_lamp_lights(celsius, socket):
    volts, pin_ma, lamp_ma = power_up(REVERSED, celsius, socket=socket)
    assert -1 < volts < 0
    assert pin_ma < SAFE_MA
    assert lamp_ma > 1


@TEMPERATURES
def test_no_order_of_the_four_wires_overloads_a_pin(celsius):
    assert max(power_up(order, celsius)[1] for order in permutations(RIGHT)) < SAFE_MA


def test_without_the_guard_a_reversed_oled_would_take_an_amp():
    assert power_up(REVERSED, more=["Rbypass 3V3 QWIIC_3V3 0.01"])[1] > 900
