"""One open page: what it may press, and what it is sent.

A seat's secrecy rests on this file. Whatever belongs to one tray is read through `self.trays`.
"""

import unicodedata
from dataclasses import astuple
from functools import partial
from typing import Any

from wordtray.system.languages import LANGUAGES
from wordtray.ui.language import translate
from wordtray_hw import dial_face
from wordtray_hw.files.text import MAX_BYTES
from wordtray_hw.keys import DICE, LETTERS, PANEL_KEYS, TRAYS
from wordtray_sim.web.covers import Covers
from wordtray_sim.web.key_presses import Hand, Stroke
from wordtray_sim.web.keyboard import Keyboard
from wordtray_sim.web.live_bench import LiveBench
from wordtray_sim.web.live_board import LiveBoard
from wordtray_sim.web.oled_frame import OledFrame
from wordtray_sim.web.phrases import catalogues
from wordtray_sim.web.workbench import Workbench

KEYBOARD = "keyboard"  # in place of a tray: whichever the keyboard is on


class Connection:
    def __init__(self, live: LiveBench, seat: str | None) -> None:
        self.trays = (seat,) if seat else TRAYS
        self._panels = self.trays + (DICE,) * live.bench.board.has_dice
        self._live = live
        self._hand = Hand()
        self._workbench = None if seat else Workbench(live, self._hand)
        self._held: dict[tuple[str, str], Stroke] = {}
        self._board = board = live if isinstance(live, LiveBoard) else None
        self._keyboard_at = seat or (board.keyboard_at if board else TRAYS[0])
        self._keyboard = Keyboard(
            self.trays,
            lambda: live.keys_wanted,
            lambda: bool(board and board.is_voting),
            self._keyboard_at,
        )
        self._covers = Covers(live)
        self._messages = 0
        self._settled: int | None = None
        self._sent: dict[str, object] = {}

    def layout(self) -> dict[str, Any]:
        """Return what does not change while the page is open."""
        board, has_daemon = self._live.bench.board, self._board is not None
        return {
            "board": board.name,
            "daemon": has_daemon,
            "trays": {
                name: {
                    "dial": tray.dial is not None,
                    "led": tray.led_pin is not None or board.has_keyboards,
                }
                for name, tray in board.trays.items()
            },
            "keys": {panel: PANEL_KEYS[panel] for panel in self._panels},
            "piezo": board.piezo_pin is not None,
            "face": _dial_face(),
            "phrases": catalogues(),
            "lists": {"longestBytes": MAX_BYTES} if has_daemon and self._workbench else None,
            "workbench": self._workbench and self._workbench.layout(),
        }

    def changes(self) -> dict[str, object]:
        """Return what is new since the last call."""
        before, self._sent = self._sent, self._player_view()
        return {
            n: value for n, value in self._sent.items() if n not in before or before[n] != value
        }

    def obey(self, message: object) -> None:
        """Act on a message from the page, or raise ValueError and change nothing."""
        try:
            self._obey(message)
        finally:
            self._messages += 1

    def close(self) -> None:
        for stroke in self._held.values():
            stroke.let_go = True

    def _obey(self, message: object) -> None:
        after_keys = partial(self._live.presser.add, self._hand)
        match message:
            case {"down": str(key), "panel": str(panel)}:
                self._press(panel, key)
            case {"up": str(key), "panel": str(panel)}:
                self._release(panel, key)
            case {"letter": str(letter)}:
                for key in self._keys_of(letter):
                    self._press(KEYBOARD, key)
                    self._release(KEYBOARD, key)
            case {"keyboard": str(tray)} if tray in (*self.trays, "other"):
                after_keys(partial(self._keyboard.move_to, None if tray == "other" else tray))
            case {"cover": str(tray)} if tray in (*self.trays, KEYBOARD):
                after_keys(partial(self._toggle_cover, tray))
            case _ if self._workbench:
                self._workbench.obey(message)
            case _:
                raise ValueError("a seat takes keys only")

    def _press(self, panel: str, key: str) -> None:
        example = self.trays[0] if panel == KEYBOARD else panel
        if example not in self._panels or key not in PANEL_KEYS[example]:
            raise ValueError("this window has no such key")
        keyboard, typed = self._keyboard, self._live.now
        aim = partial(keyboard.tray_for, key, typed) if panel == KEYBOARD else lambda: panel
        stroke = Stroke(key, aim)
        if panel in (KEYBOARD, DICE):
            stroke.on_contact = partial(self._note_key, key, typed)
        else:
            stroke.on_contact = self._covers.cover_others
        self._live.presser.add(self._hand, stroke)
        self._release(panel, key)
        self._held[panel, key] = stroke

    def _release(self, panel: str, key: str) -> None:
        if stroke := self._held.pop((panel, key), None):
            stroke.let_go = True

    def _keys_of(self, letter: str) -> list[str]:
        """Return the keys that type a letter which has none of its own, such as ñ or é."""
        letter = unicodedata.normalize("NFC", letter).upper()
        plain = unicodedata.normalize("NFD", letter)[:1]
        language = LANGUAGES[self._live.settings.language]
        forms = [key + variant for key, variant in language.variants.items()]
        if self._board and self._board.game in (None, "spelling"):  # elsewhere é is played as E
            forms += language.accents
        steps = next((it.index(letter) for it in forms if letter in {*it}), 0)
        return [plain, *["RIGHT"] * steps]

    def _note_key(self, key: str, typed: float, panel: str) -> None:
        self._follow_keyboard()
        self._keyboard.note(panel, key, typed)
        if panel in self.trays:
            self._covers.cover_others(panel)
            self._covers.note_key(panel, key)

    def _follow_keyboard(self) -> str:
        """Return the keyboard's tray, and cover the one that it has left."""
        tray = self._keyboard.tray
        if tray != self._keyboard_at:
            self._covers.keyboard_left(self._keyboard_at)
            self._keyboard_at = tray
            if self._board:
                self._board.keyboard_at = tray
        return tray

    def _toggle_cover(self, tray: str) -> None:
        keyboard_at = self._follow_keyboard()
        if tray == KEYBOARD:
            self._covers.toggle_by_key(keyboard_at, just_passed=self._keyboard.just_passed)
        else:
            self._covers.toggle(tray)

    @property
    def _is_shared(self) -> bool:
        """Whether two people may be looking at this page."""
        return len(self.trays) > 1 and not (self._board and self._board.is_played_alone)

    def _secret(self, tray: str) -> str | None:
        """Return how this page shows the tray's secret letters, if it has any."""
        return self._covers.state(tray) if self._is_shared else None

    def _frame(self, tray: str) -> OledFrame:
        """Return what this page is shown of an OLED.

        A shared page gets the masked frame even without a secret: text lags behind pixels.
        """
        plain = not self._is_shared or self._secret(tray) == "shown"
        return (self._live.oled_frames if plain else self._live.masked_oled_frames)[tray]

    def _player_view(self) -> dict[str, object]:
        live = self._live
        view: dict[str, object] = {
            "language": live.settings.language,
            "drawing": live.settings.drawing,
            "power": live.powered,
            "hertz": live.bench.piezo.hertz,
            "keyboard": self._follow_keyboard(),
            "duel": live.dials_count_rivals,
            "unseen": self._faults_no_oled_shows(),
            "settled": self._count_settled(),
        }
        for name, led in live.bench.leds.items():  # both players see these across the table
            view[f"{name}.led"] = led.lit
        for name, dial in live.dials.items():
            view[f"{name}.dial"] = round(dial.degrees, 1), dial.stage
        for panel in self._panels:
            view[f"{panel}.down"] = live.presser.down(panel)
        for name in self.trays:
            frame = self._frame(name)
            view[f"{name}.oled"] = frame.pixels, live.bench.oleds[name].contrast
            view[f"{name}.text"] = frame.text
            view[f"{name}.chips"] = self._board.chips(name) if self._board else None
            view[f"{name}.awaited"] = name == self._keyboard.awaited_voter
            view[f"{name}.secret"] = secret = self._secret(name)
            if secret == "hidden":  # a key that dips would give the word away
                view[f"{name}.down"] = [k for k in live.presser.down(name) if k not in LETTERS]
        return view | (self._workbench.view() if self._workbench else {})

    def _faults_no_oled_shows(self) -> list[str]:
        parts = {"mux", "bus", *self.trays, *(f"{tray}.oled" for tray in self.trays)}
        language = self._live.settings.language
        return [
            f"{translate(notice.subject, language)} {translate(notice.complaint, language)}"
            for notice in self._live.notices
            if notice.part in parts
        ]

    def _count_settled(self) -> int | None:
        """Return how many of this window's messages have had their whole effect."""
        live = self._live
        shown = all(self._frame(tray).is_read for tray in self.trays)
        busy = live.presser.busy(self._hand) or self._keyboard.changing_hands(live.now)
        if shown and live.at_rest and not busy:
            self._settled = self._messages
        return self._settled


def _dial_face() -> dict[str, object]:
    stages = [
        {
            "number": stage,
            "degrees": dial_face.stage_degrees(stage),
            "strokes": {
                drawing: [astuple(stroke) for stroke in dial_face.strokes(stage, drawing)]
                for drawing in dial_face.DRAWINGS
            },
        }
        for stage in dial_face.STAGES
    ]
    return {"width": dial_face.WIDTH, "height": dial_face.HEIGHT, "stages": stages}
