"""The simulated USB stick, through the interface that the daemon has."""

import pytest

from wordtray.system.stick import StickError, StickFault
from wordtray_sim.models.errors import MisuseError


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "stick/school").mkdir(parents=True)
    (tmp_path / "stick/school/week.txt").write_bytes(b"their")
    return tmp_path / "stick"


@pytest.fixture
def plugged(make_rig, folder):
    rig = make_rig(boot=False)
    rig.plug_stick(folder)
    return rig


def mounted(rig, writable=False):
    return rig.current_boot.services.stick.mounted(writable)


def test_its_files_are_there_only_while_it_is_mounted_and_outlive_a_power_cut(plugged):
    plugged.cut_power()
    plugged.boot()
    with mounted(plugged) as top:
        assert (top / "school/week.txt").read_bytes() == b"their"
    assert not top.exists()
    plugged.unplug_stick()
    assert not plugged.current_boot.services.stick.present()
    with pytest.raises(StickError, match="gone"), mounted(plugged):
        pass


def test_it_is_written_only_when_that_was_asked_for(plugged, folder):
    with pytest.raises(MisuseError, match="read-only"), mounted(plugged) as top:
        (top / "backup").write_bytes(b"1234")
    assert not (folder / "backup").exists()
    with mounted(plugged, writable=True) as top:
        (top / "school/week.txt").rename(top / "backup")
    assert [path.name for path in folder.rglob("*.*")] == []
    assert (folder / "backup").read_bytes() == b"their"


@pytest.mark.parametrize(
    ("trouble", "name", "fault", "left"),
    [
        ("pulled", "backup", StickFault.GONE, b"12"),
        ("full", "backup", StickFault.UNWRITABLE, b""),
        ("locked", "backup", StickFault.UNWRITABLE, None),
        ("unreadable", "backup", StickFault.UNREADABLE, None),
        (None, "why?", StickFault.UNWRITABLE, None),
    ],
)
def test_a_write_can_fail(plugged, folder, trouble, name, fault, left):
    if trouble:
        plugged.inject("stick", trouble)
    with pytest.raises(StickError) as caught, mounted(plugged, writable=True) as top:
        (top / name).write_bytes(b"1234")
    assert caught.value.fault is fault
    assert [path.read_bytes() for path in folder.glob("[bw]*")] == [left] * (left is not None)


def test_it_can_be_pulled_out_while_it_is_read(plugged):
    plugged.inject("stick", "pulled")
    with pytest.raises(StickError, match="gone"), mounted(plugged) as top:
        (top / "school/week.txt").read_bytes()
