import pytest

from wordtray_hw.board.loader import load_board

OURS = {"i2c_arm": "on", "i2c_arm_baudrate": "400000", "spi": "off"}
BUTTON = "gpio-shutdown,gpio_pin=7,debounce=2000"
AS_PEOPLE_HAVE_IT = {
    "empty": b"",
    "ends in another model's section": b"dtparam=audio=on\n[pi5]\ndtoverlay=nospi10\n",
    "saved on Windows": b"\xef\xbb\xbf# Gr\xfc\xdfe\x85\r\ndtparam=audio=on\r\n",
    "slow bus and SPI": b"dtparam=i2c_arm=off,i2c_arm_baudrate=10000\ndtparam=audio=on,spi=on\n",
    "rival overlays": b"dtoverlay=gpio-shutdown\n  dtoverlay=w1-gpio\ndtoverlay=spi0-1cs\n",
}


def applying(pi, model):
    """The settings that this model of Pi reads, in order."""
    applies = True
    for line in pi.config_txt.read_bytes().splitlines():
        name, _, value = line.decode("latin-1").strip().partition("=")
        if name.startswith("["):
            applies = name in ("[all]", f"[{model}]")
        elif applies:
            yield name, value


def in_force(pi):
    """The parameters that surely reach the Pi's own device tree, and the overlays."""
    parameters, overlays, in_overlay = {}, [], False
    for name, value in applying(pi, "pi4"):
        if name == "dtparam" and not in_overlay:
            parameters.update(pair.split("=") for pair in value.split(","))
        elif name == "dtoverlay":
            in_overlay = bool(value)
            overlays += [value] * in_overlay
    return parameters, overlays


def append(pi, data):
    pi.config_txt.write_bytes(pi.config_txt.read_bytes() + data)


@pytest.mark.parametrize("original", AS_PEOPLE_HAVE_IT.values(), ids=AS_PEOPLE_HAVE_IT)
def test_our_settings_win_and_uninstall_restores_every_byte(pi, original):
    pi.config_txt.write_bytes(original)
    pi.installer()
    parameters, overlays = in_force(pi)
    assert parameters == OURS | ({"audio": "on"} if b"audio" in original else {})
    assert overlays == [BUTTON]
    assert pi.config_txt.read_bytes().endswith(b"\r\n") == (b"\r\n" in original)
    assert pi.installer() == "Nothing to change.\n"
    pi.installer("--uninstall")
    assert pi.config_txt.read_bytes() == original


def test_a_last_line_without_its_newline_stays_a_line(pi):
    pi.config_txt.write_bytes(b"dtoverlay=disable-bt")
    pi.installer()
    assert in_force(pi) == (OURS, ["disable-bt", BUTTON])


def test_lines_added_below_the_block_stay_in_force_but_do_not_beat_it(pi):
    pi.config_txt.write_bytes(b"[pi5]\n")
    pi.installer()
    append(pi, b"dtparam=spi=on\ndtoverlay=disable-bt\n")
    assert "sudo reboot" in pi.installer()
    assert in_force(pi) == (OURS, ["disable-bt", BUTTON])
    pi.installer("--uninstall")
    assert in_force(pi) == ({"spi": "on"}, ["disable-bt"])


def test_a_rival_in_an_included_file_is_pointed_out(pi):
    extra = pi.write("boot/firmware/usercfg.txt", b"dtoverlay=w1-gpio\n")
    append(pi, b"include usercfg.txt\ninclude gone.txt\n")
    assert pi.installer().count(f"{extra} may take the board's pins: dtoverlay=w1-gpio") == 1
    assert extra.read_bytes() == b"dtoverlay=w1-gpio\n"


@pytest.mark.parametrize(
    "line",
    [
        "dtoverlay=hifiberry-dac",
        "dtoverlay=pps-gpio,gpiopin=18",
        "dtoverlay=gpio-ir,gpio_pin=17",
        "dtoverlay=vc4-kms-dpi-generic",
        "dtparam=audio=off,i2s=on",
        "gpio=17=op,dh",
    ],
)
def test_whatever_may_take_a_pin_is_warned_of_and_left(pi, line):
    append(pi, f"{line}\n#{line}\ndtoverlay=dwc2,dr_mode=host\ndtparam=i2s=off\n".encode())
    pi.installer()
    warning = f"Warning: {pi.config_txt} may take the board's pins: {line}\n"
    assert pi.installer() == warning + "Nothing to change.\n"
    assert line in pi.config_txt.read_text().splitlines()


def test_the_core_clock_stands_still_on_each_pi_whose_bus_follows_it(pi):
    pi.installer()
    for model, megahertz in {"pi02": "250", "pi3": "250", "pi4": "500", "pi5": None}.items():
        settings = dict(applying(pi, model))
        assert settings.get("core_freq") == settings.get("core_freq_min") == megahertz


def test_speed_and_button_come_from_the_board_in_use(pi):
    pi.write("etc/wordtray/board.toml", b"[bus]\nhertz = 100_000\n[shutdown]\npin = 14\n")
    pi.installer()
    parameters, overlays = in_force(pi)
    assert (parameters["i2c_arm_baudrate"], overlays[1:]) == (
        "100000",
        ["gpio-shutdown,gpio_pin=14,debounce=2000"],
    )

    pi.write("boot/firmware/wordtray/Board.toml.txt", 'name = "no button"\n'.encode("utf-16"))
    pi.installer()
    parameters, overlays = in_force(pi)
    assert (parameters["i2c_arm_baudrate"], overlays[1:]) == ("400000", [])


def test_a_lone_board_file_counts_under_any_name_and_else_the_board_that_was_sensed(pi):
    keyboards = load_board("keyboards")
    pi.write("var/lib/wordtray/detected-board.json", b'{"name": "keyboards"}')
    pi.installer()
    parameters, overlays = in_force(pi)
    assert (parameters["i2c_arm_baudrate"], overlays[1:]) == (str(keyboards.bus_hertz), [])

    pi.write("etc/wordtray/wordsout.toml", b"[cards]\n")
    for name in ("mine.toml", "mine.toml.bak"):
        pi.write(f"etc/wordtray/{name}", b"[bus]\nhertz = 50_000\n[a.oled]\n")
    pi.installer()
    assert in_force(pi)[0]["i2c_arm_baudrate"] == "50000"


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("config.txt", "arm_64bit=1\n".encode("utf-16"), "save it as UTF-8"),
        ("config.txt", b"arm_64bit=1\n# wordtray: end\n", "line 2: the wordtray block"),
        ("wordtray/board.toml", b"[bus]\nhertz =\n", "board.toml: Invalid value (at line 2"),
        ("wordtray/board.toml", b'[bus]\nhertz = "1\\nkernel=x"\n', "whole number for hertz"),
    ],
)
def test_an_unusable_file_stops_the_install_before_any_change(pi, name, data, message):
    pi.write(f"boot/firmware/{name}", data)
    before = pi.snapshot()
    assert message in pi.installer(status=2)
    assert pi.snapshot() == before
