"""QEMU's USB disk, on the kernel's drivers and through the daemon's sandbox. In this order."""

import random

import pytest

from tests.firmware.words.office_files import docx, ods, xlsx
from tests.pi.card import SECTOR_BYTES, output_of
from tests.pi.machine import DAEMON
from tests.support import choose
from wordtray.storage.snapshot import read_snapshot
from wordtray.words import stock

pytestmark = pytest.mark.pi
STICK_BYTES = 64 << 20
PARTITION_START = 1 << 20
WEEK = "because friend people school island answer believe castle receive weight".split()  # noqa: SIM905
THOUSAND = random.Random(1).sample([word.lower() for word in stock.dictionary("en", 7)], 1000)


class FatStick:
    """One FAT32 partition, as sticks are sold."""

    def __init__(self, path, files):
        self.path = path
        self._fat = ("-i", f"{path}@@{PARTITION_START}")
        start = PARTITION_START // SECTOR_BYTES
        output_of("truncate", "--size", str(STICK_BYTES), path)
        output_of("sfdisk", "--quiet", path, input=f"start={start}, type=c".encode())
        output_of("mkfs.vfat", "-F", "32", "--offset", str(start), path)
        for name, data in files.items():
            output_of("env", "LC_ALL=C.UTF-8", "mcopy", *self._fat, "-", f"::{name}", input=data)

    def get(self, name):
        return output_of("mcopy", *self._fat, f"::{name}", "-")


@pytest.fixture(scope="module")
def stick(tmp_path_factory):
    files = {
        "Año 3.docx": docx("Spellings for this week", *WEEK),
        "Birds.xlsx": xlsx(Sheet1=[["heron"], ["wren"], ["robin"]]),
        "Fish.ods": ods(Sheet1=[["salmon"], ["trout"]]),
        "Long.txt": "\r\n".join(THOUSAND).encode(),
        "Many.docx": docx(*THOUSAND),
    }
    return FatStick(tmp_path_factory.mktemp("stick") / "fat.img", files)


@pytest.fixture(scope="module")
def pi(new_pi, calibration):
    with new_pi("stick", board="kit") as pi:
        pi.card.put("wordtray/games.backup", calibration)
        pi.card.open_shell()
        pi.plug_in()
        pi.wait_for("came from a backup")
        for tray in pi.trays.values():
            tray.press("BACK")
        yield pi


def take(pi, label, then):
    choose(pi.a, label)
    pi.wait_for(then, "a")


def pick_and_save(pi, name, count):
    """Goes from the menu of files back to it. Returns the seconds to the review, and to SAVED."""
    pi.a.press(name[0])
    waits_s = [seconds_to(pi, f"{count} in,"), seconds_to(pi, "SAVED")]
    assert f"{name} {count} words" in pi.text("a")
    pi.a.press("BACK")
    pi.wait_for("WHICH FILE?", "a")
    return waits_s


def seconds_to(pi, text):
    """Presses ENTER, and returns how long it is until the OLED has this text."""
    pressed_at = pi.seconds
    pi.bench.set_key("a", "ENTER", True)
    pi.advance(0.03)
    pi.bench.set_key("a", "ENTER", False)
    pi.wait_until(lambda: text in pi.text("a"), step_s=0.01)
    waited_s = pi.seconds - pressed_at
    pi.advance(0.5)
    return waited_s


def is_mounted(pi):
    return "wordtray-stick" in pi.shell(f"cat /proc/mounts /proc/{DAEMON}/mounts | grep /dev/sd")


def test_word_excel_and_opendocument_lists_come_from_it_and_it_is_not_written(pi, stick, figure):
    before = stick.path.read_bytes()
    pi.a.press("L", "U")
    pi.wait_for("Plug in a USB stick", "a")
    pi.plug_stick(stick.path)
    pi.wait_for("Add a list", "a")
    take(pi, "Add a list", "WHICH FILE?")
    first_s, _ = pick_and_save(pi, "Año 3", len(WEEK))
    figure("The first .docx after a boot, from picked to its review", first_s, "s", at_most=0.5)
    pick_and_save(pi, "Birds", 3)
    pick_and_save(pi, "Fish", 2)
    assert not is_mounted(pi)
    assert stick.path.read_bytes() == before


def test_a_list_of_1000_words(pi, figure):
    read_s, saved_s = pick_and_save(pi, "Long", 1000)
    figure("A .txt of 1,000 words, from picked to its review", read_s, "s", at_most=0.65, aim=0.5)
    figure("  from Save to SAVED", saved_s, "s", at_most=0.06, aim=0.5)
    read_s, _ = pick_and_save(pi, "Many", 1000)
    figure("  as a .docx, from picked to its review", read_s, "s", at_most=0.6, aim=0.5)


def test_a_backup_is_whole_on_it_when_the_screen_says_so(pi, stick, tmp_path):
    pi.a.press("BACK")
    take(pi, "Save a backup", "You may pull")
    (tmp_path / "backup").write_bytes(stick.get("wordtray-1.backup"))
    assert "believe" in str(read_snapshot(tmp_path / "backup").rows).lower()
    (tmp_path / "partition").write_bytes(stick.path.read_bytes()[PARTITION_START:])
    output_of("fsck.vfat", "-n", tmp_path / "partition")
    pi.a.press("ENTER")


def test_nothing_on_it_can_run_and_the_daemon_cannot_mount(pi):
    look = "print(*(line for line in open('/proc/mounts') if str(top) in line))"
    use = f"exec('''with UsbStick().mounted() as top: {look}''')"
    script = f"from wordtray.system.usb_stick import UsbStick; {use}"
    options = pi.shell(f'/opt/wordtray/venv/bin/python -c "{script}"').split()[3].split(",")
    assert {"ro", "noexec", "nosuid", "nodev"} <= set(options)
    assert pi.shell(f"grep CapBnd /proc/{DAEMON}/status").split()[1] == "0" * 16


def test_pulling_it_out_in_the_middle_of_a_write_harms_nothing_on_the_board(pi):
    daemon, writes = pi.shell(f"echo {DAEMON}"), pi.header.card_writes
    pi.bench.set_key("a", "ENTER", True)  # at "Save a backup"
    pi.wait_until(lambda: pi.header.card_writes > writes, step_s=0.001)
    pi.unplug_stick()
    pi.bench.set_key("a", "ENTER", False)
    pi.wait_for("The stick is out", "a")
    pi.a.press("ENTER")
    pi.wait_for("Plug in a USB stick", "a")
    assert not is_mounted(pi)
    assert pi.shell(f"echo {DAEMON}; systemctl --failed --no-legend") == daemon


def test_an_exfat_stick_with_no_partitions_takes_a_backup_and_gives_it_back(pi, tmp_path):
    disk = tmp_path / "exfat.img"
    output_of("truncate", "--size", str(STICK_BYTES), disk)
    output_of("mkfs.exfat", disk)
    pi.plug_stick(disk)
    pi.wait_for("Add a list", "a")
    take(pi, "Save a backup", "You may pull")
    output_of("fsck.exfat", "-n", disk)
    pi.a.press("ENTER")
    take(pi, "Restore a backup", "wordtray-1")
    take(pi, "wordtray-1", "takes the place")
    pi.a.press("ENTER")
    take(pi, "Yes", "is restored")
    pi.a.press("ENTER", "L", "C")
    pi.wait_for("Many", "a")
