"""The parts that are soldered to the boards, and those that are bought to plug into them.

Prices are estimates. A part number counts as checked only where `checked` says against what.
"""

from dataclasses import dataclass

IN_KICAD = "named in KiCad's library"
IN_PARTS_LISTS = "seen in published parts lists"


@dataclass(frozen=True)
class Part:
    value: str
    description: str
    maker: str = ""
    number: str = ""
    usd: float = 0.0
    symbol: str = ""
    footprint: str = ""
    lcsc: str = ""
    checked: str = ""


def _resistor(value: str, code: str, lcsc: str) -> Part:
    return Part(
        value, f"Resistor, {value}Ω, 1%, 0805", "UNI-ROYAL", f"0805W8F{code}T5E", 0.01,
        "Device:R", "Resistor_SMD:R_0805_2012Metric", lcsc, IN_PARTS_LISTS,
    )  # fmt: skip


R330 = _resistor("330", "3300", "C17630")
R470 = _resistor("470", "4700", "C17710")
R1K = _resistor("1k", "1001", "C17513")
R10K = _resistor("10k", "1002", "C17414")

# fmt: off
C100N = Part(
    "100n", "Capacitor, 100 nF, 50 V, X7R, 0805", "Yageo", "CC0805KRX7R9BB104", 0.02,
    "Device:C", "Capacitor_SMD:C_0805_2012Metric", "C49678", IN_PARTS_LISTS,
)
C10U = Part(
    "10u", "Capacitor, 10 µF, 25 V, X5R, 0805", "Samsung", "CL21A106KAYNNNE", 0.05,
    "Device:C", "Capacitor_SMD:C_0805_2012Metric", "C15850", IN_PARTS_LISTS,
)
C100U = Part(
    "100u", "Capacitor, 100 µF, 16 V, electrolytic, 6.3 × 5.4 mm", "DMBJ", "RVT1C101M0605", 0.1,
    "Device:C_Polarized", "Capacitor_SMD:CP_Elec_6.3x5.4", "C970684", IN_PARTS_LISTS,
)
DIODE = Part(
    "1N4148W", "Diode, SOD-123", "Semtech Electronics", "1N4148W", 0.02,
    "Diode:1N4148W", "Diode_SMD:D_SOD-123", "C81598", IN_KICAD,
)
LAMP = Part(
    "red", "LED, red, 0805", "NationStar", "NCD0805R1", 0.03,
    "Device:LED", "LED_SMD:LED_0805_2012Metric", "C84256", IN_PARTS_LISTS,
)
POLYFUSE = Part(
    "polyfuse 0.5A", "Polyfuse, 0.5 A hold, 1 A trip, 1206", "Bourns", "MF-NSMF050-2", 0.2,
    "Device:Fuse", "Fuse:Fuse_1206_3216Metric", "C75464", IN_PARTS_LISTS,
)
REGULATOR = Part(
    "AP2112K-3.3", "Regulator, 3.3 V, 600 mA, SOT-23-5", "Diodes", "AP2112K-3.3TRG1", 0.25,
    "Regulator_Linear:AP2112K-3.3", "Package_TO_SOT_SMD:SOT-23-5", "C51118", IN_PARTS_LISTS,
)
MULTIPLEXER = Part(
    "TCA9548A", "I2C multiplexer, TSSOP-24", "Texas Instruments", "TCA9548APWR", 1.3,
    "Interface_Expansion:TCA9548APWR", "Package_SO:TSSOP-24_4.4x7.8mm_P0.65mm", "C130026",
    IN_PARTS_LISTS,
)
EXPANDER = Part(
    "MCP23017", "I2C port expander, SOIC-28", "Microchip", "MCP23017-E/SO", 1.7,
    "Interface_Expansion:MCP23017_SO", "Package_SO:SOIC-28W_7.5x17.9mm_P1.27mm", "C47023",
    IN_PARTS_LISTS,
)
MOTOR_DRIVER = Part(
    "ULN2003", "Darlington array, SOIC-16", "Texas Instruments", "ULN2003ADR", 0.4,
    "Transistor_Array:ULN2003A", "Package_SO:SOIC-16_3.9x9.9mm_P1.27mm", "C7512", IN_PARTS_LISTS,
)
SENSOR_SOCKET = Part(
    "AS5600", "Socket, JST SH, 4 pins, upright", "JST", "BM04B-SRSS-TB", 0.5,
    "Connector_Generic_MountingPin:Conn_01x04_MountingPin",
    "Connector_JST:JST_SH_BM04B-SRSS-TB_1x04-1MP_P1.00mm_Vertical", "C160390", IN_PARTS_LISTS,
)
SWITCH = Part(
    "key", "Tactile switch, 12 × 12 × 7.3 mm, square plunger", "Omron", "B3F-4055", 0.25,
    "Switch:SW_Push", "Button_Switch_THT:SW_SPST_Omron_B3F-40xx", "C84931", IN_PARTS_LISTS,
)
LED = Part(
    "LED", "LED, 5 mm, yellow (red or green will do)", "Kingbright", "WP7113YD", 0.2,
    "Device:LED", "LED_THT:LED_D5.0mm", checked=IN_PARTS_LISTS,
)
PIEZO = Part(
    "piezo", "Piezo sounder, passive, 12 mm", "TDK", "PS1240P02BT", 0.6,
    "Device:Buzzer", "Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm", checked=IN_KICAD,
)
RIBBON_HEADER = Part(
    "ribbon", "Box header, 2 × 8, 2.54 mm, right-angle", "Würth", "61201621721", 0.7,
    "Connector_Generic:Conn_02x08_Odd_Even", "Connector_IDC:IDC-Header_2x08_P2.54mm_Horizontal",
    checked=IN_PARTS_LISTS,
)
MOTOR_SOCKET = Part(
    "motor", "Socket, JST XH, 5 pins, upright", "JST", "B5B-XH-A", 0.2,
    "Connector_Generic:Conn_01x05", "Connector_JST:JST_XH_B5B-XH-A_1x05_P2.50mm_Vertical",
    checked=IN_KICAD,
)
OLED_SOCKET = Part(
    "OLED", "Socket strip, 1 × 4, 2.54 mm, 8.5 mm high", "Sullins", "PPTC041LFBN-RC", 0.4,
    "Connector_Generic:Conn_01x04", "Connector_PinSocket_2.54mm:PinSocket_1x04_P2.54mm_Vertical",
    checked=IN_PARTS_LISTS,
)
JUMPER_HEADER = Part(
    "OLED power", "Pin header, 2 × 2, 2.54 mm", "Würth", "61300421121", 0.3,
    "Connector_Generic:Conn_02x02_Odd_Even",
    "Connector_PinHeader_2.54mm:PinHeader_2x02_P2.54mm_Vertical", checked=IN_PARTS_LISTS,
)
PI_SOCKET = Part(
    "Pi", "Socket strip, 2 × 20, 2.54 mm, 8.5 mm high", "Sullins", "PPTC202LFBN-RC", 2.0,
    "Connector:Raspberry_Pi_4", "Connector_PinSocket_2.54mm:PinSocket_2x20_P2.54mm_Vertical",
    checked=IN_PARTS_LISTS,
)
# fmt: on

