"""The base's board: a long HAT with the multiplexer, the trays' supplies and the dice panel."""

from wordtray_hw.board import header
from wordtray_hw.board.model import Board, MatrixSpec, TraySpec
from wordtray_hw.board.wires import COILS
from wordtray_hw.keys import DICE
from wordtray_wiring.circuit_boards import catalog
from wordtray_wiring.circuit_boards.circuits import shared
from wordtray_wiring.circuit_boards.circuits.design import (
    BACK,
    GND,
    V3,
    V5,
    Design,
    Legend,
    Place,
    Rail,
)
from wordtray_wiring.circuit_boards.geometry import BASE, Point

# As they lie on the board from the near end, which is their order on each ribbon's header.
_SIGNALS = ("SDA", "INT", "IN1", "IN2", "LED", "IN3", "IN4", "RESET", "SCL")
# One GPIO drives both trays' RESET, and a reversed cable sets each against an output.
_SERIES_RESISTORS = {"LED": catalog.R470, "RESET": catalog.R1K}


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
        _tray_port(base, board, tray)
    _piezo_and_button(base)
    _test_points(base)
    shared.mounting_holes(base, (6, 100, 42, 11))
    base.legends.append(Legend("wordtray base", Place(32.5, 152), 2.0, side=BACK))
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
    base.add(catalog.PI_SOCKET, Place(27, 21), Place(*socket.middle, 270), nets).side = BACK
    capacitor = BASE.parts["capacitor"]
    base.add(catalog.C100U, Place(47, 39), Place(*capacitor.middle, 270), {"1": V5, "2": GND})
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


def _tray_port(base: Design, board: Board, tray: TraySpec) -> None:
    name, left = tray.name.upper(), tray.name == "a"
    top = 6 if left else 53
    block = base.block(
        f"Supplies for tray {name}",
        (100, top, 58, 18),
        "The regulator limits 3.3 V and the polyfuse 5 V. EN follows the Pi's own 3.3 V,\n"
        "so that a tray never feeds a Pi that is off.",
    )

    def net(line: str) -> str:
        return f"{name}_{line}"

    def x(from_edge: float) -> float:
        return from_edge if left else BASE.width - from_edge

    plug, outwards = BASE.plugs[f"ribbon {tray.name}"], 180 if left else 0
    nets = {"VIN": V5, "EN": V3, "GND": GND, "VOUT": net("3V3")}
    base.add(catalog.REGULATOR, Place(18, 10), Place(x(12), 34, 90), nets)
    base.add(catalog.C10U, Place(6, 12), Place(x(12) - 3.5, 33.8, 90), {"1": V5, "2": GND})
    base.add(catalog.C10U, Place(28, 12), Place(x(12), 37.6), {"1": net("3V3"), "2": GND})
    block.rails.append(Rail(net("3V3"), "x", 9))
    nets = {"1": V5, "2": net("5V")}
    base.add(catalog.POLYFUSE, Place(44, 10, 90), Place(x(3), 34, 90), nets)

    base.block(
        f"Ribbon {name}",
        (100, top + 19, 58, 27),
        "The resistors hold a shorted GPIO to 10 mA.\n"
        "Each supply lies opposite itself, so a reversed cable does no harm.",
    )
    shared.ribbon_header(base, board, plug, Place(43, 20), f"ribbon {name}", net)
    base.write(f"ribbon {name}", x(6.5), 40.3, 1.4)
    series = 0
    for index, line in enumerate(_SIGNALS if left else reversed(_SIGNALS)):
        placed = Place(x(20), 44 + 3 * index, outwards)
        if line in ("SDA", "SCL"):
            drawn = Place(44, 8 if line == "SDA" else 11, 90)
            base.add(catalog.R10K, drawn, placed, {"1": V3, "2": net(line)})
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
