"""Where the daemon keeps things and looks for them."""

import contextlib
import os
from dataclasses import dataclass
from pathlib import Path

from wordtray_hw.errors import UserError

SERVICE_STATE = Path("/var/lib/wordtray")
SERVICE_RUNTIME = Path("/run/wordtray")
SERVICE_CONFIG = (Path("/boot/firmware/wordtray"), Path("/etc/wordtray"))


@dataclass(frozen=True)
class Folders:
    state: Path  # games, scores, settings, calibration
    runtime: Path  # the lock, the status, the wish to switch off
    config: tuple[Path, ...]  # a file in an earlier one hides its namesake in a later one

    @classmethod
    def find(cls, state: Path | None, runtime: Path | None, config: Path | None) -> "Folders":
        """Fill in what the user left out, from systemd's variables or the usual places."""
        with contextlib.suppress(OSError):  # a folder that cannot be read is named later
            if config and not config.is_dir():
                raise UserError(f"the config folder {config} does not exist")
        runtime = runtime or _from_environment("RUNTIME_DIRECTORY")
        if runtime is None and state is None and SERVICE_RUNTIME.is_dir():
            runtime = SERVICE_RUNTIME
        state = state or _from_environment("STATE_DIRECTORY")
        state = state or (SERVICE_STATE if SERVICE_STATE.is_dir() else own_state("wordtray"))
        configs = (config.absolute(),) if config else SERVICE_CONFIG
        return cls(state.absolute(), (runtime or state).absolute(), configs)

    def create(self) -> None:
        for folder in (self.state, self.runtime):
            try:
                folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise UserError(f"cannot make the folder {folder}: {error.strerror}") from None


def own_state(name: str) -> Path:
    """Return the user's own folder for a program's state: on Linux, in ~/.local/state."""
    from platformdirs import user_state_path  # the service is told its folders

    return user_state_path(name, appauthor=False)


def _from_environment(name: str) -> Path | None:
    return Path(os.environ[name]) if os.environ.get(name) else None
