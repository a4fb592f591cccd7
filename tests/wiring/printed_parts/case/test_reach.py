"""What hands must get at: keys, plugs and the card."""

from dataclasses import replace

import pytest
from manifold3d import Manifold

from tests.wiring.printed_parts.case.support import built, overlap, struck, swept, without
from wordtray_hw.keys import DICE_KEYS, TRAY_KEYS
from wordtray_wiring.circuit_boards.geometry import BASE, KEY_TRAVEL, PIS, TRAY
from wordtray_wiring.printed_parts.case import electronics, keycaps
from wordtray_wiring.printed_parts.shapes import around, block, grown, rod, room

KEYPADS = [("2.4", TRAY, "deck"), *((model, BASE, "lid") for model in PIS)]
FINGER_MM = 16  # an adult's
FINGERTIP_MM = 11  # its very end, for the one key that is meant to be hard to hit
NOZZLE_MM = 0.4
MICRO_USB_MM, USB_C_MM = (10.6, 8.5), (12.4, 6.5)  # the bodies of large plugs


@pytest.mark.kit
@pytest.mark.parametrize(("variant", "board", "cover"), KEYPADS)
def test_each_key_presses_its_own_switch_and_cannot_come_out(variant, board, cover):
    bodies = built(variant).bodies
    for key, (x, y) in electronics.keys(board).items():
        cap, others = bodies[f"key {key}"], without(bodies, f"key {key}")
        pressed = cap.translate((0, 0, -2 * KEY_TRAVEL))
        assert struck(pressed, others) == {"plungers"}
        left, near, _, right, far, _ = (pressed ^ bodies["plungers"]).bounding_box()
        assert ((left + right) / 2, (near + far) / 2) == pytest.approx((x, y))
        assert struck(cap.translate((0, 0, 0.65)), others) == set()  # on the tallest plunger
        for shift in (-0.3, 0.3):
            assert cover in struck(cap.translate((shift, shift, 1.0)), others)
        width = FINGERTIP_MM if key == keycaps.OFF else FINGER_MM
        top = keycaps.height(key).top
        assert struck(rod(x, y, width, top - 2 * KEY_TRAVEL, top + 60), others) == set(), key


def test_off_lies_below_the_lid_where_no_flat_hand_presses_it():
    printed = built("zero").printed
    assert printed["key shutdown"].bounding_box()[5] < printed["lid"].bounding_box()[5] - 1


def test_every_key_has_its_own_legend_that_a_nozzle_can_draw():
    areas = {}
    for key in (*TRAY_KEYS, *DICE_KEYS, "shutdown"):
        cap, top = keycaps.cap(key), keycaps.height(key).top
        legend = cap.slice(top + keycaps.LEGEND_HEIGHT / 2)
        marks = {"BACK": 4, "GUESS": 5, "MENU": 4, "shutdown": 2}.get(key, 1)
        assert len(grown(legend, NOZZLE_MM / 2).decompose()) == marks, key  # none runs together
        assert (legend - cap.slice(top - 0.1)).area() < 0.01, key
        drawn = grown(grown(legend, -NOZZLE_MM / 2), NOZZLE_MM / 2)
        assert drawn.area() > 0.95 * legend.area(), key
        areas[key] = round(legend.area(), 2), round(legend.bounds()[0], 2)
    for keys in (TRAY_KEYS, (*DICE_KEYS, "shutdown")):
        assert len({areas[key] for key in keys}) == len(keys)


@pytest.mark.parametrize(("variant", "board", "_"), KEYPADS)
def test_a_ribbon_plugs_in_with_the_case_closed(variant, board, _):
    for plug in board.plugs.values():
        if way := {"left": -1, "right": 1}.get(plug.opens):
            with_cable = replace(plug.plug, bottom=plug.plug.bottom - 2.5, top=plug.plug.top + 2.5)
            path = swept(room(with_cable), (40 * way, 0, 0))
            assert struck(path, built(variant).printed) == set()


@pytest.mark.parametrize(
    ("model", "port", "body"),
    [
        ("zero", "power", MICRO_USB_MM),
        ("zero", "usb", MICRO_USB_MM),
        ("model b", "power", MICRO_USB_MM),
        ("model b", "power", USB_C_MM),
    ],
)
def test_a_small_usb_plug_goes_right_up_to_its_socket(model, port, body):
    box = PIS[model].ports[port]
    face, middle = box.y - box.depth / 2, (box.top + box.bottom) / 2
    plug = block(around(box.x, body[0]), (face - 40, face), around(middle, body[1]))
    assert struck(plug, built(model).printed) == set()


def test_a_model_bs_large_sockets_are_open():
    box = PIS["model b"].ports["usb and network"]
    assert struck(swept(room(box, 0.4), (40, 0, 0)), built("model b").printed) == set()
    face = box.x + box.width / 2
    plugs = block((face, face + 40), around(box.y, box.depth + 2), (box.bottom - 1, box.top + 1))
    assert struck(plugs, built("model b").printed) == set()


@pytest.mark.parametrize("model", PIS)
def test_the_card_comes_out_between_two_fingers_but_only_without_its_door(model):
    parts, box = built(model), PIS[model].ports["card"]
    path, end = swept(room(box), (-30, 0, 0)), box.x - box.width / 2
    assert struck(path, parts.printed) == {"door"}
    for z in (box.top + 4, box.bottom - 4):
        fingertip = Manifold.sphere(1, 24).scale((5, FINGER_MM / 2, 4))
        finger = swept(fingertip.translate((end + 2 - 5, box.y, z)), (-30, 0, 0))
        assert struck(finger, without(parts.printed | parts.bought, "door")) == set()


@pytest.mark.parametrize("model", PIS)
def test_the_doors_free_end_is_hooked(model):
    printed = built(model).printed
    assert overlap(printed["door"].translate((-1, 0, 0)), printed["bottom"])
