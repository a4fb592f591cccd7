"""The real installer on a folder that stands in for /.

systemctl and systemd-sysusers are real. apt and pip, which need the network, are stand-ins here and
real in tests/boot.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.systemd.tools import require

CLONE = Path(__file__).parents[2]
STAND_INS = {
    "apt-get": 'test -z "$APT_FAILS" && printf "%s\\n" "$@" >>"$WORDTRAY_ROOT/apt.log"',
    "dpkg-query": 'grep -qsx "$4" "$WORDTRAY_ROOT/apt.log" && printf installed',
    "python3": f"""
        [ "$2" = venv ] || exec '{sys.executable}' -S "$@"
        mkdir -p "$3/bin" "$3/lib/python3.13/site-packages" && cp "$(dirname "$0")/pip" "$3/bin"
    """,
    "pip": """
        test -z "$PIP_FAILS" || exit 1
        cd "$(dirname "$0")" && echo "$2" >../requested
        shift 2 && printf '%s\\n' "$@" | grep -v '^--' >../games
        echo '#!/bin/sh' >wordtray && chmod +x wordtray
    """,
}


class Pi:
    def __init__(self, folder):
        self.root = folder / "root"
        self.clone = folder / "my clone"
        self.config_txt = self.root / "boot/firmware/config.txt"
        self._stand_ins = folder / "bin"
        for made in (self.config_txt.parent, self.root / "etc", self._stand_ins):
            made.mkdir(parents=True)
        shutil.copy(Path(__file__).with_name("config.txt"), self.config_txt)
        for part in ("systemd", "hw/wordtray_hw/boards"):
            shutil.copytree(CLONE / part, self.clone / part)
        for part in ("firmware", "sim", "wiring/wordtray_wiring"):
            (self.clone / part).mkdir(parents=True)
        shutil.copy(CLONE / "pyproject.toml", self.clone)
        for name, script in STAND_INS.items():
            (self._stand_ins / name).write_text(f"#!/bin/sh\n{script}\n")
            (self._stand_ins / name).chmod(0o755)

    def installer(self, *options, status=0, **variables):
        path = f"{self._stand_ins}:{os.environ['PATH']}"
        done = subprocess.run(
            [self.clone / "systemd/install.sh", *options],
            env={"PATH": path, "WORDTRAY_ROOT": str(self.root), **variables},
            umask=0o077,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
        assert done.returncode == status, done.stdout
        return done.stdout

    def write(self, name, data):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path

    def snapshot(self):
        """Differs if any file was so much as rewritten with the same bytes."""
        stats = {path: path.lstat() for path in self.root.rglob("*")}
        return {path: (stat.st_ino, stat.st_ctime_ns) for path, stat in stats.items()}


@pytest.fixture
def pi(tmp_path):
    require("systemctl", "systemd-sysusers")
    return Pi(tmp_path)
