"""Simulated hardware in virtual time: `Table` for the board, and `Circuit` for any other."""
