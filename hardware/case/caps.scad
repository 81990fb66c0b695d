// The eight caps, in the deck frame. A flange wider than its opening keeps each under the lid.

font = "DejaVu Sans:style=Bold";

module at_keys(row) for (x = key_columns) translate([x, row]) children();

module cap_outline(is_seat, grow = 0)
    if (is_seat) circle(d = seat_cap + 2 * grow, $fn = 64);
    else rounded(command_cap + 2 * [grow, grow], 3 + grow);

// Square even under a round cap, so that the digit stays upright.
module flange_outline(is_seat, grow = 0)
    rounded((is_seat ? [seat_cap, seat_cap] : command_cap) + 2 * (flange_reach + grow) * [1, 1],
            3 + grow);

module stroke(from, to) hull() at_each([from, to]) circle(d = 1.4, $fn = 16);

module mark(key) {
    if (key == "menu") for (y = [-2.6, 0, 2.6]) stroke([-3.4, y], [3.4, y]);
    else if (key == "back") for (end = [[3.6, 0], [-0.6, 3], [-0.6, -3]]) stroke([-3.6, 0], end);
    else if (key == "all") for (x = [-2, 2], y = [-2, 2]) translate([x, y]) circle(d = 2.7);
    else if (key == "ok") lettering("OK", 4.8);
    else lettering(key, 7);
}

module lettering(words, size)
    text(words, size, font, halign = "center", valign = "center", $fn = 16);

module cap(key, is_seat) {
    between(switch_height, switch_height + flange_thickness) flange_outline(is_seat);
    hull() {
        between(switch_height + flange_thickness / 2, cap_top - 0.5) cap_outline(is_seat);
        between(cap_top - 1, cap_top) cap_outline(is_seat, -0.5);
    }
    between(cap_top - nudge, cap_top + mark_height) mark(key);
}

module caps() for (column = [0 : len(key_columns) - 1]) {
    translate([key_columns[column], seat_row]) cap(seat_keys[column], true);
    translate([key_columns[column], command_row]) cap(command_keys[column], false);
}
