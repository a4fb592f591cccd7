// The hub: pushed on the motor's shaft, it drives the wheel, and its stem shuts the magnet in
// the cap. Print it as it stands, stem up.
include <dimensions.scad>

hub_start = wall + 1;

module hexagon(flats, height) cylinder(d = flats / cos(30), h = height, $fn = 6);

// In place: z runs along the shaft from the motor's front face.
module hub() {
    key_start = wheel_face - key_length;
    difference() {
        translate([0, 0, hub_start]) {
            cylinder(d = key_flats + 5, h = key_start - hub_start);
            hexagon(key_flats, wheel_face - cap_foot - hub_start);
            cylinder(d = magnet_diameter, h = magnet_face - magnet_height - hub_start);
        }
        // The shaft's tip bottoms in its socket, and that sets the air gap.
        linear_extrude(shaft_length) intersection() {
            circle(d = shaft_diameter + fit);
            square([shaft_flats + fit, 2 * shaft_diameter], center = true);
        }
    }
}

translate([0, 0, -hub_start]) hub();
