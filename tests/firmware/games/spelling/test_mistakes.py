import pytest

from wordtray.games.spelling.mistakes import find_mistakes


@pytest.mark.parametrize(
    ("word", "attempt", "mistakes"),
    [
        ("FRIEND", "FRIEND", []),
        ("FRIEND", "FREIND", [("swapped", 2, 2)]),
        ("FRIEND", "FREND", [("missing", 2, 2)]),
        ("FRIEND", "FRIENDD", [("extra", 6, 6)]),
        ("RABBIT", "RABIT", [("missing", 3, 3)]),
        ("CAT", "KAT", [("wrong", 0, 0)]),
        ("KNEE", "NE", [("missing", 0, 0), ("missing", 3, 2)]),
        ("CAFÉ", "CAFE", [("wrong", 3, 3)]),
        ("NECESSARY", "NECCESARY", [("wrong", 3, 3), ("wrong", 4, 4)]),
        ("BECAUSE", "BECUAS", [("swapped", 3, 3), ("missing", 6, 6)]),
    ],
)
def test_the_fewest_mistakes_are_found(word, attempt, mistakes):
    assert list(find_mistakes(word, attempt)) == mistakes
