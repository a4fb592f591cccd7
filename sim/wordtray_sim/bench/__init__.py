"""The models wired into one circuit, such as a wordtray board, with its faults and its trace."""
