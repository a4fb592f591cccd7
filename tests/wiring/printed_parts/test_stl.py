import numpy as np
import pytest
from manifold3d import Manifold

from wordtray_wiring.printed_parts import stl
from wordtray_wiring.printed_parts.shapes import block, triangles

CUBE = block((0, 6), (0, 6), (0, 6))
FACES = triangles(CUBE)


def test_a_file_holds_the_solid(tmp_path):
    assert stl.write_all([stl.Print("cube", 1, CUBE)], tmp_path) == 0
    data = (tmp_path / "cube.stl").read_bytes()
    corners = np.frombuffer(data[84:], "(12,)<f4,<u2")["f0"][:, 3:].reshape(-1, 3, 3)
    assert len(corners) == int.from_bytes(data[80:84], "little")
    assert np.linalg.det(corners.astype(float)).sum() / 6 == pytest.approx(216)


@pytest.mark.parametrize(
    "faces", [FACES[1:], np.vstack([FACES[:1, ::-1], FACES[1:]]), np.vstack([FACES, FACES])]
)
def test_a_surface_with_a_face_missing_reversed_or_doubled_is_not_closed(faces):
    assert stl.open_edges(faces) > stl.open_edges(FACES) == 0


@pytest.mark.parametrize(
    ("solid", "defect"),
    [
        (block((0, 221), (0, 1), (0, 1)), "does not fit a 220 mm bed"),
        (CUBE + CUBE.translate((9, 0, 0)), "in 2 pieces"),
        (Manifold(), "in 0 pieces"),
    ],
)
def test_a_part_that_cannot_be_printed_leaves_no_file(solid, defect, tmp_path, capsys):
    (tmp_path / "bad.stl").write_text("from an earlier run")
    assert stl.write_all([stl.Print("bad", 1, solid)], tmp_path) == 1
    assert defect in capsys.readouterr().out
    assert not list(tmp_path.iterdir())
