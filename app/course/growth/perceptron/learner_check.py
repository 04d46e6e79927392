def check():
    global wx, wy, bias
    # In some of these, the first weight's change alone puts the point right.
    for x, y, kind in (0.7, -0.3, 1), (-0.8, 0.6, 1), (0.7, -0.3, -1), (-0.8, 0.6, -1):
        for old in (0.9, 0.4, 0.1), (-0.5, 0.8, -0.2), (0.01, -0.01, 0.002):
            wx, wy, bias = old
            mistake = (wx * x + wy * y + bias) * kind <= 0
            learn(x, y, kind)
            moved = Vec(wx - old[0], wy - old[1], bias - old[2])
            if mistake:
                assert abs(moved) > 0, "After a mistake, the weights must change."
                assert abs(moved.x - rate * kind * x) < 1e-9, "The change of wx is wrong. It depends on rate, kind and x."
                assert abs(moved.y - rate * kind * y) < 1e-9, "The change of wy is wrong. It depends on rate, kind and y."
                assert abs(moved.z - rate * kind) < 1e-9, "The change of bias is wrong. Its input is always 1."
            else:
                assert abs(moved) < 1e-9, "A point on the right side must change nothing."
