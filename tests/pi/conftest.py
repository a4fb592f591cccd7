import contextlib
import shutil
from pathlib import Path

import pytest

from benchmarks.report import Line
from tests.pi.card import Card, output_of
from tests.pi.machine import CLONE, EmulatedPi
from tests.systemd.tools import require, unavailable
from wordtray.cli.backup import back_up
from wordtray_sim.table.rig import Rig


@pytest.fixture(scope="session")
def image(request):
    if "pi" not in request.config.getoption("markexpr").split():
        pytest.skip("takes many minutes; ask for it with -m pi")
    require("gcc", "mcopy", "modprobe", "fdtput", "sfdisk", "fsck.erofs", "mmdebstrap", "bwrap")
    require("mkfs.vfat", "mkfs.exfat")
    path = CLONE / "build/wordtray.img.xz"
    if not path.exists():
        unavailable("needs `make image`")
    return path


@pytest.fixture(scope="session")
def peripherals(tmp_path_factory):
    library = tmp_path_factory.mktemp("qemu") / "peripherals.so"
    output_of(
        "gcc", "-shared", "-fPIC", "-O2", "-o", library, Path(__file__).with_name("peripherals.c")
    )
    return library


@pytest.fixture(scope="session")
def written_card(image, tmp_path_factory):
    """Never booted: tests take copies."""
    card = Card.write(image, tmp_path_factory.mktemp("written") / "card.img")
    yield card
    card.path.unlink()


@pytest.fixture(scope="session")
def new_pi(written_card, peripherals, tmp_path_factory):
    """Makes a Pi with a newly written card, for `with`. Its console.log outlasts the run."""

    @contextlib.contextmanager
    def make(name, **options):
        folder = tmp_path_factory.mktemp(name)
        pi = EmulatedPi(written_card.copy(folder / "card.img"), peripherals, folder, **options)
        try:
            yield pi
        finally:
            pi.pull_plug()
            pi.card.path.unlink()

    return make


@pytest.fixture
def figure(record_property):
    """Notes a measured figure for the end of the run, and fails if it is past its limit."""

    def note(*arguments, **bounds):
        line = Line(*arguments, **bounds)
        record_property("figure", str(line))
        assert not line.failed, str(line)

    return note


def pytest_terminal_summary(terminalreporter):
    reports = [*terminalreporter.getreports("passed"), *terminalreporter.getreports("failed")]
    for report in sorted(reports, key=lambda report: report.location):
        for name, line in report.user_properties:
            if name == "figure":
                terminalreporter.write_line(line)


@pytest.fixture(scope="session")
def calibration(tmp_path_factory):
    """A backup of a board that was calibrated, and has played nothing."""
    folder = tmp_path_factory.mktemp("calibration")
    with Rig(folder / "state") as rig:
        back_up(rig.folders, folder / "games.backup")
    shutil.rmtree(folder / "state")
    return (folder / "games.backup").read_bytes()
