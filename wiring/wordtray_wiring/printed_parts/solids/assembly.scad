// The dial put together, to look at. With -D 'show="collisions"' it is whatever two parts would
// share, at rest or while the wheel is lowered in, and so should be empty.
// With -D 'show="both sides"' it is the picture in the manual, wiring/dial.png.
include <dimensions.scad>
use <cap.scad>
use <hub.scad>
use <mount.scad>
use <wheel.scad>

show = "assembly";

module motor() {
    color("silver") translate([0, -shaft_offset, 0]) {
        translate([0, 0, -motor_depth]) cylinder(d = motor_diameter, h = motor_depth - nudge);
        translate([0, 0, -0.8 - nudge]) linear_extrude(0.8) difference() {
            hull() for (side = [-1, 1]) translate([side * ear_spacing / 2, 0]) circle(d = 7);
            for (side = [-1, 1]) translate([side * ear_spacing / 2, 0]) circle(d = 4.2);
        }
    }
    color("royalblue") translate([-7.3, -shaft_offset - 18, -16.5]) cube([14.6, 8, 16]);
    color("silver") translate([0, 0, -1]) cylinder(d = collar_diameter, h = 2.5);
    color("gold") {
        cylinder(d = shaft_diameter, h = shaft_length - 6);
        linear_extrude(shaft_length - nudge) intersection() {
            circle(d = shaft_diameter);
            square([shaft_flats, shaft_diameter], center = true);
        }
    }
}

module magnet() color("crimson") translate([0, 0, magnet_face - magnet_height + nudge])
    cylinder(d = magnet_diameter, h = magnet_height - 2 * nudge);

module sensor() translate([0, 0, sensor_face + nudge]) {
    color("seagreen") linear_extrude(1.6) difference() {
        square(sensor_size, center = true);
        at_sensor_holes() circle(d = 3.4);
    }
    color("black") translate([-2.5, -2, -chip_height]) cube([5, 4, chip_height]);
}

module rotor() {
    color("orange") hub();
    color("ivory") translate([0, 0, nudge]) wheel();
    color("orange") translate([0, 0, nudge]) cap();
    magnet();
}

module standing() {
    color("slategray") mount();
    sensor();
}

module assembly() rotate([90, 0, 0]) {
    standing();
    motor();
    rotor();
}

if (show == "collisions") {
    for (lift = [0, 10]) intersection() {
        standing();
        translate([0, lift, 0]) { motor(); rotor(); }
    }
    intersection() { hub(); union() { motor(); magnet(); translate([0, 0, nudge]) wheel(); } }
    intersection() { translate([0, 0, nudge]) cap(); union() { hub(); magnet(); wheel(); } }
} else if (show == "both sides") {
    translate([-65, 0, 0]) rotate(-30) assembly();
    translate([65, 0, 0]) rotate(150) assembly();
} else assembly();
