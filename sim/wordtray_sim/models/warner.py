"""Where the models report what does no harm, and so need not stop a program."""

from collections.abc import Callable

from wordtray_sim.models.errors import MisuseError, NotModelledError

MOST_WARNINGS = 200


class Warner:
    """Collects warnings, each once. Without a listener it is strict, as for our own drivers."""

    def __init__(self) -> None:
        self.listener: Callable[[str], None] | None = None
        self.warnings: dict[str, str] = {}  # by topic

    def warn(self, text: str, topic: str = "") -> None:
        topic = topic or text
        if self.listener and topic not in self.warnings and len(self.warnings) < MOST_WARNINGS:
            self.warnings[topic] = text
            self.listener(text)

    def object(self, error: MisuseError | NotModelledError) -> None:
        """Raise the error if strict. Otherwise warn of it, and the model does the best it can."""
        if self.listener is None:
            raise error
        unknown = isinstance(error, NotModelledError)
        self.warn(f"not modelled, so a real board may differ: {error}" if unknown else str(error))
