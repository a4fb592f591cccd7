// The cap: closed over the magnet, and too wide at its foot to pass through the wheel.
// Print it as it stands, closed end down.
include <dimensions.scad>
use <hub.scad>

cap_start = wheel_face - cap_foot;
cap_end = magnet_face + cap_skin;
lip = 0.6;  // of the wheel, in front of the foot's taper

// The wheel's hole is this shape too, made `wider` and with a `longer` hexagon.
module cap_outside(wider = 0, longer = 0) {
    translate([0, 0, cap_start]) cylinder(d = boss_diameter + wider, h = cap_end - cap_start);
    hull() {
        translate([0, 0, cap_start - longer]) hexagon(key_flats + wider, lip + longer);
        translate([0, 0, cap_start]) cylinder(d = boss_diameter + wider, h = cap_foot - lip);
    }
}

// In place: z runs along the shaft from the motor's front face.
module cap() difference() {
    cap_outside();
    cylinder(d = magnet_diameter + fit, h = magnet_face);
}

translate([0, 0, cap_end]) rotate([180, 0, 0]) cap();
