"""The base's bottom, its lid, and the door over the SD card. Their shape depends on the Pi."""

from manifold3d import CrossSection, Manifold

from wordtray_wiring.circuit_boards.geometry import BASE, CORNER_RADIUS, Pi, Point
from wordtray_wiring.printed_parts import lettering
from wordtray_wiring.printed_parts.case import electronics, fittings, keycaps
from wordtray_wiring.printed_parts.case.dimensions import (
    ABOVE_SMALL_PARTS,
    CLEARANCE,
    FLOOR,
    LID_TOP,
    LID_UNDERSIDE,
    PLAY,
    WALL,
)
from wordtray_wiring.printed_parts.screws import DOWN, M2_5, M3_LONG, M3_SHORT, RIGHT, UP, Screw
from wordtray_wiring.printed_parts.shapes import (
    FAR,
    around,
    block,
    circle,
    footprint,
    grown,
    merged,
    polygon,
    prism,
    rectangle,
    rod,
    room,
    union,
)

UNDERSIDE = -18.6
FLOOR_TOP = UNDERSIDE + FLOOR
CARD_NOTCH_WIDTH = 22.0  # for a finger above the card and a thumb below

_LEFT_INSIDE = -CLEARANCE
_LEFT_OUTSIDE = _LEFT_INSIDE - WALL
_DOOR_OUTSIDE = _LEFT_OUTSIDE - 1.8
_BESIDE_SMALL_USB, _SMALL_USB_HEIGHT = 3.3, 9.0  # for the body of a micro-USB or USB-C plug
_AROUND_USB_A = 1.5
_SPACER_SCREW_HEAD, _BOARD_SCREW_HEAD = 5.8, -13.0
_PEG = 2.3  # in a hole of the Pi

_M3_HOLES = [hole for hole in BASE.holes if hole.diameter > M3_LONG.thread]
_FAR_HOLES = [hole for hole in _M3_HOLES if hole.y > BASE.depth / 2 + 20]
BOARD_SCREWS = tuple(
    Screw(M3_LONG, (at.x, at.y, _BOARD_SCREW_HEAD), UP, "lid") for at in _FAR_HOLES
)
DOOR_SCREW = Screw(M3_SHORT, (_DOOR_OUTSIDE, 35.0, -11.0), RIGHT, "bottom")


def spacer_screws(pi: Pi) -> list[Screw]:
    """Return the screws from below, through the Pi and into the spacers."""
    return [Screw(M2_5, (*at, UNDERSIDE), UP, "spacers") for at in electronics.spacer_places(pi)]


def lid_screws(pi: Pi) -> list[Screw]:
    """Return the screws that hold the lid, but for the two at the far end."""
    places = electronics.spacer_places(pi)
    above = [Screw(M2_5, (*at, _SPACER_SCREW_HEAD), DOWN, "spacers") for at in places]
    return above + [Screw(M2_5, (*at, UNDERSIDE), UP, "lid") for at in _beyond_board(pi)[-1:]]


def feet(pi: Pi) -> list[Point]:
    near = _inside(pi).bounds()[1] + 7
    return [Point(x, y) for x in (15.0, BASE.width - 15.0) for y in (near, BASE.depth - 7)]


def _beyond_board(pi: Pi) -> list[Point]:
    """Return the holes of a larger Pi that the base's board does not cover."""
    return [at for at in pi.holes if at.y < 0]


def _inside(pi: Pi) -> CrossSection:
    """Return the floor's outline, wide enough for the Pi's sockets to be lowered in."""
    sockets = (footprint(box) for name, box in pi.ports.items() if name != "card")
    _, near, right, _ = merged([footprint(pi.board), *sockets]).bounds()
    around_pi = rectangle((0, right), (near, pi.board.y + pi.board.depth / 2), CORNER_RADIUS - 1)
    around_board = rectangle((0, BASE.width), (10, BASE.depth), CORNER_RADIUS)
    return grown(around_pi + around_board, CLEARANCE)


def _outside(pi: Pi) -> CrossSection:
    return grown(_inside(pi), WALL)


def _socket_notches(pi: Pi) -> tuple[Manifold, Manifold]:
    """Return the notches, and what hangs in them from the lid: a hole's roof would need support."""
    small = [pi.ports[name] for name in ("power", "usb") if name in pi.ports]
    plan = merged(
        rectangle(around(box.x, box.width + _BESIDE_SMALL_USB), (-FAR, box.y)) for box in small
    )
    openings = [(plan, around((small[0].top + small[0].bottom) / 2, _SMALL_USB_HEIGHT))]
    if box := pi.ports.get("usb and network"):
        plan = rectangle((box.x, FAR), around(box.y, box.depth + 2 * _AROUND_USB_A))
        openings += [(plan, (box.bottom - _AROUND_USB_A, box.top + _AROUND_USB_A))]
    wall, notches, hanging = _outside(pi) - _inside(pi), Manifold(), Manifold()
    for plan, (low, high) in openings:
        # A short post stays between a Zero's two sockets, and keeps a finger off its edge.
        notches += prism(plan, low, FAR) + prism(plan.hull(), high - PLAY, FAR)
        hanging += prism(grown(plan.hull(), -PLAY) ^ wall, high, LID_TOP)
    return notches, hanging


