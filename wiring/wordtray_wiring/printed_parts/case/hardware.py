"""What to buy for the case, as the kit's parts list takes it. Prices are estimates."""

PARTS: tuple[tuple[int, str, float], ...] = (
    (37, "Screw, M3 × 12, countersunk", 0.05),
    (8, "Screw, M2.5 × 12, countersunk", 0.08),
    (8, "Screw, M2 × 6, pan head, brass or stainless", 0.08),
    (4, "Spacer, M2.5, 11 mm, threaded right through, at most 5 mm across", 0.25),
    (2, "Magnet, 6 × 2.5 mm, diametric (an ordinary axial one will not work)", 0.5),
    (1, "Filament, PLA or PETG, 1 kg, dark: hoods, bottoms and the keys' legends", 20.0),
    (1, "Filament, the same, light: keys and all the rest", 20.0),
)
