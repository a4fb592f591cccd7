"""The base's board: a long HAT with the multiplexer, the trays' supplies and the dice panel."""

from itertools import product

from wordtray_hw.board import header
from wordtray_hw.board.model import Board, MatrixSpec, TraySpec
from wordtray_hw.board.wires import COILS
from wordtray_hw.keys import DICE
from wordtray_wiring.circuit_boards import catalog
from wordtray_wiring.circuit_boards.circuits import shared
from wordtray_wiring.circuit_boards.circuits.design import (
    BACK,
    FRONT,
    GND,
    REVISION,
    SUPPLY_TRACK_MM,
    V3,
    V5,
    Design,
    Legend,
    Place,
    Pour,
    Rail,
    Track,
)
from wordtray_wiring.circuit_boards.geometry import BASE, Point

# As they lie on the board from the near end, which is their order on each ribbon's header.
_SIGNALS = ("SDA", "INT", "IN1", "IN2", "LED", "IN3", "IN4", "RESET", "SCL")
# One GPIO drives both trays' RESET, and a reversed cable sets each against an output.
_SERIES_RESISTORS = {"LED": catalog.R470, "RESET": catalog.R1K}
# 5 V crosses the board in a pour beside the Pi's socket, and signals pass under it.
_FIVE_VOLT_BAND = Point(1.5, 29.75), Point(BASE.width - 1.5, 32.5)
_FIVE_VOLT_PINS = Point(8.37, 27.77), Point(10.91, 27.77)


def design(board: Board) -> Design:
    supplies = {f"{tray}_{supply}" for tray in "AB" for supply in ("3V3", "5V")}
    base = Design(BASE, {GND, V5, *supplies})
    dice = next(matrix for matrix in board.matrices if matrix.name == DICE)
    base.block(
        "Dice panel", (6, 54, 42, 44), "The Pi drives the columns low and pulls the rows up."
    )
    shared.key_matrix(base, dice)
    base.write("Dice panel", 32.5, 152, 2.0)
    _pi(base, board, dice)
    _multiplexer(base, board)
    for tray in board.trays.values():
        _tray_supplies(base, tray)
        _tray_port(base, board, tray)
    _piezo_and_button(base)
    _test_points(base)
    shared.mounting_holes(base, (6, 100, 42, 11))
    base.write(f"rev {REVISION}", 32, 11, 1.4)
    base.legends.append(Legend(f"wordtray base, rev {REVISION}", Place(32.5, 152), 2.0, side=BACK))
    return base


def _gpio_lines(board: Board, tray: TraySpec) -> dict[str, int | None]:
    expander = board.expander(tray.name)
    assert tray.dial and expander
    coils = dict(zip(COILS, tray.dial.pins, strict=True))
    return {"INT": expander.interrupt_pin, "LED": tray.led_pin, **coils}


def _pi(base: Design, board: Board, dice: MatrixSpec) -> None:
    base.block("Raspberry Pi", (6, 6, 54, 46), "The socket is on the board's underside.")
    gpios: dict[int | None, str] = {header.SDA: "SDA", header.SCL: "SCL", board.reset_pin: "RESET"}
    gpios |= {board.piezo_pin: "PIEZO", board.shutdown_pin: "SHUTDOWN"}
    gpios |= {row.pin: f"ROW{n}" for n, row in enumerate(dice.rows)}
    gpios |= {pin: f"COL{n}" for n, pin in enumerate(dice.columns)}
    for tray in board.trays.values():
        lines = _gpio_lines(board, tray)
        gpios |= {pin: f"PI_{tray.name.upper()}_{line}" for line, pin in lines.items()}
    nets = {f"GPIO{pin:02}": net for pin, net in gpios.items()} | {"5V": V5, "3V3": V3, "GND": GND}
    socket = BASE.parts["pi socket"]
    pi = base.add(catalog.PI_SOCKET, Place(27, 21), Place(*socket.middle, 270), nets)
    pi.side, five_volts = BACK, (pi.reference, "2")
    for pin in _FIVE_VOLT_PINS:
        base.tracks.append(Track(five_volts, FRONT, (pin, Point(pin.x, 31)), SUPPLY_TRACK_MM))
    base.pours.append(Pour(five_volts, (_FIVE_VOLT_BAND,)))
    for drawn_x, x in ((43, 30.5), (49, 34.5)):
        base.add(catalog.C47U, Place(drawn_x, 39), Place(x, 35, 90), {"1": V5, "2": GND})
    for text, at, height in (
        ("The Pi's socket goes on this side", Place(32.5, 32), 1.4),
        ("Pi pin 1", Place(10.5, 21.5), 1.0),
        ("SD card >", Place(8, 19), 1.0),
    ):
        base.legends.append(Legend(text, at, height, side=BACK))
    base.write("Pi: socket underneath", 32.5, 22.3)


