"""Simulated hardware under real drivers. `Table` and `Circuit` are its whole public surface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wordtray_sim.table.circuit import Circuit
    from wordtray_sim.table.table import Table

__all__ = ["Circuit", "Table"]


def __getattr__(name: str) -> Any:
    """Import a class on demand, since pytest loads this package's plugin into every test run."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"wordtray_sim.table.{name.lower()}"), name)
