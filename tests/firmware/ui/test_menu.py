import pytest

from wordtray.ui.menu import Choice, Menu
from wordtray_hw.keys import Press

NAMES = ["Ana", "Álvaro", "nora", "Nuno", "Ñandú", "Olga"]


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("O", "Olga"),
        ("A", "Álvaro"),
        ("A A", "Ana"),
        ("Z", "Ana"),
        ("N N N", "Ñandú"),
        ("N RIGHT", "Ñandú"),
        ("N N N RIGHT", "Ñandú"),
        ("N RIGHT RIGHT", "Olga"),
    ],
)
def test_a_letter_jumps_to_the_next_name_that_starts_with_it(keys, name):
    menu = Menu(title="", choices=[Choice(it, lambda _tray: None) for it in NAMES], jump=True)
    for key in keys.split():
        menu.press(Press("a", key))
    assert NAMES[menu.index] == name
