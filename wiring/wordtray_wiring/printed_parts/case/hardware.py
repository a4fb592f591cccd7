"""What to buy for the case, as the kit's parts list takes it. Prices are estimates."""

PARTS: tuple[tuple[int, str, float], ...] = (
    (10, "Screw, M3 × 20, countersunk", 0.06),
    (9, "Screw, M3 × 8, countersunk", 0.05),
    (5, "Screw, M2.5 × 12, countersunk", 0.08),
    (6, "Screw, M2 × 6, pan head, brass or stainless", 0.08),
    (2, "Spacer, M2.5, 11 mm, threaded right through, at most 5 mm across", 0.25),
    (12, "Foot, rubber, stick-on, 8 mm across and 2.2 mm high", 0.05),
    (2, "Magnet, 6 × 2.5 mm, diametric (an ordinary axial one will not work)", 0.5),
    (1, "Filament, PLA or PETG, 1 kg, not see-through", 20.0),
)
