"""Finding the repeats of a long list in little memory."""

from collections import defaultdict

_BUCKETS = 16_384


class SeenWords:
    """A set that takes a byte a letter: Python's own would take 100 MB for a million words."""

    def __init__(self) -> None:
        self._buckets: dict[int, bytearray] = defaultdict(lambda: bytearray(b"\n"))

    def add(self, word: str) -> bool:
        """Add a word, and return whether it is new."""
        bucket, record = self._buckets[hash(word) % _BUCKETS], f"\n{word}\n".encode()
        if record in bucket:
            return False
        bucket += record[1:]
        return True
