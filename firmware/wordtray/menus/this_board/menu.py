"""The last entry of the settings: which board this is, what it cannot sense, and misplaced files.

No choice here can leave an OLED dark, so each can be undone by whoever made it.
"""

from collections.abc import Mapping, Sequence
from functools import partial

from wordtray.engine.engine import Engine
from wordtray.engine.game_host import GameHost
from wordtray.menus.this_board.file_notices import misplaced_notices
from wordtray.menus.this_board.phrases import _
from wordtray.system.version import version
from wordtray.ui.font import fitted
from wordtray.ui.language import Text
from wordtray.ui.menu import Action, Choice, Menu

NAME_CHARACTERS = 12

_BUILDS = {
    "reference": _("hand-wired"),
    "kit": _("kit"),
    "starter": _("starter"),
    "keyboards": _("keyboards"),
}
_SCREENS: dict[object, Text] = {False: _("usual"), True: _("1.3 inch")}
_UPSIDE_DOWN: dict[object, Text] = {"": _("no"), "a": "A", "b": "B", "ab": "A+B"}


def this_board_choice(engine: Engine, host: GameHost, back: Action) -> Choice:
    return Choice(_("This board"), partial(_menu, engine, host, back, 0))


def _menu(engine: Engine, host: GameHost, back: Action, index: int, _tray: str) -> Menu:
    config, settings = engine.config, engine.settings

    def setting(row: int, label: Text, name: str, notes: Mapping[object, Text]) -> Choice:
        values: Sequence[object] = list(notes)
        at = values.index(getattr(settings, name))

        def take_next(tray: str) -> Menu:
            engine.change_settings(**{name: values[(at + 1) % len(values)]})
            return _menu(engine, host, back, row, tray)

        return Choice(label, take_next, notes[values[at]], hint=_("ENTER=change"))

    name = config.board.name
    choices = [_fact(_("Build"), _BUILDS.get(name) or fitted(name, NAME_CHARACTERS))]
    if not config.is_described:
        if name == "reference":
            builds: dict[object, Text] = {False: _BUILDS["reference"], True: _BUILDS["kit"]}
            choices = [setting(0, _("Build"), "kit", builds)]
        choices.append(setting(1, _("Screens"), "oleds_shifted", _SCREENS))
        choices.append(setting(2, _("Upside down"), "upside_down", _UPSIDE_DOWN))
    choices.append(_fact(_("Version"), version()))
    for notice in misplaced_notices(config, host.games):  # a banner has room for only one
        choices.append(Choice(notice.subject, lambda _tray: None, hint=notice.complaint))
    hint = _("Set by its board file") if config.is_described else _("BACK=settings")
    return Menu(title=_("THIS BOARD"), choices=choices, index=index, back=back, hint=hint)


def _fact(label: Text, note: Text) -> Choice:
    return Choice(label, lambda _tray: None, note)
