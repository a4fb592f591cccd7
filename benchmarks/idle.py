"""What the real `wordtray run` costs while nobody plays, under `wordtray-sim exec`."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.report import Line
from tests.sim.support import Executed, command
from tests.support import change_setting
from wordtray_sim import Table

SETTLE_S, IDLE_S, ASLEEP_AFTER_S = 3, 30, 120


def cpu_percent(running: Executed) -> float:
    """Return the share of one core that the program takes, with all its threads."""
    threads = Path(f"/proc/{running.program_id()}/task")

    def seconds() -> float:
        return sum(int((it / "schedstat").read_text().split()[0]) for it in threads.iterdir()) / 1e9

    time.sleep(SETTLE_S)
    before = seconds()
    time.sleep(IDLE_S)
    return (seconds() - before) / IDLE_S * 100


def stamps(folder: str) -> set[tuple[Path, int]]:
    return {(path, path.stat().st_mtime_ns) for path in Path(folder).iterdir()}


def run() -> Iterator[Line]:
    with tempfile.TemporaryDirectory() as folder:
        with Table(folder) as table:
            change_setting(table, "Sleep after", "2 min")
        folders = "--state-dir", folder, "--config-dir", folder
        with Executed(command("wordtray"), "run", *folders) as daemon:
            daemon.wait_for_daemon()
            dark_at = time.monotonic() + ASLEEP_AFTER_S
            time.sleep(SETTLE_S)  # start-up ends by bringing the spare copies up to date
            files = stamps(folder)
            assert daemon.ask(look="a")["text"]
            awake = cpu_percent(daemon)
            time.sleep(dark_at - time.monotonic())
            asleep = cpu_percent(daemon)
            assert not daemon.ask(look="a")["text"]
            written = len(stamps(folder) - files)
    yield Line("Idle CPU, awake", awake, "%", 1.5)
    yield Line("Idle CPU, asleep", asleep, "%", 0.5)
    yield Line("Files written while idle", written, "", 0)
