"""The tray's board: 32 keys on an expander, the motor's driver, and sockets for the modules."""

from wordtray_hw.board.model import Board, MatrixSpec
from wordtray_hw.board.wires import COILS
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
    Rail,
    Track,
)
from wordtray_wiring.circuit_boards.geometry import TRAY, Point

LAMPS = "ABCD"
MOTOR_WIRES = ("blue", "pink", "yellow", "orange", "red")
_COIL_NETS = [f"COIL_{lamp}" for lamp in LAMPS]
_GUARDED = "QWIIC_3V3"


def design(board: Board) -> Design:
    tray = Design(TRAY, {GND, V3, V5, *_COIL_NETS, _GUARDED})
    matrix = next(matrix for matrix in board.matrices if matrix.name == "a")
    tray.block(
        "Keys",
        (6, 60, 97, 42),
        "Columns are driven low in turn; the MCP23017 pulls the rows up.",
    )
    shared.key_matrix(tray, matrix)
    _ribbon(tray, board)
    _expander(tray, matrix)
    _motor(tray)
    _qwiic_sockets(tray)
    _guard(tray)
    _led(tray)
    _test_points(tray)
    shared.mounting_holes(tray, (6, 103, 53, 8.5))
    tray.write(f"wordtray tray, rev {REVISION}", 92, 106, 1.8)
    tray.legends.append(Legend("wordtray tray: A and B are alike", Place(78, 104), 2.0, side=BACK))
    return tray


def _ribbon(tray: Design, board: Board) -> None:
    block = tray.block(
        "Ribbon to the base",
        (6, 6, 36, 34),
        "Each supply lies opposite itself, so a reversed cable\ndoes no harm. The base limits "
        "both supplies.",
    )
    supplies = {"3V3": V3, "5V": V5}
    plug = TRAY.plugs["ribbon"]
    shared.ribbon_header(
        tray, board, plug, Place(17, 14), "ribbon", lambda line: supplies.get(line, line)
    )
    tray.write("ribbon", 149, 80.5, 1.6)
    tray.add(catalog.C10U, Place(5, 27), Place(57, 112, 180), {"1": V3, "2": GND})
    tray.add(catalog.C10U, Place(11, 27), Place(133, 108.5, 270), {"1": V5, "2": GND})
    for line, drawn_x, y in (("SDA", 10, 103.75), ("SCL", 27, 91.25)):
        shared.esd_diode(tray, line, Place(drawn_x, 21.5), Place(138.5, y, 180))
    block.supplies += [(net, Place(19 + 6 * n, 27)) for n, net in enumerate((V5, V3, GND))]


def _expander(tray: Design, matrix: MatrixSpec) -> None:
    assert matrix.expander
    tray.block(f"Key scanner, at 0x{matrix.expander.address:02X}", (44, 6, 40, 34))
    nets = {"VDD": V3, "VSS": GND, "SDA": "SDA", "SCK": "SCL", "INTB": "INT", "RESET": "RESET"}
    nets |= {f"A{bit}": V3 if matrix.expander.address >> bit & 1 else GND for bit in range(3)}
    nets |= {matrix.pin_name(row.pin): f"ROW{n}" for n, row in enumerate(matrix.rows)}
    nets |= {matrix.pin_name(pin): f"COL{n}" for n, pin in enumerate(matrix.columns)}
    tray.add(catalog.EXPANDER, Place(17, 18.5), Place(78, 89, 270), nets)
    tray.write("MCP23017", 78, 89)
    tray.add(catalog.C100N, Place(34, 10), Place(75.5, 97, 180), {"1": V3, "2": GND})


def _motor(tray: Design) -> None:
    block = tray.block(
        "Dial motor",
        (86, 6, 72, 34),
        "A lamp lights with its coil. The self-test asks for them when a dial stands still.",
    )
    nets = {"GND": GND, "COM": V5, "I5": GND, "I6": GND, "I7": GND}
    nets |= {f"I{n}": coil for n, coil in enumerate(COILS, start=1)}
    nets |= {f"O{n}": coil for n, coil in enumerate(_COIL_NETS, start=1)}
    tray.add(catalog.MOTOR_DRIVER, Place(12, 23), Place(125, 85, 90), nets)
    tray.write("ULN2003", 125, 85)
    socket = TRAY.plugs["motor"].socket
    wires = {str(pin): net for pin, net in enumerate((*_COIL_NETS, V5), start=1)}
    plug = tray.add(catalog.MOTOR_SOCKET, Place(64, 23), Place(socket.x, socket.y + 0.5), wires)
    _motor_supply(tray, plug.reference, Point(socket.x + 5, socket.y + 0.5))
    tray.write("motor", socket.x + 9, socket.y, 1.6, "left")
    for index, colour in enumerate(MOTOR_WIRES):
        tray.write(colour, socket.x - 5 + 2.5 * index, socket.y - 3.6, align="right", degrees=90)
    for index, (lamp, coil) in enumerate(zip(LAMPS, _COIL_NETS, strict=True)):
        x, drawn_x = 117 + 5 * index, 28 + 7 * index
        block.rails.append(Rail(coil, "x", 21 + index))
        nets = {"1": V5, "2": f".lamp {lamp}"}
        tray.add(catalog.R1K, Place(drawn_x, 11), Place(x, 94, 90), nets)
        nets = {"A": f".lamp {lamp}", "K": coil}
        tray.add(catalog.LAMP, Place(drawn_x, 16, 90), Place(x, 98.5, 270), nets, f"lamp {lamp}")
        tray.write(lamp, x, 102, 1.4)


