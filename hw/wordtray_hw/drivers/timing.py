"""Keeping periodic work in step."""


def next_multiple(now: float, period_s: float) -> float:
    """Return the period's next multiple, so that the daemon wakes once for all periodic work."""
    return (now // period_s + 1) * period_s
