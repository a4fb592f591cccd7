"""The pages and diagrams say what the wire list says, for any board."""

import csv
import json
import random
import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from wordtray_hw.board.loader import load_board
from wordtray_hw.board.wires import wires
from wordtray_hw.keys import DICE_KEYS, TRAY_KEYS
from wordtray_wiring.cli import main


def texts(element):
    return [text.text for text in element.iterfind(".//{*}text")]


def parts(documents):
    rows = csv.DictReader(documents["parts.csv"].lstrip("\ufeff").splitlines())
    return {row["Part"]: int(row["Quantity"]) for row in rows}


def harness_wires(documents):
    for path, text in documents.items():
        for line in re.findall(r"^  - (.*)", text, re.MULTILINE) if path.endswith(".yml") else []:
            start, _, end = (next(iter(step.items())) for step in json.loads(line))
            yield from ((start[0], a, end[0], b) for a, b in zip(start[1], end[1], strict=True))


def test_the_header_by_its_physical_pins(reference):
    assert "| 13 | GPIO27 | ULN2003 A IN3 |" in reference["pinout.md"]
    assert "| 40 | GPIO21 | LED B anode, through 470 Ω |" in reference["pinout.md"]
    assert "gpio_pin=7" in reference["pinout.md"]
    picture = ElementTree.fromstring(reference["pinout.svg"])
    assert texts(picture.find(".//*[@id='pin-29']")) == ["29", "GPIO5", "MCP23017 B INTB"]


def test_only_the_rails_have_a_rails_colour(reference):
    picture = ElementTree.fromstring(reference["pinout.svg"])
    colours = {n: picture.find(f".//*[@id='pin-{n}']")[0].get("fill") for n in range(1, 41)}
    assert [n for n in colours if colours[n] == colours[1]] == [1, 17]
    assert [n for n in colours if colours[n] == colours[2]] == [2, 4]


def test_the_harness_by_its_physical_pins(reference):
    assert set(harness_wires(reference)) >= {
        ("Pi", 35, "Ribbon B", 9),
        ("Ribbon B", 9, "ULN2003 B", "IN1"),
        ("TCA9548A", "SC1", "Ribbon B", 4),
        ("Ribbon B", 4, "MCP23017 B", 12),
        ("Ribbon B", 6, "MCP23017 B", 19),
        ("MCP23017 B", 3, "Keys B", "row 2"),
        ("MCP23017 B", 28, "Keys B", "column 7"),
    }


def test_each_diodes_bar_is_on_the_side_of_its_column(reference):
    key = ElementTree.fromstring(reference["matrix-b.svg"]).find(".//*[@id='b-Q']")
    corners = Counter(float(p.split(",")[0]) for p in key.find("{*}polygon").get("points").split())
    (base, _), (tip, _) = corners.most_common()
    row_dot, column_dot = (float(dot.get("cx")) for dot in key.findall("{*}circle[@r='4']"))
    assert row_dot < base < tip < column_dot


def test_parts_are_counted_from_the_board(reference, generate):
    counted = parts(reference)
    assert (counted["Diode, 1N4148"], counted["Resistor, 4.7 kΩ"]) == (76, 4)
    assert counted["AS5600 module"] == counted["Polyfuse, 0.5 A hold"] == 2
    assert not re.search("AS5600|MCP|TCA|Resistor|Ribbon", str(parts(generate("starter"))))


def test_the_power_budget_counts_one_motor(reference, generate):
    assert "adds up to 409 mA" in reference["power.md"]
    assert "adds up to 56 mA" in generate("starter")["power.md"]


def test_the_i2c_page_opens_the_right_channel(generate, edited):
    page = generate(edited("reference", {"channel = 1": "channel = 5", "0x70": "0x72"}))["i2c.md"]
    assert re.search(r"i2cset -y 1 0x72 0x20 .*\n.*shows 20 36 3c 72", page)