def _card_notch(pi: Pi) -> CrossSection:
    """Return the notch for the card. Its near side is undercut, and the door hooks behind that."""
    near, far = around(pi.ports["card"].y, CARD_NOTCH_WIDTH)
    outer, inner = _LEFT_OUTSIDE - 1, _LEFT_INSIDE + PLAY
    return polygon(
        (outer, near), (_LEFT_OUTSIDE + 0.4, near), (inner, near - 1.4), (inner, far), (outer, far)
    )


def bottom(pi: Pi) -> Manifold:
    inside, ribbons = _inside(pi), BASE.plugs.values()
    shell = prism(_outside(pi), UNDERSIDE, LID_UNDERSIDE) - prism(inside, FLOOR_TOP, FAR)
    _, y, z = DOOR_SCREW.at
    solid_floor = [*feet(pi), *BASE.supports, *pi.holes, (4, y), (0, pi.ports["card"].y)]
    shell -= _socket_notches(pi)[0] + fittings.floor_slots(inside, solid_floor)
    shell -= union(map(fittings.ribbon_notch, ribbons)) + prism(_card_notch(pi), -FAR, FAR)
    screws = *spacer_screws(pi), *(screw for screw in lid_screws(pi) if screw.points == UP)
    pegged = [at for at in pi.holes if at not in {screw.at[:2] for screw in screws}]
    shell += union(
        [
            fittings.posts_under(BASE, _FAR_HOLES, UNDERSIDE),
            *(rod(at.x, at.y, 5.1, UNDERSIDE, -1.6) for at in _M3_HOLES if at not in _FAR_HOLES),
            *(rod(at.x, at.y, 2.8, UNDERSIDE, -0.2) for at in _M3_HOLES if at not in _FAR_HOLES),
            block((_LEFT_INSIDE - 1, 5.5), around(y, 7.4), (UNDERSIDE, z + 4)),
            *(rod(*at, electronics.PI_CLEAR - PLAY, UNDERSIDE, pi.board.bottom) for at in pi.holes),
            *(rod(*at, _PEG, UNDERSIDE, pi.board.top - PLAY) for at in pegged),
            *(fittings.ribbon_lug(ribbon, UNDERSIDE) for ribbon in ribbons),
        ]
    )
    sunk = (screw.passage(sunk=screw.at[2] - UNDERSIDE) for screw in BOARD_SCREWS)
    holes = [*sunk, *(screw.passage() for screw in screws), DOOR_SCREW.level_hole(UP)]
    return shell - union(holes) - fittings.foot_recesses(feet(pi), UNDERSIDE)


def lid(pi: Pi) -> Manifold:
    spacers, off = electronics.spacer_places(pi), BASE.parts[keycaps.OFF].middle
    well = grown(keycaps.hole(keycaps.OFF), WALL).translate(off)
    sides = (around(x, WALL) for x in (0.65, BASE.width - 0.65))
    solid = union(
        [
            prism(_outside(pi), LID_UNDERSIDE, LID_TOP),
            _socket_notches(pi)[1],
            prism(well, keycaps.height(keycaps.OFF).cover, LID_TOP),
            *(block(side, (76, BASE.depth - 4), (ABOVE_SMALL_PARTS, LID_TOP)) for side in sides),
            *(fittings.post_over(hole, LID_TOP) for hole in _M3_HOLES),
            *(fittings.post_over(at, LID_TOP, 2.2) for at in BASE.holes if (at.x, at.y) in spacers),
            *(rod(*at, 5.2, pi.board.top, LID_TOP) for at in _beyond_board(pi)),
        ]
    )
    x, y = BASE.parts["piezo"].middle
    sound = merged(circle(x + i, y + j, 2) for i in (-3.5, 0, 3.5) for j in (-3.5, 0, 3.5))
    screws = lid_screws(pi)
    return solid - union(
        [
            keycaps.holes(electronics.keys(BASE).items()),
            prism(sound, 0, FAR),
            *map(fittings.ribbon_notch, BASE.plugs.values()),
            prism(engraving(), LID_TOP - 0.4, FAR),
            *(screw.passage(sunk=LID_TOP) for screw in screws if screw.into != "lid"),
            *(screw.pilot() for screw in (*BOARD_SCREWS, *screws) if screw.into == "lid"),
        ]
    )


def engraving() -> CrossSection:
    """Return the trays' names, each beside its socket."""
    return merged(
        lettering.text(name[-1].upper(), 8, 10).translate(plug.socket.middle)
        for name, plug in BASE.plugs.items()
    )


def door(pi: Pi) -> Manifold:
    """Return the door. A card is small enough to swallow, so it is behind a screw."""
    card = pi.ports["card"]
    length = card.y - CARD_NOTCH_WIDTH / 2, DOOR_SCREW.at[1] + 4.6
    plate = block((_DOOR_OUTSIDE, _LEFT_OUTSIDE), length, (UNDERSIDE, LID_UNDERSIDE))
    filler = prism(grown(_card_notch(pi), -PLAY), UNDERSIDE, LID_UNDERSIDE - PLAY)
    filler = filler.trim_by_plane((-1, 0, 0), -_LEFT_INSIDE)
    return plate + filler - room(card, 0.5) - DOOR_SCREW.passage()
