"""Naming a misplaced file on the OLEDs, with its cure in one line."""

from collections.abc import Iterable
from pathlib import PurePath

from wordtray.engine.game import AnyGame
from wordtray.menus.this_board.phrases import _
from wordtray.storage.config_files import Config
from wordtray.storage.misplaced_files import Cure, Misplaced, find_misplaced
from wordtray.ui.font import fitted
from wordtray.ui.notices import Notice

NAME_CHARACTERS, TARGET_CHARACTERS = 20, 13

_CURES = {
    Cure.MOVE: _("Move to {target}"),
    Cure.RENAME: _("Name it {target}"),
    Cure.SAVE_AS_TEXT: _("Save it as plain text"),
    Cure.KEEP_ONE: _("Keep one board file"),
    Cure.DELETE: _("A spare: delete it"),
    Cure.CHECK_NAME: _("Check its name"),
}


def misplaced_notices(config: Config, games: Iterable[AnyGame]) -> list[Notice]:
    names = [game.options_file for game in games if game.options_file]
    return [_notice(file) for file in find_misplaced(config.folders, names, config.asked_for)]


def _notice(file: Misplaced) -> Notice:
    target = PurePath(file.target).name + "/" * (file.cure is Cure.MOVE)
    cure = _CURES[file.cure].format(target=fitted(target, TARGET_CHARACTERS))
    return Notice(fitted(file.path.name, NAME_CHARACTERS), cure, str(file))
