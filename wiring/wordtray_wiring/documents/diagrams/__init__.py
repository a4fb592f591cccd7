"""The pictures of the wiring."""
