"""The parts for a 3D printer."""
