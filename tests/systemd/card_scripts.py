"""Running the image's scripts in a folder that stands in for /, with a plug that can be pulled.

The shell, coreutils, e2fsprogs and `wordtray` are real. `mount` is a stand-in, which makes the FAT
partition's folder refuse writes unless it is mounted for them.
"""

import contextlib
import io
import os
import shutil
import signal
import subprocess
import threading
from pathlib import Path

from wordtray.cli import main

SCRIPTS = Path(__file__).parents[2] / "systemd/image/root/usr/lib/wordtray"
# The plug is pulled after a call of one of these, or in the middle of a cp.
WRITERS = ("cp", "mv", "rm", "sync", "mkdir", "e2fsck", "mkfs.ext4", "wordtray")
WRAPPER = """#!/bin/sh
step() {{
    read -r left <"$WORDTRAY_ROOT/steps" && echo $((left - 1)) >"$WORDTRAY_ROOT/steps"
    [ "$left" != 1 ] || kill -KILL 0
}}
real() {{
    {real}
}}
{before}
real "$@"
status=$?
step
exit $status
"""
ONLY_IF_WRITABLE = """
for place; do :; done
case $place in "$WORDTRAY_ROOT"/boot/*) read -r mode <"$WORDTRAY_ROOT/fat"
    [ "$mode" = rw ] || { echo "$0: read-only" >&2; exit 1; } ;;
esac
"""
BEFORE = {
    **dict.fromkeys(("mv", "rm", "mkdir"), ONLY_IF_WRITABLE),
    "cp": ONLY_IF_WRITABLE + 'head -c 50 "$1" >"$2"; step; [ -z "$FAT_IS_FULL" ] || exit 1',
}
STAND_INS = {
    # Answered by a thread of the test, which is far quicker than a start of Python.
    "wordtray": """printf '%s\\n' "$@" >"$WORDTRAY_ROOT/ask"
        { read -r status && cat >&2; } <"$WORDTRAY_ROOT/answer"; return "$status" """,
    "findmnt": 'echo "$WORDTRAY_ROOT/dev/card2"',
    "fsck.vfat": ":",
    "umount": 'echo none >"$WORDTRAY_ROOT/fat"',
    "sync": ":",
    "mount": """case $2 in
        vfat) echo "${4%%,*}" >"$WORDTRAY_ROOT/fat" ;;
        ext4) [ -z "$MOUNT_FAILS" ] && debugfs -R "rdump / $6" "$5" 2>/dev/null &&
            [ -d "$6/lost+found" ] ;;
        esac""",
}


class Card:
    def __init__(self, folder):
        self.root = folder / "root"
        self.config = self.root / "boot/firmware/wordtray"
        self.games = self.root / "var/lib"
        self.state = self.games / "wordtray"
        self.partition = self.root / "dev/card3"
        self._bin = folder / "bin"
        for made in (self.config, self.state, self.games / "card", self.root / "dev", self._bin):
            made.mkdir(parents=True)
        for name in {*WRITERS, *STAND_INS}:
            self.stand_in(name, STAND_INS.get(name) or f'{shutil.which(name)} "$@"')

    def stand_in(self, name, script):
        text = f"#!/bin/sh\n{script}\n"
        if name in WRITERS:
            text = WRAPPER.format(real=script, before=BEFORE.get(name, ""))
        (self._bin / name).write_text(text)
        (self._bin / name).chmod(0o755)

    def run(self, script, *arguments, cut_after=0, **variables):
        """Runs a script after a fresh boot. Returns False if the plug was pulled before its end."""
        for folder in ("run", "run/wordtray", "tmp"):
            shutil.rmtree(self.root / folder, ignore_errors=True)
            (self.root / folder).mkdir()
        (self.root / "fat").write_text("ro\n")
        (self.root / "steps").write_text(f"{cut_after}\n")
        variables |= {"WORDTRAY_ROOT": str(self.root), "PATH": f"{self._bin}:{os.environ['PATH']}"}
        with self._serving_wordtray():
            done = subprocess.run([SCRIPTS / script, *arguments], env=variables, process_group=0)
        return done.returncode != -signal.SIGKILL

    @property
    def told(self):
        """What the daemon would show."""
        file = self.root / "run/wordtray/card-problems"
        return set(file.read_text().split()) if file.exists() else set()

    @property
    def news(self):
        """What the next boot would tell as well."""
        return {path.name.removeprefix("news-") for path in self.games.glob("card/news-*")}

    def files(self):
        return {path.name: path.read_bytes() for path in self.config.iterdir()}

    def cuts(self, script, *arguments):
        """Yields after each run of a script from today's files, each cut one step later."""
        start = self.root.with_name("start")
        shutil.copytree(self.root, start)
        for step in range(1, 100):
            if self.run(script, *arguments, cut_after=step):
                assert step > 3
                return
            yield
            shutil.rmtree(self.root)
            shutil.copytree(start, self.root)
        raise AssertionError("the script never ends")

    @contextlib.contextmanager
    def _serving_wordtray(self):
        ask, answer = self.root / "ask", self.root / "answer"
        places = ["--state-dir", str(self.state), "--runtime-dir", str(self.root / "run/wordtray")]

        def serve():
            while words := ask.read_text().splitlines():
                with contextlib.redirect_stderr(io.StringIO()) as errors:
                    status = main([words[0], *places, *words[1:]])
                answer.write_text(f"{status}\n{errors.getvalue()}")

        for pipe in (ask, answer):
            os.mkfifo(pipe)
        (thread := threading.Thread(target=serve, daemon=True)).start()
        yield
        if thread.is_alive():
            ask.write_text("")
        thread.join()
        for pipe in (ask, answer):
            pipe.unlink()
