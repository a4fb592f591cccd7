import subprocess
from pathlib import Path

INIT = Path(__file__).parents[2] / "systemd/image/init"
# In place of busybox: it does nothing, and ends the wait at the thousandth look.
BUSYBOX = 'busybox() { [ "$1" != usleep ] || [ "$looks" != 1000 ] || exit 0; }'


def test_with_no_sd_card_it_says_once_why_nothing_starts(tmp_path):
    script = INIT.read_text().replace("/dev/", f"{tmp_path}/").replace(f">{tmp_path}/kmsg", "")
    done = subprocess.run(["sh", "-c", f"{BUSYBOX}\n{script}"], capture_output=True, text=True)
    assert done.stdout.count("It cannot start from USB.") == 1
