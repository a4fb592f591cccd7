"""Making a backup of all that is saved, and checking one before it is restored."""

from collections.abc import Mapping
from pathlib import Path

from wordtray.storage.codec import Codec, DamagedRecordError, NewerRecordError
from wordtray.storage.records import Saved
from wordtray.storage.repair import repaired
from wordtray.storage.rows import Rows
from wordtray.storage.snapshot import Snapshot, read_snapshot
from wordtray_hw.drivers import calibration
from wordtray_hw.errors import FileError


def make_backup(saved: Saved, rows: Rows, state_dir: Path) -> Snapshot:
    """Gather the saved state and the calibration, for `write_snapshot`. This is slow."""
    calibrations, _problem = calibration.read_calibrations(state_dir)
    return Snapshot(dict(saved.kept), saved.game, calibrations, rows.export())


def read_backup(file: Path, codecs: Mapping[str, Codec]) -> Snapshot:
    """Read a backup, given the codecs of the installed games by name. Raises FileError."""
    snapshot = read_snapshot(file)
    if spoilt := repaired(Saved(kept=snapshot.kept))[1]:
        raise FileError(file, f"this backup is damaged: its {spoilt[0]} make no sense")
    if (game := snapshot.game) and game.kind in codecs:
        try:
            codecs[game.kind].decode(game)
        except (DamagedRecordError, NewerRecordError) as error:
            raise FileError(file, f"its game of {game.kind} cannot be read: {error}") from None
    return snapshot


def restore_calibrations(snapshot: Snapshot, state_dir: Path) -> None:
    """Save a backup's calibrations. A dial that it lacks keeps its own."""
    if snapshot.calibrations:
        present, _problem = calibration.read_calibrations(state_dir)
        calibration.save_calibrations(state_dir, present | snapshot.calibrations)
