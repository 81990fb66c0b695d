// The base, with the rim and the cell's pocket, and the pocket's cover. Both stand on z = 0.

outside = board_gap + wall;
chamfer = 0.8;
well = screw_head[0] + 2 * fit;
tube_top = feather_face - usb_socket[2] - 1;

module above(z) between(z, far) square(2 * far, center = true);

module shell() intersection() {
    above(0);
    on_deck() hull() {
        between(-far / 2, rim_top - chamfer) around_board(outside);
        between(-far / 2, rim_top) around_board(outside - chamfer);
    }
}

// Each column reaches into its corner, so that the walls brace it.
module columns() for (point = case_screws) hull() {
    corner = [sign(point[0]), sign(point[1] - board[1] / 2)];
    at_each([point, point + [8 * corner[0], 0], point + [0, 8 * corner[1]]]) circle(d = well + 3);
}

module hollow() intersection() {
    above(floor_thickness);
    on_deck() difference() {
        union() {
            between(-far / 2, lid_bottom) around_board(board_gap);
            // The lid rests on its posts. This ledge only hides the gap around it.
            between(lid_bottom - fit, far) around_board(outside - rim_wall);
        }
        between(-far, -board[2]) columns();
        between(-far, tube_top) translate(on_feather(feather_reset)) circle(d = 5);
    }
}

// Level and not tilted like the plug, so that its top prints as a plain bridge.
module usb_opening() {
    y = feather_at[1];
    z = feather_face - usb_socket[2] / 2;
    size = [usb_plug[0] * cos(tilt) + usb_plug[1] * sin(tilt) + 2 * fit,
            usb_plug[0] * sin(tilt) + usb_plug[1] * cos(tilt) + 2 * fit];
    translate([0, y * cos(tilt) - z * sin(tilt), deck_height + y * sin(tilt) + z * cos(tilt)])
        rotate([90, 0, -90]) between(board[0] / 2, far)
            offset(delta = 2, chamfer = true) square(size - [4, 4], center = true);
}

module pocket_outline(grow)
    translate([0, pocket_middle]) square([pocket[0] + 2 * grow, pocket[1] + 2 * grow], true);

module at_cover_screws() both_sides() translate(cover_screw) children();

module cover_ears() at_cover_screws() hull() {
    circle(d = post_diameter);
    translate([-post_diameter / 2, 0]) square([nudge, post_diameter], center = true);
}

module pocket_walls() between(floor_thickness - nudge, pocket_top) difference() {
    union() {
        pocket_outline(pocket_wall);
        cover_ears();
    }
    pocket_outline(0);
    // The lead leaves by the rear left corner, towards the Feather's socket.
    translate([-pocket[0] / 2, pocket_middle + pocket[1] / 2]) square(9, center = true);
}

module base() difference() {
    union() {
        difference() {
            shell();
            hollow();
        }
        pocket_walls();
    }
    usb_opening();
    between(pocket_top + cover_ear - screw[1] - 1, pocket_top + nudge)
        at_cover_screws() circle(d = pilot_hole);
    on_deck() {
        at_each(case_screws) {
            between(-far, screw_seat) circle(d = well);
            between(-far, 0) circle(d = screw_hole);
        }
        between(-far, feather_face)
            at_each([on_feather(feather_reset), on_feather(feather_charge_led)]) circle(d = 2.2);
    }
}

module cover() difference() {
    union() {
        between(pocket_top, pocket_top + cover_thickness) pocket_outline(pocket_wall);
        between(pocket_top, pocket_top + cover_ear) cover_ears();
    }
    between(0, far) at_cover_screws() circle(d = screw_hole);
}
