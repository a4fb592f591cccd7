"""What the SD image's scripts found on the card, or did to it, before the daemon started."""

from pathlib import Path

from wordtray.daemon.boot.phrases import _
from wordtray.engine.problems import Problems
from wordtray.ui.font import fitted
from wordtray.ui.notices import Notice

FILE_NAME = "card-problems"  # in the runtime folder; a line is a key below, or a file's name

_PROBLEMS = {
    "settings-unreadable": Notice(
        _("The card's files"), _("cannot be read"), "the card's FAT partition cannot be mounted"
    ),
    "games-lost": Notice(
        _("The card was damaged"),
        _("New scores are lost"),
        "the card's partition for games was ruined, and has been made anew",
    ),
    "worn-out": Notice(
        _("The card is worn out"),
        _("Nothing is saved"),
        "the card's partition for games cannot be written; games are kept in memory only",
    ),
    "games-not-opened": Notice(
        _("Nothing is saved"),
        _("Switch off and on"),
        "the card's partition for games did not mount; it is untouched, and play is in memory only",
    ),
    "backup-damaged": Notice(
        _("The backup is damaged"),
        _("Copy it again"),
        "games.backup is damaged and was not restored; copy it again",
    ),
    "backup-newer": Notice(
        _("The backup needs"),
        _("a newer wordtray"),
        "games.backup is from a newer wordtray and was not restored; write a newer image",
    ),
    "restore-has-no-room": Notice(
        _("The card is full"),
        _("Backup not restored"),
        "games.backup was not restored, for the FAT partition takes no copy of the present games",
    ),
    "restore-failed": Notice(
        _("Backup not restored"),
        _("Switch off and on"),
        "games.backup could not be restored, and is tried again at the next boot",
    ),
    "backup-not-written": Notice(
        _("The card is full"),
        _("No backup was made"),
        "the FAT partition took no backup at the last switch-off; delete some files there",
    ),
}
_NEWS = {
    "restored": Notice(
        _("Games and scores"), _("came from a backup"), "games.backup has been restored"
    ),
}


def report_card(runtime_dir: Path, problems: Problems) -> None:
    """Put what the scripts left in the runtime folder on the OLEDs."""
    try:
        text = (runtime_dir / FILE_NAME).read_text("utf-8", "replace")
    except OSError:
        return
    lines = dict.fromkeys(text.splitlines())
    faults = [line for line in lines if line not in _NEWS]
    problems.report("card", [_PROBLEMS.get(line) or _damaged_file(line) for line in faults])
    for line in lines.keys() & _NEWS.keys():
        problems.announce(_NEWS[line])


def _damaged_file(name: str) -> Notice:
    return Notice(fitted(name), _("cannot be used"), f"{name} cannot be used; copy it again")
