"""Writing, routing, checking and exporting the KiCad projects. It runs beside KiCad 9."""
