"""What is on each board, how it is joined, and where it is drawn and placed."""
