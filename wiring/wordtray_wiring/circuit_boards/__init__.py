"""The circuit boards of the stock board `kit`."""
