"""The `table` fixture, for any project that has wordtray installed."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from wordtray_sim import Table


@pytest.fixture
def table(tmp_path: Path) -> Iterator["Table"]:
    """Return the reference board, booted and at its home menu."""
    from wordtray_sim import Table

    with Table(state_dir=tmp_path / "state") as booted:
        yield booted
