"""The parts that are soldered to the boards, and those that are bought to plug into them.

Prices are estimates. A part number counts as checked only where `checked` says against what.

JLCPCB counts a part's angle from its own drawing of that very part, which need not lie as KiCad's
does, nor as its drawing of another part in the same package. So `house_degrees` goes with `lcsc`.
"""

from dataclasses import dataclass

IN_KICAD = "named in KiCad's library"
IN_PARTS_LISTS = "seen in published parts lists"
IN_HOUSE_LIBRARY = "seen in a copy of JLCPCB's library"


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
    house_degrees: int = 0  # added to KiCad's angle, anticlockwise
    feeder_fee: bool = False  # JLCPCB calls it "extended", and charges for loading it


def _resistor(value: str, code: str, lcsc: str) -> Part:
    return Part(
        value, f"Resistor, {value}Ω, 1%, 0805", "UNI-ROYAL", f"0805W8F{code}T5E", 0.01,
        "Device:R", "Resistor_SMD:R_0805_2012Metric", lcsc, IN_PARTS_LISTS,
    )  # fmt: skip


R100 = _resistor("100", "1000", "C17408")
R330 = _resistor("330", "3300", "C17630")
R470 = _resistor("470", "4700", "C17710")
R1K = _resistor("1k", "1001", "C17513")
R10K = _resistor("10k", "1002", "C17414")
R15K = _resistor("15k", "1502", "C17475")

