"""`wordtray backup` and `wordtray restore`."""

import contextlib
import sqlite3
import sys
from pathlib import Path

from wordtray.engine.registry import register_games
from wordtray.storage import spare
from wordtray.storage.backup import make_backup, read_backup, restore_calibrations
from wordtray.storage.database import FILE_NAME, Database
from wordtray.storage.records import Saved
from wordtray.storage.repair import repaired
from wordtray.storage.saved_state import SavedState
from wordtray.storage.snapshot import Snapshot, write_snapshot
from wordtray.system.lock import board_lock
from wordtray.system.paths import Folders
from wordtray_hw.drivers import calibration
from wordtray_hw.errors import FileError, UserError

_OWN_FILES = (FILE_NAME, spare.KEPT_NAME, spare.ROWS_NAME, calibration.FILE_NAME)


def back_up(folders: Folders, file: Path) -> None:
    """Write all that is saved into one file. It takes no lock, so the board may be playing."""
    if not folders.state.is_dir():
        raise UserError(f"there is nothing to back up: {folders.state} does not exist")
    own_files = [(folders.state / name).resolve() for name in _OWN_FILES]
    if file.resolve() in own_files or (file.exists() and not file.is_file()):
        raise FileError(file, "a backup cannot take the place of this; give a new file's name")
    snapshot, losses = _read_at_one_instant(folders)
    _calibrations, problem = calibration.read_calibrations(folders.state)
    for loss in (*losses, *filter(None, [problem])):
        print(f"wordtray: damaged, and so not in the backup: {loss}", file=sys.stderr)
    try:
        write_snapshot(file, snapshot)
    except OSError as error:
        raise FileError(file, f"cannot be written: {error.strerror}") from None
    print(f"{file}: saved {_describe(snapshot)}")


def restore(folders: Folders, file: Path) -> None:
    """Put a backup in place of what is saved, which is kept under another name."""
    snapshot = read_backup(file, {game.name: game.codec for game in register_games()[0]})
    folders.create()
    database = Database(folders, sqlite3.connect)
    with board_lock(folders.runtime), contextlib.closing(database):
        state = SavedState(Saved(), database.rows)
        state.restore(snapshot)
        try:
            database.replace(state.current, old_prefix="replaced")
            database.consolidate()
            restore_calibrations(snapshot, folders.state)
        except (OSError, sqlite3.Error) as error:
            raise UserError(f"cannot write in {folders.state}: {error}") from None
    print(f"{file}: restored {_describe(snapshot)}")
    if database.set_aside:
        print(f"what was there before is kept as {database.set_aside}")


def _read_at_one_instant(folders: Folders) -> tuple[Snapshot, list[str]]:
    """Return a backup and what it lacks, reading again if the board changes a row meanwhile."""
    while True:
        with contextlib.closing(Database(folders, sqlite3.connect)) as database:
            saved, spoilt = repaired(database.load())
            if database.sealed:
                raise UserError(database.sealed)
            snapshot = make_backup(saved, database.rows, folders.state)
            if not database.rows.changed_on_disk():
                return snapshot, [*database.lost, *(f"some {name}" for name in spoilt)]


def _describe(snapshot: Snapshot) -> str:
    game = f"a game of {snapshot.game.kind}" if snapshot.game else "no game under way"
    rows = "lists and players, " * bool(snapshot.rows)
    dials = len(snapshot.calibrations)
    return (
        f"scores, settings, {rows}{game}, and the calibration of {dials} dial{'s' * (dials != 1)}"
    )
