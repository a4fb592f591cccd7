// Every size of the dial, in millimetres. The paper disc and templates read this file too.

// 28BYJ-48, as the splitflap project's model gives it. Heights count from the motor's front face.
motor_diameter = 28;
motor_depth = 19;
shaft_offset = 8;  // from the middle of the body and of the two ears
ear_spacing = 35;
collar_diameter = 9;
shaft_diameter = 5;
shaft_flats = 3;
shaft_length = 10;

// The common square AS5600 module. These are estimates: measure yours.
// The kit's case sets the holes and their pilot for its own module.
sensor_size = 23;
sensor_hole_spacing = 16;  // from side to side
sensor_hole_rise = 16;  // from the lower pair to the upper
sensor_pilot = 2.5;
chip_height = 1.75;

magnet_diameter = 6;
magnet_height = 2.5;
air_gap = 1.5;  // the AS5600's datasheet: 0.5 to 3, by the magnet's strength

fit = 0.15;  // added to each hole that grips; raise it if your printer prints tight
pilot = 2.5;  // an M3 screw cuts its own thread in this

wheel_diameter = 110;
rim_width = 12;
wheel_wall = 1.6;
wheel_face = 19;  // from the motor's front face to the drawings
key_flats = 12;  // the hexagon by which the hub drives the wheel, and the wheel the cap
key_length = 8;
boss_diameter = 9;  // of the cap, around the magnet
cap_foot = 4;  // how much of the key's length is the cap's
cap_skin = 0.6;  // over the magnet, within the air gap

wall = 4;
running_gap = 3;  // between the wheel and all that stands still
standoff = 3.5;  // room for sockets on the chip's side of the module
post_width = 26;
mount_width = 52;
foot_depth = 24;

axis_height = wall + running_gap + wheel_diameter / 2;
post_start = wheel_face + running_gap;
sensor_face = post_start + wall + standoff;
magnet_face = sensor_face - chip_height - air_gap;

$fn = 96;
nudge = 0.01;  // keeps a cut from ending exactly on a face
