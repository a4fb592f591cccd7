"""Reading board.toml."""

from pathlib import Path

from wordtray_hw.board.claims import Claims
from wordtray_hw.board.matrices import MatrixReader
from wordtray_hw.board.model import (
    CHANNEL_PULL_UP_OHMS,
    RIBBON,
    Board,
    DialSpec,
    OledSpec,
    TraySpec,
)
from wordtray_hw.files.text import read_text
from wordtray_hw.files.toml import Section, parse_toml, suggest
from wordtray_hw.keys import TRAYS

STOCK_FOLDER = Path(__file__).parent.parent / "boards"
STOCK_BOARDS = ("reference", "starter", "kit", "keyboards")

TCA9548A_ADDRESSES = range(0x70, 0x78)
OLED_ADDRESSES = (0x3C, 0x3D)
AS5600_ADDRESSES = (0x36,)
OLED_CHIPS = ("ssd1306", "ssd1309", "sh1106")


def board_file(name: str | Path) -> Path:
    """Return the file of the stock board of that name, or else the name as a path."""
    return STOCK_FOLDER / f"{name}.toml" if str(name) in STOCK_BOARDS else Path(name)


def load_board(name: str | Path = "reference") -> Board:
    path = board_file(name)
    text = path.read_text("utf-8") if str(name) in STOCK_BOARDS else read_text(path)
    return parse_board(text, str(path))


def parse_board(text: str, file: str) -> Board:
    root = parse_toml(text, file)
    root.allow("name", "bus", "mux", "ribbon", *TRAYS, "matrix", "keyboards", "piezo", "shutdown")
    claims = Claims()
    bus_hertz, reset_pin, mux_address = 400_000, None, None
    if "bus" in root:
        bus = root.section("bus").allow("hertz", "reset_pin")
        bus_hertz = bus.number("hertz", 100_000, 400_000, bus_hertz)
        reset_pin = claims.optional_pin(bus, "reset_pin")
    has_keyboards, qwiic = _has_keyboards(root), False
    if "mux" in root:
        mux = root.section("mux").allow("address", "qwiic")
        mux_address = claims.address(mux, None, TCA9548A_ADDRESSES)
        qwiic = mux.get("qwiic", bool, False)
        if qwiic and not has_keyboards:
            problem = "its cables carry no keys; add [keyboards] or remove this line"
            raise mux.error("qwiic", problem)
    ribbon, pull_up_ohms = RIBBON, CHANNEL_PULL_UP_OHMS
    if "ribbon" in root:
        section = root.section("ribbon").allow("conductors", "pull_up_ohms")
        ribbon = _conductors(section)
        pull_up_ohms = section.number("pull_up_ohms", 2200, 100_000, pull_up_ohms)
    trays = {name: _tray(root.section(name), name, "mux" in root, qwiic, claims) for name in TRAYS}
    return Board(
        name=root.get("name", str, Path(file).stem),
        bus_hertz=bus_hertz,
        reset_pin=reset_pin,
        mux_address=mux_address,
        trays=trays,
        has_keyboards=has_keyboards,
        matrices=() if has_keyboards else MatrixReader(trays, claims).read_all(root),
        piezo_pin=_lone_pin(root, "piezo", claims),
        shutdown_pin=_lone_pin(root, "shutdown", claims),
        ribbon=ribbon,
        channel_pull_up_ohms=pull_up_ohms,
    )


def _conductors(ribbon: Section) -> tuple[str, ...]:
    names = tuple(ribbon.get("conductors", str, " ".join(RIBBON)).upper().split())
    for name in names:
        if name not in RIBBON:
            raise ribbon.error("conductors", f'no conductor "{name}"; {suggest(name, RIBBON)}')
    if lacking := [name for name in RIBBON if name not in names]:
        raise ribbon.error("conductors", f"lacks {' '.join(lacking)}; name each, pin 1 first")
    return names


def _has_keyboards(root: Section) -> bool:
    if "keyboards" not in root:
        return False
    for key in root.section("keyboards"):
        raise root.section("keyboards").error(key, "unknown key; this section takes none")
    if "matrix" in root:
        raise root.error("matrix", "the keyboards have all the keys; remove this or [keyboards]")
    return True


def _tray(section: Section, name: str, has_mux: bool, qwiic: bool, claims: Claims) -> TraySpec:
    section.allow("channel", "oled", "dial", "sensor", "led")
    channel = section.number("channel", 0, 7) if "channel" in section else None
    if channel is not None and not has_mux:
        raise section.error("channel", "there is no multiplexer; add [mux] or remove this line")
    if qwiic and channel is None:
        raise section.error("channel", "missing; add the multiplexer's socket that its OLED is in")
    if qwiic and "dial" in section:
        raise section.error("dial", "a Qwiic cable carries no motor; remove this or mux.qwiic")
    oled = section.section("oled").allow("address", "chip", "upside_down")
    return TraySpec(
        name=name,
        channel=channel,
        oled=OledSpec(
            address=claims.address(oled, channel, OLED_ADDRESSES),
            chip=oled.choice("chip", OLED_CHIPS, OLED_CHIPS[0]),
            upside_down=oled.get("upside_down", bool, False),
        ),
        dial=_dial(section, channel, claims),
        led_pin=_lone_pin(section, "led", claims),
        qwiic=qwiic,
    )


def _dial(tray: Section, channel: int | None, claims: Claims) -> DialSpec | None:
    if "dial" not in tray and "sensor" not in tray:
        return None
    for part in ("dial", "sensor"):
        if part not in tray:
            raise tray.error(part, "missing; a dial and its sensor come together, or not at all")
    dial = tray.section("dial").allow("pins", "steps_per_second")
    pins = claims.pins(dial, "pins")
    if len(pins) != 4:
        raise dial.error("pins", f"has {len(pins)} pins; give the four for IN1 to IN4")
    sensor = tray.section("sensor").allow("address")
    return DialSpec(
        pins=pins,
        steps_per_second=dial.number("steps_per_second", 50, 1000, 400),
        sensor_address=claims.address(sensor, channel, AS5600_ADDRESSES),
    )


def _lone_pin(parent: Section, key: str, claims: Claims) -> int | None:
    return claims.pin(parent.section(key).allow("pin"), "pin") if key in parent else None