def test_a_users_text_stays_text(generate, edited, tmp_path):
    name = "=SUM(1) <b>&[x](y)"
    own = tmp_path / "wordsout.toml"
    own.write_text(f'[faces]\ncolours = ["{name}", "b", "c", "d", "e", "f"]')
    found = generate(edited("reference", {'"reference"': f'"{name}\\u0001\\n# x"'}), own)
    assert f"Header: {name}  # x board" in texts(ElementTree.fromstring(found["pinout.svg"]))
    for sheet in ("dice", "dice-panel", "lettergraph"):
        assert name in texts(ElementTree.fromstring(found[f"print/{sheet}.svg"]))
    assert r"# Wiring: =SUM(1) \<b\>\&\[x\](y)  \# x board" in found["README.md"]
    assert not any("SUM" in text for path, text in found.items() if path.endswith(("csv", "yml")))


def random_board(seed):
    """Trays on and off the multiplexer, keys in odd shapes, each optional part there or not."""
    rng = random.Random(seed)
    pins = rng.sample([*range(4, 14), *range(16, 28)], 22)
    lines = ["[mux]"]

    def rows(panel, keys, width, row_pins):
        chunks = [" ".join(keys[i : i + width]) for i in range(0, len(keys), width)]
        return ", ".join(f'{{pin={row_pins.pop()!r}, of="{panel}", keys="{c}"}}' for c in chunks)

    direct = rng.choice(["a", "b", None])
    for index, tray in enumerate("ab"):
        lines += [f"[{tray}]", f"channel = {rng.randrange(4) + 4 * index}" * (tray != direct)]
        chip = rng.choice(["ssd1306", "sh1106"])
        lines.append(f'oled = {{address = {0x3C + index}, chip = "{chip}"}}')
        if rng.random() < 0.6 and (tray == direct or not direct):
            lines += [f"dial.pins = {[pins.pop() for _ in range(4)]}", "sensor = {}"]
        lines.append(f"led.pin = {pins.pop()}" * rng.randrange(2))
        width = rng.choice([3, 4, 6, 8, 10, 11])
        legs = ["GPA7", "GPB7", *(f"GP{port}{bit}" for port in "AB" for bit in range(7))]
        lines += ["[[matrix]]", f'expander = {{tray = "{tray}", address = {0x20 + 5 * index}}}']
        lines += [f"columns = {legs[:width]}", f"rows = [{rows(tray, TRAY_KEYS, width, legs)}]"]
    if width := rng.choice([0, 2, 3, 6]):
        lines += ["[[matrix]]", f"columns = {[pins.pop() for _ in range(width)]}"]
        lines.append(f"rows = [{rows('dice', DICE_KEYS, width, pins)}]")
    for section in rng.sample(["[bus]\nreset_pin", "[piezo]\npin", "[shutdown]\npin"], 2):
        lines.append(f"{section} = {pins.pop()}")
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(12))
def test_any_board_has_every_wire_and_key_drawn_once(seed, generate, tmp_path):
    file = tmp_path / "board.toml"
    file.write_text(random_board(seed))
    board, found = load_board(file), generate(file)
    drawn = list(harness_wires(found))
    assert len(drawn) == len(set(drawn)) == found["wires.md"].count("☐") == len(wires(board))
    for matrix in board.matrices:
        picture = ElementTree.fromstring(found[f"matrix-{matrix.name}.svg"])
        keys = [group.get("id") for group in picture.iterfind(".//*[@id]")]
        assert keys == [f"{panel}-{key}" for panel, key, _, _ in matrix.switches()]
    assert ("print/dice-panel.svg" in found) == board.has_dice


@pytest.mark.long
@pytest.mark.parametrize("seed", range(12))
def test_wireviz_accepts_any_board(seed, tmp_path, need):
    need("wireviz", "dot")
    (tmp_path / "board.toml").write_text(random_board(seed))
    assert main([str(tmp_path / "out"), "--config-dir", str(tmp_path)]) == 0
    assert "Ribbon" in "".join(p.read_text("utf-8") for p in tmp_path.glob("out/harness/*.svg"))
