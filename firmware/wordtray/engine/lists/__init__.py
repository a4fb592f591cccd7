"""What the menus and the games share of word lists: their picker, and what is said of them."""
