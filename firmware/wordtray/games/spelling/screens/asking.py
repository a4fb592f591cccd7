"""One tray's questions before a round: who, which list, and which way."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from wordtray.games.spelling.choosing import Selection, deal, select
from wordtray.games.spelling.history import History
from wordtray.games.spelling.phrases import _
from wordtray.games.spelling.rules import Leave, Move, Round, Setup, Start, State, Way
from wordtray.games.spelling.screens.pane import Pane, Result
from wordtray.plugin import (
    CLOSE,
    PLEASE_WAIT,
    Action,
    Canvas,
    Choice,
    ListError,
    Match,
    Menu,
    Player,
    Press,
    Screen,
    Text,
    reason_and_cure,
)

NAME_IN_USE = _("That name is in use at the other tray.")
OTHER_IS_BUSY = _("The other tray is busy. Wait for it, or choose again.")


class _Message(Screen):
    def __init__(self, title: Text, text: Text, back: Action) -> None:
        self._title = title
        self._text = text
        self._back = back

    def press(self, press: Press) -> Screen | None:
        return self._back(press.panel) if press.key == "BACK" else None

    def draw(self, canvas: Canvas, tray: str) -> None:
        canvas.bar(self._title)
        canvas.paragraph(18, self._text)
        canvas.hint(_("BACK goes back"))


class AskingPane(Pane):
    """Runs the board's menus inside one tray's pane, until they yield a `Start`."""

    def __init__(
        self,
        match: Match[Setup, State, Move],
        seat: int,
        *,
        like: Round | None = None,  # answers the questions of list and way
        reader: Pane | None = None,  # where BACK leads while this tray has to read aloud
    ) -> None:
        super().__init__(match, seat)
        self._like = like
        self._reader = reader
        self._sitting = 0
        self._word_list = ""
        self._list_is_unread = False
        self._result: Result = None
        self._screen: Screen = self._ask_player()

    def again(self, like: Round, *, same_sitting: bool) -> "AskingPane":
        """Skip every question, for the same child's next round."""
        self._like, self._sitting = like, like.sitting if same_sitting else 0
        self._screen = self._ask_list()
        return self

    def press(self, press: Press) -> Result:
        if (following := self._screen.press(press)) and following is not CLOSE:
            self._screen = following
        result, self._result = self._result, None
        return result

    def draw(self, canvas: Canvas) -> None:
        self._screen.draw(canvas, self.tray)

    def background_task(self) -> Callable[[], Awaitable[Result]] | None:
        return self._read_list if self._list_is_unread else None

    def _history(self) -> History | None:
        return History(self.context, self.player.id) if self.player else None

    def _ask_player(self, _tray: str = "") -> Screen:
        def cancel(_tray: str) -> None:
            still_reads = self._reader and self.match.state.reader == self.seat
            self._result = self._reader if still_reads else Leave(self.seat)

        self.question = "player"
        return self.context.player_menu(self.tray, self._take_player, cancel)

    def _take_player(self, player: Player | None, _tray: str) -> Screen:
        self.player, self._sitting = player, 0
        if self._name_is_in_use():
            return _Message(_("WHO ARE YOU?"), NAME_IN_USE, self._ask_player)
        self.context.seat(self.tray, player)
        if (history := self._history()) and (round_ := history.unfinished_round()):
            return self._ask_to_go_on(round_)
        return self._ask_list()

    def _ask_to_go_on(self, round_: Round) -> Screen:
        def go_on(_tray: str) -> Screen | None:
            if refusal := self._refusal(round_.way, lambda _tray: menu):
                return refusal
            # Whoever was about to write has forgotten the word by now.
            resumed = round_.asking(round_.queue) if round_.step == "write" else round_
            self._start(replace(resumed, sitting=self._sitting_number()))
            return None

        self.question = "resume"
        choices = [
            Choice(_("Go on"), go_on, note=f"✓ {round_.done}/{len(round_.words)}"),
            Choice(_("Start anew"), self._ask_list),
        ]
        menu = Menu(title=_("WELCOME BACK"), choices=choices, back=self._ask_player)
        return menu

    def _ask_list(self, _tray: str = "") -> Screen:
        self.question, self._list_is_unread = "list", False
        if self._like:
            return self._take_list(self._like.word_list, self.tray)
        last_list = history.last_list if (history := self._history()) else ""
        return self.context.list_picker(self._take_list, self._ask_player, start=last_list)

    def _take_list(self, word_list: str, _tray: str) -> Screen:
        self._word_list, self._list_is_unread = word_list, True
        return _Message(PLEASE_WAIT, "", self._choose_again)

    def _choose_again(self, _tray: str) -> Screen:
        self._like = None
        return self._ask_list()

    async def _read_list(self) -> Result:
        context, waiting, history = self.context, self._screen, self._history()
        lexicon = context.open_word_list(self._word_list)
        records = history.records_of(self._word_list, lexicon.language) if history else {}
        following: Screen | None
        try:
            selection = await context.offload(partial(select, lexicon, records, context.own_rng()))
        except ListError as problem:
            following = _Message(_("WHICH LIST?"), reason_and_cure(problem), self._choose_again)
        else:
            if self._screen is not waiting:
                return None
            way = self._like.way if self._like else None
            following = self._take_way(selection, way, "") if way else self._ask_way(selection)
        if self._screen is waiting:
            self._screen, self._list_is_unread = following or waiting, False
        result, self._result = self._result, None
        return result

    def _ask_way(self, selection: Selection) -> Screen:
        self.question, self._like = "way", None
        ways: dict[Way, Text] = {
            "look": _("Look, cover, write"),
            "hint": _("From the hint"),
            "read": _("Read to me"),
        }
        if not any(word.hint for word in selection.words):
            del ways["hint"]
        choices = [Choice(it, partial(self._take_way, selection, way)) for way, it in ways.items()]
        return Menu(title=_("WHICH WAY?"), choices=choices, back=self._ask_list)

    def _take_way(self, selection: Selection, way: Way, _tray: str) -> Screen | None:
        if refusal := self._refusal(way, lambda _tray: self._ask_way(selection)):
            return refusal
        player_id = self.player.id if self.player else ""
        sitting = self._sitting_number()
        blank = Round(self._word_list, selection.language, way, (), player_id, sitting)
        self._start(deal(blank, selection, self._history(), self.context.rng))
        return None

    def _refusal(self, way: Way, back: Action) -> Screen | None:
        """Return why no round can start, since the other tray may have gone on meanwhile."""
        if self._name_is_in_use():
            return _Message(_("WHO ARE YOU?"), NAME_IN_USE, self._ask_player)
        if not self.match.state.allows(self.seat, way):
            return _Message(PLEASE_WAIT, OTHER_IS_BUSY, back)
        return None

    def _name_is_in_use(self) -> bool:
        other = self.match.state.unfinished(1 - self.seat)
        return bool(other and self.player and other.player == self.player.id)

    def _sitting_number(self) -> int:
        if not self._sitting and (history := self._history()):
            self._sitting = history.begin_sitting()
        return self._sitting

    def _start(self, round_: Round) -> None:
        self.context.seat(self.tray, self.player)
        self._result = Start(self.seat, round_)