def _motor_supply(tray: Design, socket: str, red: Point) -> None:
    """Lay a wide track from the ribbon's pin 1 to the motor's red wire."""
    x = TRAY.width - shared.RIBBON_PADS_INSET - shared.RIBBON_PITCH / 2
    pin = Point(x, TRAY.plugs["ribbon"].socket.y + 3.5 * shared.RIBBON_PITCH)
    points = pin, Point(x, red.y - 5), Point(x - 5, red.y), red
    tray.tracks.append(Track((socket, "5"), FRONT, points, SUPPLY_TRACK_MM))


def _qwiic_sockets(tray: Design) -> None:
    tray.block(
        "OLED and dial sensor",
        (6, 42, 66, 16),
        "Qwiic or STEMMA QT. Both are behind the guard, so either cable may go in either socket.",
    )
    nets = {"1": GND, "2": _GUARDED, "3": "SDA", "4": "SCL", "MP": GND}
    for name, plug, drawn_x in (("OLED", "oled", 22), ("AS5600", "sensor", 50)):
        x, y = TRAY.plugs[plug].socket.middle
        tray.add(catalog.QWIIC_SOCKET, Place(drawn_x, 9), Place(x, y - 1.5), nets, name)
        tray.write(name, x - 5, y, 1.6, "right")
    x, y = TRAY.plugs["oled"].socket.middle
    tray.write("black GND, red VCC,", x + 5, y + 0.9, align="left")
    tray.write("blue SDA, yellow SCL", x + 5, y - 0.9, align="left")


def _guard(tray: Design) -> None:
    """Add a supply switch that stays off while the OLED's wires are the wrong way round."""
    block = tray.block(
        "Guard for the OLED",
        (105, 42, 53, 31),
        "The modules first get 3.3 V through 100 ohms. A reversed one holds that below 1 V, and\n"
        "lights the lamp. Else it rises past 1.5 V, which turns on both transistors.",
    )
    block.rails += [Rail(V3, "x", 8), Rail(_GUARDED, "x", 17)]
    block.rails += [Rail("GATE", "y", 38), Rail("SENSE", "y", 30)]
    switch = {"S": V3, "G": "GATE", "D": _GUARDED}
    sensor = {"B": "SENSE", "C": "GATE", "E": GND}
    for part, drawn, placed, nets in (
        (catalog.R330, Place(8, 10.5), Place(46, 101, 90), {"1": V3, "2": ".reversed"}),
        (catalog.R100, Place(18, 12.5), Place(51, 106, 270), {"1": V3, "2": _GUARDED}),
        (catalog.P_MOSFET, Place(26, 12.5, 180), Place(57.5, 106, 180), switch),
        (catalog.R10K, Place(38, 10), Place(64, 106, 270), {"1": V3, "2": "GATE"}),
        (catalog.R15K, Place(30, 19), Place(51, 101, 270), {"1": _GUARDED, "2": "SENSE"}),
        (catalog.R10K, Place(30, 25), Place(56, 101, 90), {"1": "SENSE", "2": GND}),
        (catalog.NPN_TRANSISTOR, Place(37, 22), Place(63, 101), sensor),
    ):
        tray.add(part, drawn, placed, nets)
    nets = {"A": ".reversed", "K": _GUARDED}
    tray.add(catalog.LAMP, Place(8, 14.5, 90), Place(46, 106, 270), nets, "reversed")
    tray.write("If lit, power off, then", 44, 106.9, align="right")
    tray.write("mend the OLED's wires", 44, 105.1, align="right")


def _led(tray: Design) -> None:
    tray.block("Turn LED", (74, 42, 29, 16), "Its resistor is on the base.")
    led = TRAY.parts["led"]
    tray.add(catalog.LED, Place(14, 10, 180), Place(*led.middle), {"A": "LED", "K": GND})
    tray.write("+ LED", led.x + 3.8, led.y, 1.4, "left")


def _test_points(tray: Design) -> None:
    tray.block("Test points", (105, 75, 53, 22))
    common = {"GND1, GND": GND, "SDA": "SDA", "SCL": "SCL", "RESET": "RESET", "INT": "INT"}
    points = {"3V3, MCP23017 VCC": V3, "OLED, AS5600 VCC": _GUARDED, **common}
    places = {name: Place(6.5, 109 - 3 * index) for index, name in enumerate(points)}
    points |= {"5V, ULN2003 VCC": V5, "MGND, ULN2003 GND": GND}
    places |= {"5V, ULN2003 VCC": Place(96, 100), "MGND, ULN2003 GND": Place(96, 97)}
    for index, (name, net) in enumerate(points.items()):
        drawn = Place(10 + 24 * (index // 5), 5.5 + 3.5 * (index % 5), 270)
        tray.add(catalog.TEST_POINT, drawn, places[name], {"1": net}, name)
        tray.write(name, places[name].x + 2, places[name].y, align="left")
