"""All that a game may import from wordtray. docs/new-game.md explains it."""

from wordtray.engine.game import Game, GameStatus, Match, Outcome
from wordtray.engine.game_context import GameContext, GameSetting
from wordtray.engine.lists.messages import list_labels, reason_and_cure
from wordtray.engine.match_screen import (
    A_DRAW,
    PLEASE_WAIT,
    YOU_LOSE,
    YOU_WIN,
    YOUR_TURN,
    EndingScreen,
    MatchScreen,
    tray_of,
)
from wordtray.engine.players.roster import Player
from wordtray.storage.codec import Fields
from wordtray.storage.scores import COMPUTER
from wordtray.system.languages import LANGUAGES
from wordtray.ui import figures, sounds
from wordtray.ui.canvas import HINT_Y, Canvas
from wordtray.ui.entry import AccentEntry, Entry
from wordtray.ui.font import GLYPHS, fitted
from wordtray.ui.hints import hint_pages
from wordtray.ui.language import Phrase, Text, translator
from wordtray.ui.menu import CHOOSE_HINT, STEPS, Action, Choice, Menu, NumberPicker
from wordtray.ui.notices import Notice
from wordtray.ui.pages import Pages
from wordtray.ui.screen import CLOSE, BackgroundTask, Screen
from wordtray.words import stock as stock_words
from wordtray.words.finding import ListError
from wordtray.words.lexicon import Lexicon
from wordtray.words.listed import hide_word
from wordtray.words.packed import PackedWords
from wordtray_hw.board import dice_legend
from wordtray_hw.dial_face import BLANK_STAGE
from wordtray_hw.drivers.oled import WIDTH
from wordtray_hw.errors import FileError
from wordtray_hw.files.toml import Section, parse_toml, suggest
from wordtray_hw.keys import COLOUR_KEYS, DICE, LETTERS, NUMBER_KEYS, TRAYS, Press

__all__ = [
    "A_DRAW",
    "BLANK_STAGE",
    "CHOOSE_HINT",
    "CLOSE",
    "COLOUR_KEYS",
    "COMPUTER",
    "DICE",
    "GLYPHS",
    "HINT_Y",
    "LANGUAGES",
    "LETTERS",
    "NUMBER_KEYS",
    "PLEASE_WAIT",
    "STEPS",
    "TRAYS",
    "WIDTH",
    "YOUR_TURN",
    "YOU_LOSE",
    "YOU_WIN",
    "AccentEntry",
    "Action",
    "BackgroundTask",
    "Canvas",
    "Choice",
    "EndingScreen",
    "Entry",
    "Fields",
    "FileError",
    "Game",
    "GameContext",
    "GameSetting",
    "GameStatus",
    "Lexicon",
    "ListError",
    "Match",
    "MatchScreen",
    "Menu",
    "Notice",
    "NumberPicker",
    "Outcome",
    "PackedWords",
    "Pages",
    "Phrase",
    "Player",
    "Press",
    "Screen",
    "Section",
    "Text",
    "dice_legend",
    "figures",
    "fitted",
    "hide_word",
    "hint_pages",
    "list_labels",
    "parse_toml",
    "reason_and_cure",
    "sounds",
    "stock_words",
    "suggest",
    "translator",
    "tray_of",
]
