"""`wordtray-sim run` and `exec` as real processes, and their socket."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PATIENCE_S = 60
# Root keeps its files and loses its powers.
IS_ROOT = sys.platform == "linux" and os.geteuid() == 0
POWERLESS = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if IS_ROOT else []


def command(name):
    return str(Path(sys.executable).with_name(name))


class Simulator:
    """It stands in for systemd too: `notifications` hears what the daemon tells that."""

    def __init__(self, before, after, environment, cwd=None):
        self._sockets = tempfile.TemporaryDirectory()  # a socket's path must be short
        self.path, notify = (f"{self._sockets.name}/{name}" for name in ("board", "notify"))
        self.notifications = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.notifications.bind(notify)
        self.notifications.settimeout(PATIENCE_S)
        self._lines = [self.notifications]
        self.process = subprocess.Popen(
            [*before, "--socket", self.path, *after],
            env=os.environ | environment | {"NOTIFY_SOCKET": notify, "PYTHONUNBUFFERED": "1"},
            cwd=cwd,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            process_group=0,  # so that a test can send what Ctrl-C sends
        )

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.process.kill()
        with self.process:
            pass  # closes its pipes, and waits
        for line in self._lines:
            line.close()
        self._sockets.cleanup()

    def send(self, data):
        line = socket.socket(socket.AF_UNIX)
        self._lines.append(line)
        line.settimeout(PATIENCE_S)
        line.connect(self.path)
        line.sendall(data + b"\n")
        return line

    def tell(self, **request):
        return self.send(json.dumps(request).encode())

    def ask(self, **request):
        try:
            return reply(self.tell(**request))
        except (OSError, ValueError) as error:
            self.process.terminate()
            error.add_note("The simulator said:\n" + "".join(self.process.communicate()))
            raise

    def wait_for_daemon(self):
        assert self.notifications.recv(100) == b"READY=1"
        self.ask(press="a", keys=[])


class Headless(Simulator):
    def __init__(self, state, **environment):
        folders = ["--state-dir", state, "--runtime-dir", state, "--config-dir", state]
        super().__init__([command("wordtray-sim"), "run", *folders], [], environment)

    def __enter__(self):
        self.wait_for_daemon()
        return self


class Executed(Simulator):
    def __init__(self, *program, options=(), cwd=None):
        before = [*POWERLESS, command("wordtray-sim"), "exec", *options]
        super().__init__(before, ["--", *program], {}, cwd)

    def send(self, data):
        while self.process.poll() is None:
            try:
                return super().send(data)
            except (FileNotFoundError, ConnectionRefusedError):  # it does not listen yet
                time.sleep(0.05)
        return super().send(data)

    def press(self, panel, keys):
        assert self.ask(press=panel, keys=keys.split()) == {"ok": True}

    def program_id(self):
        pid = self.process.pid
        return Path(f"/proc/{pid}/task/{pid}/children").read_text().strip()

    def read_line(self):
        return self.process.stdout.readline().strip()

    def wait_for_text(self, tray, text):
        give_up = time.monotonic() + PATIENCE_S
        while text not in (shown := " | ".join(self.ask(look=tray)["text"])):
            assert time.monotonic() < give_up, shown
            time.sleep(0.05)

    def finish(self):
        """Its status, and the lines of its output and of its errors."""
        output, errors = self.process.communicate(timeout=5 * PATIENCE_S)
        return self.process.returncode, output.splitlines(), errors.splitlines()

    def stop(self):
        self.process.terminate()
        return self.finish()


def execute(*program, options=(), cwd=None):
    with Executed(*program, options=options, cwd=cwd) as running:
        return running.finish()


def reply(line):
    with line.makefile() as replies:
        return json.loads(replies.readline())
