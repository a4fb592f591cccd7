"""Prints the bus speed and the shutdown button's pin, of the board that the daemon will play on."""

from wordtray.cli.hardware import found_board

board = found_board()
print(board.bus_hertz, "" if board.shutdown_pin is None else board.shutdown_pin)
