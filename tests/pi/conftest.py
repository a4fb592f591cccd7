import contextlib
import math
import shutil
from pathlib import Path

import pytest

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
def figure(capsys):
    """Prints a measured figure beside its aim, and fails if it is past its limit."""

    def report(name, value, unit, limit=math.inf, aim=None):
        line = f"{name}: {value:.3g} {unit}".strip()
        line += f"; limit {limit:g}" if limit < math.inf else ""
        line += f"; aim {aim:.3g} {'reached' if value <= aim else 'MISSED'}" if aim else ""
        with capsys.disabled():
            print(f"\n    {line}", end=" ")
        assert value <= limit, line

    return report


@pytest.fixture(scope="session")
def calibration(tmp_path_factory):
    """A backup of a board that was calibrated, and has played nothing."""
    folder = tmp_path_factory.mktemp("calibration")
    with Rig(folder / "state") as rig:
        back_up(rig.folders, folder / "games.backup")
    shutil.rmtree(folder / "state")
    return (folder / "games.backup").read_bytes()
