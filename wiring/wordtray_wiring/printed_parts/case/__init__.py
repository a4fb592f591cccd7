"""The kit's printed case, in millimetres and in the coordinates of circuit_boards/geometry.py."""
