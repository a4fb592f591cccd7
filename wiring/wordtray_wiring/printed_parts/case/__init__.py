"""The kit's printed case, in millimetres and in the coordinates of kit/geometry.py."""
