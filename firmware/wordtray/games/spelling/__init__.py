"""Spelling: each word of a list is typed whole, from memory."""
