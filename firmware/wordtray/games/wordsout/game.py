"""Word's Out, as the board runs it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from wordtray.games.wordsout import box, pieces, rules, trial
from wordtray.games.wordsout.phrases import _
from wordtray.games.wordsout.pieces import Box, Move, Setup
from wordtray.games.wordsout.screens.base import ROLL_HELP, WordsOutScreen
from wordtray.games.wordsout.screens.choice import CardScreen, ChoiceScreen
from wordtray.games.wordsout.screens.ending import ResultScreen
from wordtray.games.wordsout.screens.find import FindChoiceScreen, FindLetterScreen
from wordtray.games.wordsout.screens.hand import HandScreen
from wordtray.games.wordsout.screens.names import seats_of_trays
from wordtray.games.wordsout.screens.questions import Questions
from wordtray.games.wordsout.screens.real_cards import DrawScreen, WordCardScreen
from wordtray.games.wordsout.screens.roll import RollScreen
from wordtray.games.wordsout.state import State
from wordtray.plugin import (
    COMPUTER,
    Game,
    GameContext,
    GameSetting,
    GameStatus,
    Match,
    Notice,
    Outcome,
    Screen,
    dice_legend,
)

WORD_DECK_CARDS = 60  # more than a game draws, and few enough to save with it

_OFF_OR_ON = {False: _("off"), True: _("on")}
REAL_CARDS = GameSetting("real_cards", _("Real cards"), _OFF_OR_ON)
FIND_YOURSELF = GameSetting("find_yourself", _("Find it yourself"), _OFF_OR_ON)

ENDLESS_DECK = Notice(
    _("Few games end: [deck]"),
    _("replaces whole deck"),
    f"{dice_legend.FILE_NAME}: with this deck, most trial games had no winner after "
    f"{trial.PATIENCE_ROLLS} rolls; [deck] replaces the whole deck, so list every card that you "
    "want in it",
)

_SCREENS: dict[str, type[WordsOutScreen]] = {
    "first": ChoiceScreen,
    "word_card": WordCardScreen,
    "roll": RollScreen,
    "find": FindLetterScreen,
    "draw": DrawScreen,
    "card": CardScreen,
    "letter": ChoiceScreen,
    "circle": ChoiceScreen,
    "opponent": ChoiceScreen,
    "hand": HandScreen,
    "over": ResultScreen,
}


class WordsOut(Game[Setup, State, Move]):
    name = "wordsout"
    title = _("Word's Out")
    key = "W"
    how_to_play = (
        _("Cover all six letters of your word before anyone else does."),
        ROLL_HELP,
        _("The dice give a letter. If your word has it open, it is covered."),
        _("If not, you draw a card. CHOICE lets you pick from that colour's row."),
        _("Before you roll, ◀ shows the Lettergraph and ▶ everyone's words."),
    )
    saved_as = {
        "Setup": Setup,
        "Roll": pieces.Roll,
        "Choose": pieces.Choose,
        "FollowCard": pieces.FollowCard,
        "StepBack": pieces.StepBack,
        "TakeBack": pieces.TakeBack,
        "Find": pieces.Find,
        "TypeWord": pieces.TypeWord,
        "NameCard": pieces.NameCard,
        "ByHand": pieces.ByHand,
        "ToggleChip": pieces.ToggleChip,
        "GiveTurn": pieces.GiveTurn,
    }
    settings = (REAL_CARDS, FIND_YOURSELF)
    menu_place = 1
    status_while_asking = GameStatus("setup", extra={"cards_drawn": 0})
    options_file = dice_legend.FILE_NAME

    def parse_options(self, text: str, file: str) -> Box:
        return box.parse_box(text, file)

    def option_warnings(self, options: Box) -> Sequence[Notice]:
        is_stock = options.cards == box.stock_box().cards
        return () if is_stock or trial.games_end(options) else (ENDLESS_DECK,)

    def ask(self, context: GameContext, tray: str, begin: Callable[[Setup], Screen]) -> Screen:
        def deal(computers: tuple[bool, ...]) -> Screen:
            context.guard_enter()  # or a double tap would place the first chip
            return begin(self._shuffle(context, computers, first=0))

        return Questions(context, deal).how_many()

    def opening(self, setup: Setup) -> State:
        return rules.opening(setup)

    def play(self, state: State, move: Move) -> State | rules.Refusal:
        return rules.play(state, move)

    def screen(self, match: Match[Setup, State, Move]) -> Screen:
        roll = match.state.event.roll
        if match.state.prompt == "find" and roll and rules.gives_choice(match.setup, roll):
            return FindChoiceScreen(match)
        return _SCREENS[match.state.prompt](match)

    def status(self, state: State) -> GameStatus:
        players = [{"word": it.word or None, "covered": sorted(it.covered)} for it in state.players]
        status = partial(GameStatus, players=players, extra={"cards_drawn": state.cards_drawn})
        if state.prompt == "over":
            return status("over", winner=state.turn)
        if state.prompt == "first":
            return status("setup", "circle", state.turn)
        return status("play" if all(state.words_held) else "setup", state.prompt, state.turn)

    def outcome(self, setup: Setup, state: State) -> Outcome:
        if state.prompt != "over":
            return []
        names = [COMPUTER if it else str(seat + 1) for seat, it in enumerate(setup.computers)]
        return [(name, name == names[state.turn]) for name in dict.fromkeys(names)]

    def scored_trays(self, setup: Setup) -> Mapping[str, str]:
        return {str(seat + 1): tray for tray, seat in seats_of_trays(setup).items()}

    def rematch(self, context: GameContext, setup: Setup) -> Setup:
        return self.rematch_after(context, setup, self.opening(setup))

    def rematch_after(self, context: GameContext, setup: Setup, state: State) -> Setup:
        first = (setup.first + 1) % len(setup.computers)
        return self._shuffle(context, setup.computers, first, state.dealt)

    def _shuffle(
        self,
        context: GameContext,
        computers: tuple[bool, ...],
        first: int,
        last_words: Collection[str] = (),
    ) -> Setup:
        rng, real_cards = context.rng, context.setting(REAL_CARDS)
        contents: Box = context.options or box.stock_box()
        return Setup(
            computers=computers,
            first=first,
            box=contents,
            words=() if real_cards else _word_deck(context, last_words),
            cards=() if real_cards else tuple(rng.deck("cards", contents.cards)),
            seed=rng.getrandbits(48),
            real_cards=real_cards,
            find_yourself=context.setting(FIND_YOURSELF),
        )


def _word_deck(context: GameContext, last_words: Collection[str]) -> tuple[str, ...]:
    """Shuffle the word cards, with the last game's words under all the others."""
    rng, cards = context.rng, context.lexicon.cards()
    count = min(len(cards), WORD_DECK_CARDS + len(last_words))
    words = [cards[index] for index in rng.sample(range(len(cards)), count)]
    fresh = rng.deck("words", [word for word in words if word not in last_words])
    return tuple(dict.fromkeys([*fresh, *words]))