# fmt: off
C100N = Part(
    "100n", "Capacitor, 100 nF, 50 V, X7R, 0805", "Yageo", "CC0805KRX7R9BB104", 0.02,
    "Device:C", "Capacitor_SMD:C_0805_2012Metric", "C49678", IN_PARTS_LISTS,
)
C10U = Part(
    "10u", "Capacitor, 10 µF, 25 V, X5R, 0805", "Samsung", "CL21A106KAYNNNE", 0.05,
    "Device:C", "Capacitor_SMD:C_0805_2012Metric", "C15850", IN_PARTS_LISTS,
)
# Ceramic, so that nothing across the Pi's unfused 5 V has a wrong way round.
C47U = Part(
    "47u", "Capacitor, 47 µF, 10 V, X5R, 1206", "Samsung", "CL31A476MPHNNNE", 0.1,
    "Device:C", "Capacitor_SMD:C_1206_3216Metric", "C96123", IN_HOUSE_LIBRARY,
)
ESD_DIODE = Part(
    "ESD 5V", "ESD diode, 5 V, bidirectional, 1.5 pF, SOD-323", "Hongjiacheng", "H5VSD3B", 0.05,
    "Device:D_TVS", "Diode_SMD:D_SOD-323", "C20615806", IN_HOUSE_LIBRARY,
)
P_MOSFET = Part(
    "AO3401A", "MOSFET, P-channel, SOT-23", "Alpha & Omega", "AO3401A", 0.06,
    "Transistor_FET:AO3401A", "Package_TO_SOT_SMD:SOT-23", "C15127", IN_HOUSE_LIBRARY,
    house_degrees=180,
)
NPN_TRANSISTOR = Part(
    "MMBT3904", "Transistor, NPN, SOT-23", "Changjiang", "MMBT3904", 0.02,
    "Transistor_BJT:MMBT3904", "Package_TO_SOT_SMD:SOT-23", "C20526", IN_HOUSE_LIBRARY,
    house_degrees=180,
)
DIODE = Part(
    "1N4148W", "Diode, SOD-123", "Semtech Electronics", "1N4148W", 0.02,
    "Diode:1N4148W", "Diode_SMD:D_SOD-123", "C81598", IN_KICAD,
)
LAMP = Part(
    "red LED", "LED, red, 0805", "NationStar", "NCD0805R1", 0.03,
    "Device:LED", "LED_SMD:LED_0805_2012Metric", "C84256", IN_PARTS_LISTS,
)
POLYFUSE = Part(
    "polyfuse 0.5A", "Polyfuse, 0.5 A hold, 1 A trip, 1206", "Bourns", "MF-NSMF050-2", 0.2,
    "Device:Fuse", "Fuse:Fuse_1206_3216Metric", "C75464", IN_PARTS_LISTS, feeder_fee=True,
)
REGULATOR = Part(
    "AP2112K-3.3", "Regulator, 3.3 V, 600 mA, SOT-23-5", "Diodes", "AP2112K-3.3TRG1", 0.25,
    "Regulator_Linear:AP2112K-3.3", "Package_TO_SOT_SMD:SOT-23-5", "C51118", IN_PARTS_LISTS,
    house_degrees=270, feeder_fee=True,  # not the 180 of most parts in a SOT-23
)
MULTIPLEXER = Part(
    "TCA9548A", "I2C multiplexer, TSSOP-24", "Texas Instruments", "TCA9548APWR", 1.3,
    "Interface_Expansion:TCA9548APWR", "Package_SO:TSSOP-24_4.4x7.8mm_P0.65mm", "C130026",
    IN_PARTS_LISTS, house_degrees=270, feeder_fee=True,
)
EXPANDER = Part(
    "MCP23017", "I2C port expander, SOIC-28", "Microchip", "MCP23017-E/SO", 1.7,
    "Interface_Expansion:MCP23017_SO", "Package_SO:SOIC-28W_7.5x17.9mm_P1.27mm", "C47023",
    IN_PARTS_LISTS, house_degrees=270, feeder_fee=True,
)
MOTOR_DRIVER = Part(
    "ULN2003", "Darlington array, SOIC-16", "Texas Instruments", "ULN2003ADR", 0.4,
    "Transistor_Array:ULN2003A", "Package_SO:SOIC-16_3.9x9.9mm_P1.27mm", "C7512", IN_PARTS_LISTS,
    house_degrees=270,
)
QWIIC_SOCKET = Part(
    "JST SH socket", "Socket, JST SH, 4 pins, upright", "JST", "BM04B-SRSS-TB", 0.5,
    "Connector_Generic_MountingPin:Conn_01x04_MountingPin",
    "Connector_JST:JST_SH_BM04B-SRSS-TB_1x04-1MP_P1.00mm_Vertical", "C160390", IN_PARTS_LISTS,
    feeder_fee=True,
)
SWITCH = Part(
    "key", "Tactile switch, 12 × 12 × 7.3 mm, square plunger, 1.27 N", "Omron", "B3F-4050", 0.3,
    "Switch:SW_Push", "Button_Switch_THT:SW_SPST_Omron_B3F-40xx", checked=IN_PARTS_LISTS,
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
PI_SOCKET = Part(
    "Pi", "Socket strip, 2 × 20, 2.54 mm, 8.5 mm high", "Sullins", "PPTC202LFBN-RC", 2.0,
    "Connector:Raspberry_Pi_4", "Connector_PinSocket_2.54mm:PinSocket_2x20_P2.54mm_Vertical",
    checked=IN_PARTS_LISTS,
)
# fmt: on

BY_NUMBER = {
    part.number: part
    for part in (
        *(R100, R330, R470, R1K, R10K, R15K, C100N, C10U, C47U, DIODE, ESD_DIODE, LAMP),
        *(POLYFUSE, REGULATOR, P_MOSFET, NPN_TRANSISTOR),
        *(MULTIPLEXER, EXPANDER, MOTOR_DRIVER, QWIIC_SOCKET, SWITCH, LED, PIEZO, RIBBON_HEADER),
        *(MOTOR_SOCKET, PI_SOCKET),
    )
}
BY_LCSC = {part.lcsc: part for part in BY_NUMBER.values() if part.lcsc}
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
    (2, Part("cable", "STEMMA QT or Qwiic cable, 300 mm", "Adafruit", "5384", 1.25,
             checked=IN_PARTS_LISTS)),
    (2, Part("lead", "STEMMA QT or Qwiic cable to four header sockets, 150 mm", "Adafruit", "4397",
             0.95, checked=IN_PARTS_LISTS)),
    (2, Part("ribbon", "Ribbon cable, 16-way, at most 500 mm, with a keyed 2 × 8 socket and a "
             "strain-relief clip at each end", "Assmann", "H3CCS-1618G", 2.5)),
    (2, Part("die", "Blank die, 16 mm, or fold the printed ones", usd=0.25)),
)
# fmt: on
