"""Whether the SD card would take a saved game."""

import contextlib
import shutil
import sqlite3
from functools import partial

from wordtray.maintenance.maintenance_context import MaintenanceContext
from wordtray.maintenance.phrases import _
from wordtray.maintenance.selftest.check_context import CheckContext
from wordtray.maintenance.wizard import complaints

TRIAL_FILE = ".selftest.db"
LEAST_FREE_BYTES = 1_000_000


async def check_disk(context: CheckContext) -> None:
    maintenance = context.maintenance
    folder = maintenance.state_dir
    try:
        full = not await maintenance.services.offload(partial(_has_room, maintenance))
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        symptom = f"The SD card does not let games be saved in {folder}: {reason}"
        advice = _("A card that has turned read-only by itself is worn out.")
        context.fault("disk", complaints.UNWRITABLE, symptom, advice=advice)
        return
    if full:
        symptom = f"The SD card is full, so no game can be saved in {folder}"
        context.fault("disk", complaints.FULL, symptom, advice=_("Delete some files."))
    else:
        context.report.passed.append("The SD card can save games.")


def _has_room(maintenance: MaintenanceContext) -> bool:
    """Return whether a game could be saved.

    Free space counts too: root can write where it cannot.
    """
    if shutil.disk_usage(maintenance.state_dir).free < LEAST_FREE_BYTES:
        return False
    path = maintenance.state_dir / TRIAL_FILE
    try:
        with contextlib.closing(maintenance.services.connect_database(str(path))) as trial:
            trial.execute("PRAGMA user_version = 1")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
            return False
        raise
    finally:
        with contextlib.suppress(OSError):
            path.unlink()
    return True
