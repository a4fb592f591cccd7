"""The base's bottom, its lid, and the door over the SD card. Their shape depends on the Pi."""

from manifold3d import CrossSection, Manifold

from wordtray_wiring.circuit_boards.geometry import BASE, CORNER_RADIUS, Pi
from wordtray_wiring.printed_parts.case import electronics, keycaps, lettering, posts
from wordtray_wiring.printed_parts.case.screws import DOWN, M2_5, M3, RIGHT, UP, Screw
from wordtray_wiring.printed_parts.case.shapes import (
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
from wordtray_wiring.printed_parts.case.sizes import CLEARANCE, FLOOR, LID_TOP, LID_UNDERSIDE, WALL

UNDERSIDE = -20.0
FLOOR_TOP = UNDERSIDE + FLOOR
CARD_NOTCH_WIDTH = 22.0  # for a finger above the card and a thumb below
SLOT = 2.0  # for air and sound

_LEFT_INSIDE = -CLEARANCE
_LEFT_OUTSIDE = _LEFT_INSIDE - WALL
_DOOR_OUTSIDE = _LEFT_OUTSIDE - 2.4
_PLAY = 0.2
_BESIDE_SMALL_USB, _SMALL_USB_HEIGHT = 3.3, 9.0  # for the body of a micro-USB or USB-C plug
_AROUND_USB_A = 1.5
_SPACER_SCREW_HEAD = 5.6

_M3_HOLES = [hole for hole in BASE.holes if hole.diameter > M3.thread]
BOARD_SCREWS = tuple(posts.board_screw(hole, "lid") for hole in _M3_HOLES)
DOOR_SCREW = Screw(M3, (_DOOR_OUTSIDE, 35.0, -11.0), RIGHT, "bottom")


def pi_screws(pi: Pi) -> list[Screw]:
    """From below through the Pi: into a spacer, or where the base has none, into the lid."""
    spacers = electronics.spacer_places(pi)
    return [
        Screw(M2_5, (*at, UNDERSIDE), UP, "spacers" if at in spacers else "lid") for at in pi.holes
    ]


def lid_screws(pi: Pi) -> list[Screw]:
    places = electronics.spacer_places(pi)
    return [Screw(M2_5, (*at, _SPACER_SCREW_HEAD), DOWN, "spacers") for at in places]


def _inside(pi: Pi) -> CrossSection:
    """Wide enough for the Pi's sockets to be lowered in."""
    sockets = (footprint(box) for name, box in pi.ports.items() if name != "card")
    _, near, right, _ = merged([footprint(pi.board), *sockets]).bounds()
    around_pi = rectangle((0, right), (near, pi.board.y + pi.board.depth / 2), CORNER_RADIUS - 1)
    return grown((around_pi + rectangle((0, BASE.width), (10, BASE.depth), 2)), CLEARANCE)


def _outside(pi: Pi) -> CrossSection:
    return grown(_inside(pi), WALL)


def _socket_notches(pi: Pi) -> tuple[Manifold, Manifold]:
    """The notches, and what hangs in them from the lid: a hole's roof would need support."""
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
        notches += prism(plan, low, FAR) + prism(plan.hull(), high - _PLAY, FAR)
        hanging += prism(grown(plan.hull(), -_PLAY) ^ wall, high, LID_TOP)
    return notches, hanging


def _card_notch(pi: Pi) -> CrossSection:
    """Its near side is undercut, and the door hooks behind that."""
    near, far = around(pi.ports["card"].y, CARD_NOTCH_WIDTH)
    outer, inner = _LEFT_OUTSIDE - 1, _LEFT_INSIDE + _PLAY
    return polygon(
        (outer, near), (_LEFT_OUTSIDE + 0.6, near), (inner, near - 1.8), (inner, far), (outer, far)
    )


def _vents(pi: Pi) -> CrossSection:
    rows = around(pi.board.y, pi.board.depth - 14)
    return merged(rectangle(around(x, SLOT), rows, 0.9) for x in range(15, 52, 5))


def bottom(pi: Pi) -> Manifold:
    inside = _inside(pi)
    shell = prism(_outside(pi), UNDERSIDE, LID_UNDERSIDE) - prism(inside, FLOOR_TOP, FAR)
    shell -= _socket_notches(pi)[0]
    shell -= union(map(posts.ribbon_notch, BASE.plugs.values()))
    shell -= prism(_card_notch(pi) + _vents(pi), -FAR, FAR)
    _, y, z = DOOR_SCREW.at
    shell += union(
        [
            posts.under(BASE, _M3_HOLES, UNDERSIDE),
            block((_LEFT_INSIDE - 1, 9), around(y, 7.4), (UNDERSIDE, z + 4)),
            *(
                rod(*at, electronics.PI_CLEAR - _PLAY, UNDERSIDE, pi.board.bottom)
                for at in pi.holes
            ),
        ]
    )
    sunk = (screw.passage(sunk=screw.at[2] - UNDERSIDE) for screw in BOARD_SCREWS)
    holes = [*sunk, *(screw.passage() for screw in pi_screws(pi)), DOOR_SCREW.level_pilot()]
    return shell - union(holes)


def lid(pi: Pi) -> Manifold:
    spacers = electronics.spacer_places(pi)
    solid = union(
        [
            prism(_outside(pi), LID_UNDERSIDE, LID_TOP),
            _socket_notches(pi)[1],
            *(posts.over(hole, LID_TOP) for hole in _M3_HOLES),
            *(posts.over(at, LID_TOP, 2.2) for at in BASE.holes if (at.x, at.y) in spacers),
            *(rod(*at, 5.2, pi.board.top, LID_TOP) for at in pi.holes if at not in spacers),
        ]
    )
    x, y = BASE.parts["piezo"].middle
    sound = merged(circle(x + i, y + j, SLOT) for i in (-3.5, 0, 3.5) for j in (-3.5, 0, 3.5))
    names = merged(
        lettering.text(name[-1].upper(), 8, 10).translate(plug.socket.middle)
        for name, plug in BASE.plugs.items()
    )
    return solid - union(
        [
            keycaps.holes(electronics.keys(BASE).values()),
            prism(sound, 0, FAR),
            *map(posts.ribbon_notch, BASE.plugs.values()),
            prism(names, LID_TOP - 0.6, FAR),
            *(screw.passage(sunk=LID_TOP) for screw in lid_screws(pi)),
            *(screw.pilot() for screw in (*BOARD_SCREWS, *pi_screws(pi))),
        ]
    )


def door(pi: Pi) -> Manifold:
    """A card is small enough to swallow, so it is behind a screw."""
    card = pi.ports["card"]
    length = card.y - CARD_NOTCH_WIDTH / 2, DOOR_SCREW.at[1] + 5
    plate = block((_DOOR_OUTSIDE, _LEFT_OUTSIDE), length, (UNDERSIDE, LID_UNDERSIDE))
    filler = prism(grown(_card_notch(pi), -_PLAY), UNDERSIDE, LID_UNDERSIDE - _PLAY)
    filler = filler.trim_by_plane((-1, 0, 0), -_LEFT_INSIDE)
    return plate + filler - room(card, 0.8) - DOOR_SCREW.passage()
