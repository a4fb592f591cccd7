"""What the board says about itself: its build, its screens, its version and its files."""
