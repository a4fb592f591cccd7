// The mount: one piece, so that the motor's shaft and the sensor stay in line.
// Motor, hub and wheel drop in together from above. Print it as it stands.
include <dimensions.scad>

floor_y = -axis_height;

module open_slot(width) hull() for (y = [0, wheel_diameter]) translate([0, y]) circle(d = width);

// Pointed at the top, so that a level hole needs no support.
module screw_hole(diameter) {
    circle(d = diameter);
    rotate(45) square(diameter / 2);
}

module upright(width, top) hull() {
    translate([-width / 2, floor_y]) square([width, wall]);
    for (side = [-1, 1]) translate([side * (width / 2 - 3), top - 3]) circle(3);
}

// A triangular brace standing on the floor at z, reaching out by `reach`.
module brace(x, z, reach, top) translate([x + 1.5, 0, 0]) rotate([0, -90, 0])
    linear_extrude(3) polygon([[z, floor_y], [z + reach, floor_y], [z, top]]);

module at_sensor_holes() for (x = [-1, 1], y = [-1, 1])
    translate([x * sensor_hole_spacing, y * sensor_hole_rise] / 2) children();

module at_ears() for (side = [-1, 1]) translate([side * ear_spacing / 2, -shaft_offset]) children();

module motor_wall(boss = 1.2) {
    difference() {
        union() {
            linear_extrude(wall) upright(mount_width, 4);
            // More thread for the screws.
            translate([0, 0, wall - nudge]) at_ears() cylinder(d1 = 6 + 2 * boss, d2 = 6, h = boss);
        }
        translate([0, 0, -nudge]) linear_extrude(wall + boss + nudge) {
            open_slot(collar_diameter + 2 * fit);  // the motor's collar rests in it, on the axis
            at_ears() screw_hole(pilot);
        }
    }
    for (side = [-1, 1]) brace(side * (mount_width / 2 - 1.5), 0, -foot_depth, -2 * shaft_offset);
}

// Cut away below at 45°, so that it needs no support and still clears a socket under it.
module sensor_standoff(width = sensor_pilot + 2.5) hull() {
    translate([0, 0, -nudge]) linear_extrude(standoff + nudge) intersection() {
        circle(d = width);
        translate([-width / 2, 0]) square(width);
    }
    translate([-width / 2, -standoff, -nudge]) cube([width, standoff, nudge]);
}

module sensor_post() {
    translate([0, 0, post_start]) difference() {
        union() {
            linear_extrude(wall) upright(post_width, post_width / 2);
            translate([0, 0, wall]) at_sensor_holes() sensor_standoff();
        }
        translate([0, 0, -nudge]) linear_extrude(wall + standoff + 2 * nudge) {
            open_slot(boss_diameter + 1.4);
            at_sensor_holes() screw_hole(sensor_pilot);
        }
    }
    for (side = [-1, 1]) brace(side * (post_width / 2 - 1.5), post_start + wall, 8, -post_width);
}

module foot() difference() {
    translate([-mount_width / 2, floor_y, -foot_depth])
        cube([mount_width, wall, foot_depth + post_start]);
    // Four screws to the tray, clear of the motor and the wheel's face.
    for (x = [-1, 1] * (motor_diameter / 2 + 4), z = [6 - foot_depth, wheel_face - rim_width / 2])
        translate([x, floor_y - nudge, z]) rotate([-90, 0, 0]) {
            cylinder(d = 3.4, h = wall + 1);
            translate([0, 0, wall - 1.7]) cylinder(d1 = 3.4, d2 = 6.8, h = 1.7 + 2 * nudge);
        }
}

// In place: z runs along the shaft from the motor's front face, and y is up.
module mount() {
    foot();
    motor_wall();
    sensor_post();
}

translate([0, 0, axis_height]) rotate([90, 0, 0]) mount();
