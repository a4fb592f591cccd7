"""Dropping the saved values that make no sense, each by itself."""

from collections.abc import Callable
from dataclasses import replace

from wordtray.storage.records import Saved
from wordtray.storage.scores import sound_scores
from wordtray.storage.settings import sound_settings

_FILTERS: dict[str, Callable[[object], object]] = {
    "scores": sound_scores,
    "settings": sound_settings,
}


def repaired(saved: Saved) -> tuple[Saved, list[str]]:
    """Return what is sound, and the names of the kept values that lost something."""
    sound = {name: keep(saved.kept[name]) for name, keep in _FILTERS.items() if name in saved.kept}
    spoilt = [name for name, value in sound.items() if value != saved.kept[name]]
    return replace(saved, kept={**saved.kept, **sound}) if spoilt else saved, spoilt