def _multiplexer(base: Design, board: Board) -> None:
    assert board.mux_address is not None
    base.block(f"I2C multiplexer, at 0x{board.mux_address:02X}", (62, 6, 36, 46))
    nets = {"VCC": V3, "GND": GND, "SDA": "SDA", "SCL": "SCL", "RESET": "RESET"}
    nets |= {f"A{bit}": V3 if board.mux_address >> bit & 1 else GND for bit in range(3)}
    for tray in board.trays.values():
        name = tray.name.upper()
        nets |= {f"SD{tray.channel}": f"{name}_SDA", f"SC{tray.channel}": f"{name}_SCL"}
    base.add(catalog.MULTIPLEXER, Place(18, 19), Place(32.5, 55), nets)
    base.write("TCA9548A", 32.5, 49.3)
    base.add(catalog.C100N, Place(10, 39), Place(34.5, 61.5, 180), {"1": V3, "2": GND})
    base.add(catalog.R10K, Place(22, 39), Place(32.5, 66, 180), {"1": V3, "2": "RESET"})


def _from_edge(tray: TraySpec, mm: float) -> float:
    """Return the x that is this far from the edge with the tray's ribbon."""
    return mm if tray.name == "a" else BASE.width - mm


def _tray_supplies(base: Design, tray: TraySpec) -> None:
    name = tray.name.upper()
    block = base.block(
        f"Supplies for tray {name}",
        (100, 6 if tray.name == "a" else 53, 58, 18),
        "The regulator limits 3.3 V and the polyfuse 5 V. EN follows the Pi's own 3.3 V,\n"
        "so that a tray never feeds a Pi that is off.",
    )
    block.rails.append(Rail(f"{name}_3V3", "x", 9))
    _regulator(base, f"{name}_3V3", _from_edge(tray, 13))
    _fused_five_volts(base, tray)


def _regulator(base: Design, output: str, x: float) -> None:
    """Add a regulator whose three power pins each shed heat into a pour."""
    nets = {"VIN": V5, "EN": V3, "GND": GND, "VOUT": output}
    chip = base.add(catalog.REGULATOR, Place(18, 10), Place(x, 35.25, 90), nets).reference
    base.add(catalog.C10U, Place(6, 12), Place(x - 3.25, 34.25, 90), {"1": V5, "2": GND})
    base.add(catalog.C10U, Place(28, 12), Place(x - 0.5, 38.5), {"1": output, "2": GND})
    pours: dict[str, list[tuple[float, float, float, float]]] = {
        "1": [(-2, 32, -0.65, 34.75)],
        "2": [(-0.35, 32.75, 0.35, 38), (-0.35, 37.5, 5.5, 42.25)],
        "5": [(-2, 35.75, -0.65, 38), (-6.5, 37.25, -0.65, 42.25)],
    }
    for pad, rectangles in pours.items():
        corners = tuple((Point(x + x0, y0), Point(x + x1, y1)) for x0, y0, x1, y1 in rectangles)
        base.pours.append(Pour((chip, pad), corners))
    for dx, y in product((2, 3.5), (38.25, 39.75)):  # to the plane on the back
        base.tracks.append(Track((chip, "2"), FRONT, (Point(x + dx, y),)))


def _fused_five_volts(base: Design, tray: TraySpec) -> None:
    """Add the polyfuse, and copper from it to both of the ribbon's 5 V pins without a via."""

    def at(from_edge: float, y: float) -> Point:
        return Point(_from_edge(tray, from_edge), y)

    nets = {"1": V5, "2": f"{tray.name.upper()}_5V"}
    fuse = base.add(catalog.POLYFUSE, Place(44, 10, 90), Place(*at(3.25, 33.25), 90), nets)
    output, middle = (fuse.reference, "2"), BASE.plugs[f"ribbon {tray.name}"].socket.y
    under_header = at(1, middle - 12.5), at(8, middle + 12.5)
    base.pours.append(Pour(output, ((at(1, 34), at(5.5, middle)), under_header)))
    # Pin 16 is in the outer row. Pin 1 is at the other end of the inner one, around pin 2.
    way = 1 if tray.name == "a" else -1
    outer, inner = (shared.RIBBON_PADS_INSET + side * shared.RIBBON_PITCH / 2 for side in (-1, 1))
    last, first, around = (middle + way * shared.RIBBON_PITCH * rows for rows in (3.5, -3.5, -4.5))
    for points in (
        (at(7, last), at(outer, last)),
        (at(7, around), at(inner - 1, around), at(inner, around + way), at(inner, first)),
    ):
        base.tracks.append(Track(output, FRONT, points, SUPPLY_TRACK_MM))


