"""The OLED modules that a console can hold, from sellers' drawings. None was measured.

A module is seen from the front, with x from its middle and y from its upper edge, by the pins.
"""

from dataclasses import dataclass

from manifold3d import CrossSection, Manifold

from wordtray_wiring.printed_parts.shapes import around, block, grown, prism, rectangle

BOARD_THICKNESS = 1.2
CLEAR_EDGE = 5.0  # of the module's back, without parts
_PIN_STUBS = 2.1  # how far the header's pins stand out of the module's face
_BACK_PARTS = 2.0
_PLUG_LENGTH = 20.5  # the header, the lead's four ends, and the bend of their wires


@dataclass(frozen=True)
class Oled:
    """A four-pin module. Each triple is a width, a height, and how far down its top edge is."""

    width: float
    height: float
    glass: tuple[float, float, float]
    picture: tuple[float, float, float]  # the lit area; makers differ by about a millimetre
    pins_down: float
    glass_heights: tuple[float, ...]  # over the board, for each maker's

    @property
    def thickness(self) -> float:
        """The most that any maker's module measures, without the parts on its back."""
        return BOARD_THICKNESS + max(*self.glass_heights, _PIN_STUBS)

    @property
    def outline(self) -> CrossSection:
        return area((self.width, self.height, 0))

    def circuit(self) -> Manifold:
        """Return the board, its parts and its plug, with the back of the board at z = 0."""
        pins = around(0, 10.6), around(-self.pins_down, 2.6)
        return (
            prism(self.outline, 0, BOARD_THICKNESS)
            + prism(grown(self.outline, -CLEAR_EDGE), -_BACK_PARTS, 0)
            + block(*pins, (-_PLUG_LENGTH, BOARD_THICKNESS + _PIN_STUBS))
        )

    def panel(self, glass_height: float) -> Manifold:
        return prism(area(self.glass), BOARD_THICKNESS, BOARD_THICKNESS + glass_height)


def area(size: tuple[float, float, float]) -> CrossSection:
    width, height, down = size
    return rectangle(around(0, width), (-down - height, -down))


OLEDS = {
    "0.96": Oled(27.5, 28.0, (26.7, 19.3, 4.3), (21.8, 10.9, 6.4), 1.5, (1.7,)),
    "1.3": Oled(35.5, 33.5, (34.5, 23.0, 5.2), (29.5, 14.7, 7.3), 1.5, (1.7,)),
    # The board marked "2.42OLED-IIC". One source has it 5.29 thick in all, another 4.06.
    "2.4": Oled(70.1, 48.1, (63.0, 40.0, 4.2), (55.4, 27.8, 6.9), 2.0, (4.09, 2.86)),
}
