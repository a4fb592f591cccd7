"""The nearest real words, looked for on another thread so that no key waits for them."""

from collections.abc import Iterable

from wordtray.plugin import BackgroundTask, GameContext


class Suggestions:
    def __init__(self, context: GameContext) -> None:
        self._context = context
        self._found: dict[str, str | None] = {}

    def get(self, word: str) -> str | None:
        """Return the nearest real word, or None if there is none or its task has not run yet."""
        return self._found.get(word)

    def task(self, words: Iterable[str]) -> BackgroundTask | None:
        """Return the task that looks up the first of these words that is still to do."""
        word = next((word for word in words if word not in self._found), None)
        if word is None:
            return None

        async def look_up() -> None:
            lexicon = self._context.lexicon
            self._found[word] = await self._context.offload(lambda: lexicon.nearest(word))

        return look_up
