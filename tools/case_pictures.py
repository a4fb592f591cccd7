"""Redraw the manual's pictures of the printed parts, with the screens of a simulated game."""

from pathlib import Path

from wordtray_sim import Table
from wordtray_wiring.printed_parts.case.illustrations import Moment, pictures

IMAGES = Path("docs/images")


def play() -> dict[str, Moment]:
    with Table() as table:
        table.a.press("H", "ENTER", "ENTER", "ENTER")
        for tray, word in ((table.a, "garden"), (table.b, "planet")):
            tray.type(word)
            tray.press("ENTER")
        for letter in "OEIASITRUNROMTCUHLDSB":
            tray = table.a if table.a.led else table.b
            tray.press(letter, "ENTER")
            if "ENTER=pass" in tray.oled.text():
                tray.press("ENTER")
        trays = {"a": table.a, "b": table.b}
        return {name: Moment(tray.oled.image(), tray.dial.stage) for name, tray in trays.items()}


if __name__ == "__main__":
    for name, picture in pictures(play()).items():
        picture.save(IMAGES / f"case-{name}.png", optimize=True)