BY_NUMBER = {
    part.number: part
    for part in (
        *(R330, R470, R1K, R10K, C100N, C10U, C100U, DIODE, LAMP, POLYFUSE, REGULATOR),
        *(MULTIPLEXER, EXPANDER, MOTOR_DRIVER, SENSOR_SOCKET, SWITCH, LED, PIEZO, RIBBON_HEADER),
        *(MOTOR_SOCKET, OLED_SOCKET, JUMPER_HEADER, PI_SOCKET),
    )
}
BARE_BOARDS_USD = {"base": 10.0, "tray": 18.0}  # for five, the least that a house makes

# Shapes in the board, with nothing to buy.
TEST_POINT = Part(
    "test point", "", symbol="Connector:TestPoint", footprint="TestPoint:TestPoint_Pad_D1.5mm"
)
HOLES = {
    diameter: Part(
        screw,
        "",
        symbol="Mechanical:MountingHole",
        footprint=f"MountingHole:MountingHole_{diameter}mm_{screw}",
    )
    for diameter, screw in ((2.7, "M2.5"), (3.2, "M3"))
}

# fmt: off
PLUG_IN: tuple[tuple[int, Part], ...] = (
    (1, Part("Pi", "Raspberry Pi Zero 2 W with header, or a Pi 3, 4 or 5", "Raspberry Pi",
             "Zero 2 WH", 18.0)),
    (1, Part("supply", "5 V supply, 2.5 A or what the Pi asks for", usd=8.0)),
    (1, Part("card", "microSD card, 16 GB or more", usd=6.0)),
    (2, Part("OLED", "OLED, 2.42-inch, SSD1309, 128 × 64, I2C, four pins at the top", "various",
             "2.42OLED-IIC", 11.0, checked=IN_PARTS_LISTS)),
    (2, Part("motor", "Stepper motor, 5 V, with its plug", "various", "28BYJ-48", 2.5)),
    (2, Part("sensor", "AS5600 module with STEMMA QT sockets", "Adafruit", "6357", 5.95,
             checked="named in Adafruit's driver")),
    (2, Part("cable", "STEMMA QT or Qwiic cable, 200 mm", "Adafruit", "4401", 1.25,
             checked=IN_PARTS_LISTS)),
    (2, Part("ribbon", "Ribbon cable, 16-way, a keyed 2 × 8 socket at each end, at most 500 mm",
             "Assmann", "H3CCS-1618G", 2.5)),
    (4, Part("jumper", "Jumper, 2.54 mm, without a handle", "Sullins", "SPC02SYAN", 0.1,
             checked=IN_PARTS_LISTS)),
    (2, Part("die", "Blank die, 16 mm, or fold the printed ones", usd=0.25)),
)
# fmt: on
