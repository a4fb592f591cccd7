"""Documents, circuit boards and printed parts, made from a board description."""
