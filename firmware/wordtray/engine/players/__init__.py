"""The players: their names, who sits at which tray, and choosing among them."""
