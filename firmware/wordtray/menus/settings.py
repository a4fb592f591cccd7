"""The settings menu: the board's own, and then those of the games."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from wordtray.engine.engine import Engine
from wordtray.engine.game_host import GameHost
from wordtray.menus.lists.setting import word_list_choice
from wordtray.menus.this_board.menu import this_board_choice
from wordtray.storage.settings import SLEEP_MINUTES
from wordtray.system.languages import LANGUAGES
from wordtray.ui.language import Text, _
from wordtray.ui.menu import Action, Choice, Menu
from wordtray.ui.screen import Screen


@dataclass(frozen=True)
class _Setting:
    label: Text
    values: Mapping[Any, Text]
    current: object
    change: Callable[[Any], None]

    def choice(self, back: Action) -> Choice:
        return Choice(self.label, partial(self._menu, back), note=self.values[self.current])

    def _menu(self, back: Action, _tray: str) -> Menu:
        def take(value: object, tray: str) -> Screen | None:
            self.change(value)
            return back(tray)

        choices = [
            Choice(text, partial(take, value), "✓" * (value == self.current))
            for value, text in self.values.items()
        ]
        index = list(self.values).index(self.current)
        return Menu(title=self.label, choices=choices, index=index, back=back)


def settings_menu(engine: Engine, host: GameHost, index: int = 0) -> Menu:
    def own(name: str, label: Text, values: Mapping[Any, Text]) -> Callable[[Action], Choice]:
        def change(value: object) -> None:
            engine.change_settings(**{name: value})

        return _Setting(label, values, getattr(engine.settings, name), change).choice

    minutes = {count: _("{count} min").format(count=count) for count in SLEEP_MINUTES}
    rows: list[Callable[[Action], Choice]] = [
        own("language", _("Language"), {code: it.name for code, it in LANGUAGES.items()}),
        own("sound", _("Sound"), {True: _("on"), False: _("off")}),
        own("brightness", _("Brightness"), {1: _("low"), 2: _("medium"), 3: _("high")}),
        own("sleep_minutes", _("Sleep after"), minutes),
        partial(word_list_choice, engine),
        own("drawing", _("Drawing"), {"gallows": _("gallows"), "snowman": _("snowman")}),
    ]
    for game in host.games:
        context = host.context(game)
        for it in game.settings:
            change = partial(context.keep, it.name)
            rows.append(_Setting(it.label, it.values, context.setting(it), change).choice)
    rows.append(partial(this_board_choice, engine, host))

    def manage_players(_tray: str) -> Screen:
        from wordtray.menus.players.managing import players_menu  # seldom used

        return players_menu(engine)

    rows.append(lambda _back: Choice(_("Players"), manage_players))

    def reopen(row: int, _tray: str) -> Menu:
        return settings_menu(engine, host, row)

    return Menu(
        title=_("SETTINGS"),
        choices=[make_choice(partial(reopen, row)) for row, make_choice in enumerate(rows)],
        index=index,
        back=lambda _tray: engine.home(),
        hint=_("◀▶ ENTER   BACK=home"),
    )
