import itertools
import re

import pytest
from PIL import Image

from tests.firmware.gallery import golden_file, sheet, walk
from tests.firmware.journeys import JOURNEYS
from wordtray.system.languages import LANGUAGES
from wordtray.ui import font
from wordtray_sim.table.screen_text import read_lines

# Words on a screen that are the same in every language, or are a user's own.
UNTRANSLATED = {"English", "Español", "Magentas", "Deux", "Anything", "The", "long", "st"}


def box(writing):
    right = writing.x + font.width(writing.text, writing.scale)
    return writing.x, writing.y, right, writing.y + 7 * writing.scale


def flaws(canvas):
    for writing in canvas.writings:
        left, top, right, bottom = box(writing)
        if left < 0 or top < 0 or right > 128 or bottom > 64:
            yield f"clipped: {writing.text}"
        if type(writing.source) is str:
            if set(re.findall(r"\w*[a-z]{2}\w*", writing.text)) - UNTRANSLATED:
                yield f"untranslated: {writing.text}"
        elif set(writing.text) - font.GLYPHS.keys() - {"€"}:  # that is in a user's name for a list
            yield f"missing glyph: {writing.text}"
    for one, other in itertools.combinations(canvas.writings, 2):
        a, b = box(one), box(other)
        if a[0] <= b[2] + 2 and b[0] <= a[2] + 2 and a[1] < b[3] and b[1] < a[3]:
            yield f"overlap: {one.text} and {other.text}"


def unreadable(image, canvas):
    """Words that were drawn, and that a line or a picture has spoilt on the glass."""
    read = "".join(read_lines(image)).replace(" ", "")
    drawn = (word for writing in canvas.writings for word in re.findall(r"\w{2,}", writing.text))
    return [word for word in drawn if word not in read]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", JOURNEYS)
def test_every_screen_is_whole_and_as_its_golden_image(name, language):
    shots = list(walk(JOURNEYS[name], language))
    for image, canvas in shots:
        assert image.tobytes() == canvas.image.tobytes()
        found = [*flaws(canvas), *unreadable(image, canvas)]
        if name == "faults":  # a banner lies over the game on purpose
            found = [flaw for flaw in flaws(canvas) if not flaw.startswith("overlap")]
        assert found == [], read_lines(image)
    with Image.open(golden_file(name, language)) as golden:
        same = sheet([image for image, _canvas in shots]).tobytes() == golden.tobytes()
    assert same, "a screen changed: run `make screens` and look at it"
