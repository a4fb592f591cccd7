from collections import Counter

import pytest

from tests.soak import soak


def test_five_thousand_random_presses_with_faults_and_cuts():
    counts = sum((soak(seed, 2500)[0] for seed in (1, 2)), Counter())
    assert counts["presses"] == 5000
    for done in ("faults", "cuts", "looks for a secret", "changes of"):
        assert any(name.startswith(done) for name in counts), counts


@pytest.mark.long
def test_the_soak_reaches_every_game_and_setting():
    counts, *_memory = soak(1, 60_000)
    games = [f"games of {game}" for game in ("hangman", "wordsout", "practice", "spelling")]
    secrets = [f"looks for a secret of {game}" for game in ("hangman", "practice")]
    settings = [f"changes of {name}" for name in ("language", "word_list", "drawing")]
    assert {*games, *secrets, *settings} <= counts.keys(), counts
    assert any(name.startswith("changes of wordsout.") for name in counts), counts
    assert sum(counts[name] for name in games) > 50, "it spends its presses on one screen"
