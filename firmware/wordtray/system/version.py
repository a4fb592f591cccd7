"""The release's one version, which pyproject.toml gives to the wheel."""

from functools import cache


@cache
def version() -> str:
    from importlib import metadata  # it would slow every start

    return metadata.version("wordtray")
