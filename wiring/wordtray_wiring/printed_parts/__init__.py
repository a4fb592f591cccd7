"""The parts for a 3D printer: the dial of every build, and the case of the kit."""
