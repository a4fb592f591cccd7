"""What is in the image, without a boot."""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import distributions, version
from urllib.parse import urlsplit

import pytest
from pip._internal.models.index import PyPI

from tests.pi.card import SYSTEM, output_of
from tests.pi.machine import CLONE

pytestmark = pytest.mark.pi
PUBLIC_HOSTS = {None, PyPI.netloc}  # the libraries' own files link to their pages there
# What the kernel or udev asks for, and the module that must answer.
MODULE_REQUESTS = {
    "platform:raspberrypi-cpufreq": "raspberrypi-cpufreq",
    "platform:cpufreq-dt": "cpufreq-dt",
    "platform:bcm2835-wdt": "bcm2835_wdt",
    "crypto-crc32c": "crc32c_generic",
    "fs-vfat": "vfat",
    "fs-exfat": "exfat",
    "nls_cp437": "nls_cp437",
    "nls_ascii": "nls_ascii",
    "scsi:t-0x00": "sd_mod",
    "usb:v1209p0001d0100dc00dsc00dp00ic08isc06ip50in00": "usb-storage",
    "usb:v1209p0001d0100dc00dsc00dp00ic08isc06ip62in00": "uas",
    # A Pi 4's USB: its controller, which waits for the firmware to reset it.
    "pci:v00001106d00003483sv00001106sd00003483bc0Csc03i30": "xhci-pci",
    "of:NresetT(null)Craspberrypi,firmware-reset": "reset-raspberrypi",
    "of:NphyT(null)Cusb-nop-xceiv": "phy-generic",
    "of:NmmcT(null)Cbrcm,bcm2711-emmc2": "sdhci-iproc",
    "of:NregulatorT(null)Cregulator-gpio": "gpio-regulator",
    "of:NregulatorT(null)Cregulator-fixed": "fixed",
    "of:NthermalT(null)Cbrcm,bcm2711-thermal": "bcm2711_thermal",
}


@pytest.fixture(scope="module")
def root(written_card, tmp_path_factory):
    folder = tmp_path_factory.mktemp("system")
    (folder / "erofs").write_bytes(written_card.partition(SYSTEM))
    output_of("fsck.erofs", f"--extract={folder / 'root'}", folder / "erofs")
    yield folder / "root"
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def trees(written_card):
    """The source of each device tree, by the Pi's name."""
    names = [name for name in written_card.names("") if name.endswith(".dtb")]
    decompile = ("dtc", "--quiet", "--in-format=dtb", "--out-format=dts")
    return {
        name[len("bcm2837-rpi-") : -4]: output_of(*decompile, input=written_card.get(name)).decode()
        for name in names
    }


def node(tree, name):
    """Returns a node's own properties."""
    return re.search(rf"\s{name} {{([^{{}}]*)", tree)[1]


def test_its_size(image, figure):
    figure("The image", image.stat().st_size / 1e6, "MB", at_most=500)


def test_it_has_each_module_that_is_asked_for_by_name_and_in_no_list_of_dependencies(root):
    (kernel,) = (root / "usr/lib/modules").iterdir()
    modprobe = ("modprobe", "--config=/dev/null", f"--dirname={root}/usr", "-S", kernel.name)
    for request, module in MODULE_REQUESTS.items():
        assert f"/{module}.ko" in output_of(*modprobe, "--show-depends", request).decode()


def test_no_tree_takes_a_pin_of_the_header_while_it_boots(trees):
    assert len(trees) == 6
    for tree in trees.values():
        assert "pinctrl-" not in node(tree, "gpio@7e200000")


def test_each_pi_whose_usb_ports_are_dwc2s_is_a_host(trees):
    for name in ("zero-2-w", "3-a-plus", "3-b", "3-b-plus"):
        assert 'dr_mode = "host"' in node(trees[name], "usb@7e980000")


def test_the_firmware_boots_at_full_speed_and_with_the_trees_own_cma(written_card):
    assert re.search(rb"^initial_turbo=[1-6]\d$", written_card.get("config.txt"), re.M)
    assert b"cma=" not in written_card.get("cmdline.txt")


def test_the_watchdog_is_armed_for_no_longer_than_it_can_count(root):
    settings = "".join(path.read_text() for path in root.glob("etc/systemd/system.conf.d/*"))
    assert 0 < int(re.search(r"^RuntimeWatchdogSec=(\d+)$", settings, re.M)[1]) <= 15


def test_it_has_the_libraries_for_word_and_excel_and_its_own_version(root):
    site = next(root.glob("opt/wordtray/venv/lib/*/site-packages"))
    installed = {it.name.lower(): it.version for it in distributions(path=[str(site)])}
    assert {"openpyxl", "python-docx", "odfdo", "evdev", "gpiod"} <= installed.keys()
    assert installed["wordtray"] == version("wordtray")
    assert list(site.glob("lxml/etree.*-aarch64-linux-gnu.so"))


def test_it_has_the_installers_own_units_and_rules(root):
    for line in (CLONE / "systemd/files.txt").read_text().splitlines()[1:]:
        _mode, name, place = line.split()
        assert (root / place[1:]).read_bytes() == (CLONE / "systemd" / name).read_bytes()
    assert not list(root.rglob("wordtray.service.d"))


def test_it_has_no_password_key_login_or_compiler(root):
    passwords = [line.split(":")[1] for line in (root / "etc/shadow").read_text().splitlines()]
    assert passwords
    assert set(passwords) <= {"*", "!", "!*"}
    assert (root / "etc/machine-id").read_text() == ""
    names = {path.name for path in root.rglob("*") if not path.is_dir()}
    assert not names & {"sshd", "authorized_keys", "gcc", "cc", "pip", "pip.conf", "random-seed"}
    assert not list(root.glob("etc/systemd/system/*.wants/*getty*"))


def test_it_says_nothing_of_the_machine_that_built_it(root):
    settings = output_of(sys.executable, "-m", "pip", "config", "list").decode()
    settings += output_of(CLONE / "tools/trixie", "--mirror").decode()
    settings += " ".join(value for name, value in os.environ.items() if "_proxy" in name.lower())
    hosts = {urlsplit(url).hostname for url in re.findall(r"https?://[^\s']+", settings)}
    patterns = [f"{CLONE}/", ".cache/wordtray", *(hosts - PUBLIC_HOSTS)]
    search = ["grep", "-rlF", *(f"--regexp={pattern}" for pattern in patterns), root]
    assert subprocess.run(search, capture_output=True, text=True).stdout == ""
    assert not [
        name
        for name in ("resolv.conf", "apt", "ssl/private")
        if any(path.is_file() for path in [root / "etc" / name, *(root / "etc" / name).rglob("*")])
    ]
    assert (root / "etc/hostname").read_text() == "wordtray\n"


def test_a_computer_finds_the_instructions_and_the_boards(written_card):
    instructions = written_card.get("README.txt")
    assert all(word in instructions for word in (b"start4.elf", b"fixup4.dat", b"from USB"))
    stock = {path.name for path in (CLONE / "hw/wordtray_hw/boards").glob("*.toml")}
    assert written_card.names("boards") == stock - {"wordsout.toml"}
    assert written_card.names("wordtray") == {"words", "plugins"}
