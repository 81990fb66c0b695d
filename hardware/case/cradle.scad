// The cradle, in the deck frame. It stands on the circuit board and holds the panel and the
// window up against the lid, so that a finger on the window never loads the glass.

sleeve = 5;
side_wall = 2.4;
cradle_size = [window[0], panel_holes[1] + sleeve];

module cradle_ring(open) translate(panel_at) difference() {
    square(cradle_size, center = true);
    square(open, center = true);
}

module cradle() difference() {
    inner_width = cradle_size[0] - 2 * side_wall;
    union() {
        between(0, 1.6) cradle_ring([inner_width, cradle_size[1] - 2 * sleeve]);
        between(0, lid_bottom) cradle_ring([inner_width, far]);
        between(0, panel_back) at_panel_holes() circle(d = sleeve - 0.2);
    }
    between(-1, far) at_panel_holes() circle(d = panel_hole + fit);
    // The panel's plug and cable, on the right.
    between(1, far) translate(panel_at + [far / 2, 0]) square([far, 9], center = true);
    // The solder joints of the Feather's sockets, on the left.
    for (row = [feather_long_row, feather_short_row])
        between(-1, lead_length + fit)
            translate([panel_at[0] - cradle_size[0] / 2, on_feather(row)[1]])
                square([2 * side_wall + nudge, 3], center = true);
}
