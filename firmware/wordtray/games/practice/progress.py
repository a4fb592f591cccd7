"""What is remembered of each list from one game to the next, for each player."""

from dataclasses import dataclass, replace

from wordtray.games.practice.rules import Setup, State
from wordtray.plugin import GameContext

LISTS_REMEMBERED = 60  # a school year's, in two languages or two classes
_KEPT_AS = "progress"


@dataclass(frozen=True)
class Progress:
    word_list: str
    language: str
    order: int  # the seed of the order in which a long list is worked through
    last_played: str | None = None  # where in that order the next game goes on
    missed: tuple[str, ...] = ()  # spellings


def load_progress(context: GameContext, setup: Setup, language: str) -> Progress:
    for progress in _remembered(context, setup):
        if (progress.word_list, progress.language) == (setup.word_list, language):
            return progress
    return Progress(setup.word_list, language, order=context.rng.getrandbits(32))


def save_progress(context: GameContext, setup: Setup, progress: Progress) -> None:
    this = progress.word_list, progress.language
    others = [it for it in _remembered(context, setup) if (it.word_list, it.language) != this]
    newest = [*others, progress][-LISTS_REMEMBERED:]
    if setup.player:
        context.keep_for(setup.player, _KEPT_AS, newest)
    else:
        context.keep(_KEPT_AS, newest)


def advanced(progress: Progress, state: State) -> Progress:
    """Return the progress with the words played so far, so that an abandoned game counts."""
    words, repeats = state.deal.words, state.deal.missed_last_time
    missed = [*state.missed, *range(state.played, repeats)]
    progress = replace(progress, missed=tuple(words[index].spelling for index in missed))
    if state.played > repeats:
        return replace(progress, last_played=words[state.played - 1].spelling)
    return progress


def _remembered(context: GameContext, setup: Setup) -> list[Progress]:
    if setup.player:
        return context.kept_for(setup.player, _KEPT_AS, list[Progress]) or []
    return context.kept(_KEPT_AS, list[Progress]) or []
