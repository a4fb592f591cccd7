"""The one kind of error that is told to a user without a traceback."""


def one_line(text: str) -> str:
    """Escape what is not printable, as a newline in a file's name would forge a log line."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


class UserError(Exception):
    """A mistake that its message explains well enough to mend."""


class PinError(UserError):
    """The GPIO pins, or one of them, cannot be had."""


class PinTakenError(PinError):
    def __init__(self, pin: int, reason: object) -> None:
        super().__init__(
            f"GPIO {pin} cannot be used ({reason}); stop the program that holds it, take its "
            "overlay out of config.txt, or choose another pin in board.toml"
        )
        self.pin = pin


class FileError(UserError):
    """A mistake in a file that a user saved."""

    def __init__(self, file: object, problem: str, line: int | None = None) -> None:
        place = one_line(str(file)) + (f", line {line}" if line else "")
        super().__init__(f"{place}: {problem}")
        self.file = str(file)
        self.problem = problem
        self.line = line
