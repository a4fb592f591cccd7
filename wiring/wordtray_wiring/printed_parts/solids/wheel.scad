// The wheel: the paper disc goes on its face and the strip of numbers round its rim.
// Print it as it lies, face down.
include <dimensions.scad>
use <cap.scad>
use <hub.scad>

module wheel_face_down() {
    inside = wheel_diameter - 2 * wheel_wall;
    difference() {
        union() {
            difference() {
                cylinder(d = wheel_diameter, h = rim_width, $fn = 180);
                translate([0, 0, wheel_wall]) cylinder(d = inside, h = rim_width, $fn = 180);
            }
            cylinder(d = key_flats + 8, h = key_length);
            for (angle = [0 : 60 : 120]) rotate(angle)
                linear_extrude(key_length - 2)
                    square([inside + wheel_wall, wheel_wall], center = true);
        }
        translate([0, 0, wheel_face]) rotate([180, 0, 0]) cap_outside(fit, key_length);
    }
}

// In place: z runs along the shaft from the motor's front face.
module wheel() translate([0, 0, wheel_face]) rotate([180, 0, 0]) wheel_face_down();

wheel_face_down();
