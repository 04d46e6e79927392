def check():
    unit = tension / SPACING
    assert isinstance(force(0, 0.1, 0), (int, float)), "The force must be a number."
    assert force(0, 0.1, 0) < 0, "A bead above both neighbours must be pulled down."
    assert force(0.1, 0, 0) > 0 and force(0, 0, 0.1) > 0, "Each of the two neighbours must pull the bead towards its own height."
    assert abs(force(0.1, 0.2, 0.3)) < 1e-6, "If the three beads lie on a straight line, the two pulls must cancel."
    for left, here, right in (0, 0.1, 0), (0.3, -0.1, 0.05), (-0.4, 0.2, 0.5), (-0.2, -0.3, -0.1):
        expected = unit * (left - here) + unit * (right - here)
        assert abs(force(left, here, right) - expected) < 1e-6, "Each spring pulls with tension times the difference in height, divided by SPACING."
