"""Wins and losses, for each game and each player or seat at it."""

from collections.abc import Iterable, Mapping

COMPUTER = "computer"
PLAYER_PREFIX = "player:"  # of a named player's id; a guest is scored under a tray or a seat

Scores = Mapping[str, Mapping[str, list[int]]]  # game: player: [wins, losses]


def tally(scores: Scores, game: str, outcome: Iterable[tuple[str, bool]]) -> Scores:
    table = dict(scores.get(game, {}))
    for player, won in outcome:
        wins, losses = table.get(player, (0, 0))
        table[player] = [wins + won, losses + (not won)]
    return {**scores, game: table}


def without_player(scores: Scores, player_id: str) -> Scores:
    return {
        game: {player: counts for player, counts in table.items() if player != player_id}
        for game, table in scores.items()
    }


def sound_scores(saved: object) -> Scores:
    """Return the scores without the entries that `tally` would not have made."""
    return {
        game: {player: counts for player, counts in table.items() if _are_counts(counts)}
        for game, table in (saved.items() if isinstance(saved, dict) else ())
        if isinstance(table, dict)
    }


def _are_counts(counts: object) -> bool:
    return isinstance(counts, list) and list(map(type, counts)) == [int, int] and min(counts) >= 0