def _tray_port(base: Design, board: Board, tray: TraySpec) -> None:
    name, left = tray.name.upper(), tray.name == "a"
    plug, outwards = BASE.plugs[f"ribbon {tray.name}"], 180 if left else 0

    def net(line: str) -> str:
        return f"{name}_{line}"

    base.block(
        f"Ribbon {name}",
        (100, 25 if left else 72, 58, 27),
        "The resistors hold a shorted GPIO to 10 mA.\n"
        "Each supply lies opposite itself, so a reversed cable does no harm.",
    )
    shared.ribbon_header(base, board, plug, Place(43, 20), f"ribbon {name}", net)
    base.write(f"ribbon {name}", _from_edge(tray, 5.2), 40.6, 1.2)
    series = 0
    for index, line in enumerate(_SIGNALS if left else reversed(_SIGNALS)):
        placed = Place(_from_edge(tray, 20), 44 + 3 * index, outwards)
        if line in ("SDA", "SCL"):
            drawn = Place(44, 8 if line == "SDA" else 11, 90)
            base.add(catalog.R10K, drawn, placed, {"1": V3, "2": net(line)})
            beside = Place(_from_edge(tray, 16.75), placed.y + 0.5, 270 if index else 90)
            shared.esd_diode(base, net(line), Place(31, drawn.y), beside)
        else:
            source = "RESET" if line == "RESET" else f"PI_{net(line)}"
            resistor = _SERIES_RESISTORS.get(line, catalog.R330)
            drawn = Place(16, 7.5 + 3 * series, 90)
            base.add(resistor, drawn, placed, {"1": source, "2": net(line)})
            series += 1


def _piezo_and_button(base: Design) -> None:
    base.block("Piezo and shutdown button", (50, 54, 48, 18))
    piezo, button = BASE.parts["piezo"], BASE.parts["shutdown"]
    base.add(catalog.R330, Place(11, 8, 90), Place(26, 18.5, 180), {"1": "PIEZO", "2": ".piezo"})
    base.add(catalog.PIEZO, Place(19, 9), Place(*piezo.middle, 180), {"1": ".piezo", "2": GND})
    base.write("piezo", piezo.x, 2.8, 1.4)
    nets = {"1": "SHUTDOWN", "2": GND}
    base.add(catalog.SWITCH, Place(37, 9), Place(*button.middle), nets, "shutdown")
    base.write("shutdown", button.x, 2.8, 1.4)


def _test_points(base: Design) -> None:
    base.block("Test points", (50, 74, 48, 37))
    points = [
        ("Pi", "3V3", V3, Point(9, 21.5)),
        ("Pi", "5V", V5, Point(13, 21.5)),
        ("Pi", "GND", GND, Point(17, 21.5)),
        ("TCA9548A", "RESET", "RESET", Point(25.5, 72)),
        ("TCA9548A", "VCC", V3, Point(30.5, 72)),
        ("TCA9548A", "SDA", "SDA", Point(35, 72)),
        ("TCA9548A", "SCL", "SCL", Point(39.5, 72)),
        ("ribbon A", "5V", "A_5V", Point(12, 72)),
        ("ribbon A", "3V3", "A_3V3", Point(16, 72)),
        ("ribbon B", "3V3", "B_3V3", Point(49, 72)),
        ("ribbon B", "5V", "B_5V", Point(53, 72)),
    ]
    for index, (device, pin, net, at) in enumerate(points):
        drawn = Place(8 + 23 * (index // 7), 7 + 4.5 * (index % 7), 270)
        base.add(catalog.TEST_POINT, drawn, Place(*at), {"1": net}, f"{device} {pin}")
        base.write(pin, at.x, at.y + (-2.1 if device == "Pi" else 2.1))
    base.write("Pi", 5.5, 19.4)
    for device, x in (("ribbon A", 14), ("TCA9548A", 32.5), ("ribbon B", 51)):
        base.write(device, x, 75.8)
