"""A list at the size limit fits a Pi with 512 MB. `pytest -s -m long` prints the peaks."""

import itertools
import string
import subprocess
import sys

import pytest

from wordtray_hw.files.text import MAX_BYTES

LIMIT_MB = 110  # chardet alone takes over a quarter of it


def distinct_words():
    return map("".join, itertools.product(string.ascii_lowercase, repeat=6))


# Each yields pieces without end.
LISTS = {
    "unplayable lines": lambda: itertools.repeat(b"1\n"),
    "one line": lambda: (f"{word},".encode() for word in distinct_words()),
    "Windows-1252": lambda: (f"{word}ía\r\n".encode("cp1252") for word in distinct_words()),
}
PROGRAMS = {
    "check": """
from wordtray.cli.main import main
assert main(["check", "--config-dir", sys.argv[1]]) == 0
""",
    "daemon": """
from tests.support import change_setting
from wordtray_sim import Table
with Table(config_dir=sys.argv[1]) as table:
    change_setting(table, "Word list", "long")
    if not table.status()["problems"]:
        table.a.press("P", "ENTER")
        assert table.status()["phase"] == "play"
""",
}
PEAK = """
import re
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def peak_mb(folder, program, kind, size):
    data = bytearray()
    for piece in LISTS[kind]():
        if len(data) + len(piece) > size:
            break
        data += piece
    (folder / "words").mkdir(exist_ok=True)
    (folder / "words/long.txt").write_bytes(data)
    code = f"import sys{PROGRAMS[program]}{PEAK}"
    return int(subprocess.check_output([sys.executable, "-c", code, folder]).split()[-1]) / 1024


@pytest.mark.long
@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize("kind", LISTS)
def test_a_list_of_five_megabytes(tmp_path, program, kind):
    peak = peak_mb(tmp_path, program, kind, MAX_BYTES)
    print(f"{program}, {kind}: {peak:.0f} MB")
    assert peak < LIMIT_MB


@pytest.mark.parametrize("kind", ["unplayable lines", "one line"])
def test_memory_grows_so_slowly_that_five_megabytes_would_fit(tmp_path, kind):
    small, large = (peak_mb(tmp_path, "check", kind, size) for size in (100_000, 600_000))
    assert small + (large - small) * MAX_BYTES / 500_000 < LIMIT_MB
