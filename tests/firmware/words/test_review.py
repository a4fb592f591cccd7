import pytest

from wordtray.words.review import review_file


def doubtful(text):
    return [line.text for line in review_file("a.txt", text.encode(), "en").lines if line.doubtful]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("# Week 1: cat dog hen\npig\ncow", ["# Week 1: cat dog hen"]),
        ("# Week 1: Farm Animal Words\npig\ncow", []),
        ("Monday\nFriday\nSunday\nNew Year", ["New Year"]),
        ("pig\ncow\nhen\nFriday", ["Friday"]),
    ],
)
def test_only_a_line_that_may_have_been_misjudged_is_doubtful(text, lines):
    assert doubtful(text) == lines


def test_days_and_months_are_known_and_suggested():
    lines = review_file("a.txt", b"Monday\nJanuary\nWensday\nFebuary", "en").lines
    assert [line.doubtful for line in lines] == [False, False, True, True]
    assert lines[3].suggestion == "February"
