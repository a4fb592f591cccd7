"""Fixtures for all tests, and the one list of those that need Linux."""

import contextlib
import sys
from fnmatch import fnmatch

import pytest

from wordtray_sim.table.rig import Rig

# Patterns below tests/. Elsewhere these are skipped, and a whole file is not even imported.
NEEDS_LINUX = (
    "boot/*",
    "pi/*",
    "systemd/*",
    "windows/*",  # they run Wine
    "sim/host/linux/*",
    "sim/cli/test_headless.py",
    "sim/web/test_exec.py",
    "hw/runtime/test_pi.py",
    "hw/runtime/test_square_wave.py",
    "hw/runtime/test_dev_input.py",
    "firmware/cli/test_failure.py",
    "firmware/cli/test_cli.py::*-run --state-dir*",
    "firmware/daemon/test_power_cuts.py::*kill*",
    "firmware/*only_its_owner*",  # file modes
    "firmware/maintenance/selftest/test_commands.py",
    "firmware/storage/test_config_files.py::*newline_in_a_files_name*",
    "hw/files/test_atomic.py::*is_synced_before*",
    "hw/files/test_text.py::*pipe*",
    "hw/files/test_text.py::*symlink*",
    "sim/circuit/test_programs.py::*smbus*",  # which imports fcntl, as luma.oled's I2C does
    "sim/circuit/test_programs.py::*luma*",
    "sim/host/test_virtual_loop.py::*descriptor*",
    "sim/web/test_server.py::*users_state_folder*",
    "manual/test_commands.py::test_it_runs*",
    "test_soak.py",
)


def needs_linux(name):
    return sys.platform != "linux" and any(fnmatch(name, f"tests/{it}") for it in NEEDS_LINUX)


class LinuxOnlyModule(pytest.Module):
    def collect(self):
        pytest.skip("needs Linux")


def pytest_pycollect_makemodule(module_path, parent):
    if needs_linux(module_path.relative_to(parent.config.rootpath).as_posix()):
        return LinuxOnlyModule.from_parent(parent, path=module_path)
    return None


def pytest_runtest_setup(item):
    if needs_linux(item.nodeid) or needs_linux(item.nodeid.partition("[")[0]):
        pytest.skip("needs Linux")


@pytest.fixture
def make_rig():
    """Makes Rigs from Table's arguments, and closes them after the test."""
    with contextlib.ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(Rig(*arguments, **options))


@pytest.fixture
def rig(make_rig):
    return make_rig()
