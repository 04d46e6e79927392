def check():
    def gives(expected, *pairs):
        result = typical([Vec(x, y) for x, y in pairs])
        assert isinstance(result, (int, float)), "typical() must return a number."
        return abs(result - expected) < 1e-6

    assert not gives(25, (3, 4)), "That is the mean square. Take its root at the end."
    assert gives(5, (3, 4)), "For a single point, the result must be its distance from (0, 0)."
    assert not gives(0, (3, 4), (-3, -4)), "Opposite points cancel. Square first, and then take the mean."
    assert gives(5, (3, 4), (-3, -4)), "If all points are equally far away, the result must be that distance."
    assert not gives(4, (1, 0), (0, -7)), "That is the mean distance. Take the mean of the squares, and then the root."
    assert gives(5, (1, 0), (0, -7)), "Add up x² + y² of all points, divide by their number, and take the root."
    assert gives(3.5**0.5, (0, 0), (1, 1), (-2, 2), (0, -2)), "Add up x² + y² of all points, divide by their number, and take the root."
