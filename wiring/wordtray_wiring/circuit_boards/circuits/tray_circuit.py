"""The tray's board: 32 keys on an expander, the motor's driver, and sockets for the modules."""

from wordtray_hw.board.model import Board, MatrixSpec
from wordtray_hw.board.wires import COILS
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
from wordtray_wiring.circuit_boards.geometry import TRAY

LAMPS = "ABCD"
MOTOR_WIRES = ("blue", "pink", "yellow", "orange", "red")
_COIL_NETS = [f"COIL_{lamp}" for lamp in LAMPS]


def design(board: Board) -> Design:
    tray = Design(TRAY, {GND, V3, V5, *_COIL_NETS, "OLED_PIN1", "OLED_PIN2"})
    matrix = next(matrix for matrix in board.matrices if matrix.name == "a")
    tray.block(
        "Keys",
        (6, 60, 97, 44),
        "Columns are driven low in turn; the MCP23017 pulls the rows up.",
    )
    shared.key_matrix(tray, matrix)
    _ribbon(tray, board)
    _expander(tray, matrix)
    _motor(tray)
    _oled(tray)
    _sensor_and_led(tray)
    _test_points(tray)
    shared.mounting_holes(tray, (105, 84, 53, 12))
    tray.write("wordtray tray", 78, 108, 2.0)
    tray.legends.append(Legend("wordtray tray: A and B are alike", Place(78, 108), 2.0, side=BACK))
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
    tray.write("ribbon", 149, 121.5, 1.6)
    tray.add(catalog.C10U, Place(5, 27), Place(87, 120, 270), {"1": V3, "2": GND})
    tray.add(catalog.C10U, Place(11, 27), Place(136, 106, 270), {"1": V5, "2": GND})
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
    tray.add(catalog.MOTOR_DRIVER, Place(12, 23), Place(126, 96, 90), nets)
    tray.write("ULN2003", 126, 96)
    socket = TRAY.plugs["motor"].socket
    wires = {str(pin): net for pin, net in enumerate((*_COIL_NETS, V5), start=1)}
    tray.add(catalog.MOTOR_SOCKET, Place(64, 23), Place(socket.x, socket.y + 0.5), wires)
    tray.write("motor", socket.x + 9, socket.y, 1.6, "left")
    for index, colour in enumerate(MOTOR_WIRES):
        tray.write(colour, socket.x - 5 + 2.5 * index, socket.y - 3.6, align="right", degrees=90)
    for index, (lamp, coil) in enumerate(zip(LAMPS, _COIL_NETS, strict=True)):
        x, drawn_x = 117 + 4.5 * index, 28 + 7 * index
        block.rails.append(Rail(coil, "x", 21 + index))
        nets = {"1": V5, "2": f".lamp {lamp}"}
        tray.add(catalog.R1K, Place(drawn_x, 11), Place(x, 105, 90), nets)
        nets = {"A": f".lamp {lamp}", "K": coil}
        tray.add(catalog.LAMP, Place(drawn_x, 16, 90), Place(x, 109.5, 270), nets, f"lamp {lamp}")
        tray.write(lamp, x, 113, 1.4)


def _oled(tray: Design) -> None:
    tray.block(
        "OLED",
        (6, 42, 56, 16),
        "Jumpers on 1-2 and 3-4 for a module marked GND VCC, on 1-3 and 2-4 for VCC GND.\n"
        "The supplies are diagonal, so no jumper can short them.",
    )
    jumpers, socket = TRAY.parts["oled power jumpers"], TRAY.parts["oled socket"]
    nets = {"1": V3, "2": "OLED_PIN2", "3": "OLED_PIN1", "4": GND}
    tray.add(catalog.JUMPER_HEADER, Place(16, 11), Place(*jumpers.middle), nets)
    nets = {"1": "OLED_PIN1", "2": "OLED_PIN2", "3": "SCL", "4": "SDA"}
    tray.add(catalog.OLED_SOCKET, Place(46, 11), Place(*socket.middle, 90), nets)
    tray.write("OLED", socket.x + 7, socket.y, 1.6, "left")
    for index, name in enumerate(("GND/VCC", "VCC/GND", "SCL", "SDA")):
        tray.write(name, socket.x + 2.54 * (index - 1.5), socket.y - 2, align="right", degrees=90)
    x, y = jumpers.x - 4, jumpers.y
    tray.write("Two jumpers, by your", x, y + 3.4, align="right")
    tray.write("OLED's first two pins:", x, y + 1.7, align="right")
    tray.write("=  GND VCC", x, y - 0.6, 1.3, "right")
    tray.write("| |  VCC GND", x, y - 3, 1.3, "right")


def _sensor_and_led(tray: Design) -> None:
    tray.block("Dial sensor", (64, 42, 39, 16), "Qwiic or STEMMA QT, to an AS5600 module.")
    socket = TRAY.plugs["sensor"].socket
    nets = {"1": GND, "2": V3, "3": "SDA", "4": "SCL", "MP": GND}
    tray.add(catalog.SENSOR_SOCKET, Place(28, 7), Place(socket.x, socket.y - 1.5), nets)
    tray.write("AS5600", socket.x - 5, socket.y, 1.6, "right")
    tray.block("Turn LED", (105, 42, 53, 16), "Its resistor is on the base.")
    led = TRAY.parts["led"]
    tray.add(catalog.LED, Place(24, 10, 180), Place(*led.middle), {"A": "LED", "K": GND})
    tray.write("+ LED", led.x + 3.8, led.y, 1.4, "left")


def _test_points(tray: Design) -> None:
    tray.block("Test points", (105, 60, 53, 22))
    points = {
        "3V3, VCC": V3,
        "GND1, GND": GND,
        "SDA": "SDA",
        "SCL": "SCL",
        "RESET": "RESET",
        "INT": "INT",
    }
    places = {name: Place(8, 114.5 - 3.5 * index) for index, name in enumerate(points)}
    points |= {"5V, ULN2003 VCC": V5, "MGND, ULN2003 GND": GND}
    places |= {"5V, ULN2003 VCC": Place(126, 85), "MGND, ULN2003 GND": Place(126, 81.5)}
    tray.write("ribbon, MCP23017,", 7, 119.4, align="left")
    tray.write("OLED, AS5600:", 7, 117.7, align="left")
    for index, (name, net) in enumerate(points.items()):
        drawn = Place(10 + 24 * (index // 4), 7 + 4 * (index % 4), 270)
        tray.add(catalog.TEST_POINT, drawn, places[name], {"1": net}, name)
        tray.write(name, places[name].x + 2, places[name].y, align="left")
