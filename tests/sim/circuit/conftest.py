import contextlib

import pytest

from wordtray_sim import Circuit


@pytest.fixture
def write(tmp_path):
    """Writes a circuit's file from one inline table to a part."""

    def write_file(**parts):
        path = tmp_path / "circuit.toml"
        path.write_text("".join(f"{name} = {{{keys}}}\n" for name, keys in parts.items()))
        return path

    return write_file


@pytest.fixture
def build(write):
    with contextlib.ExitStack() as stack:
        yield lambda **parts: stack.enter_context(Circuit(write(**parts)))
