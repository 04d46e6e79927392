def check():
    rows = [[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 1, 1, 1, 0], [2, 0, 0, -1], [0, 1], [0.5, 2, -1, 0, 1.5], list(range(12, 0, -1))]
    for before in rows:
        after = knock(list(before))
        assert after is not None and len(after) == len(before), "knock() must return a list with one velocity for each ball."
        assert sorted(after) == sorted(before), "A swap only passes velocities on. None may change or get lost."
        assert list(after) == sorted(after), "After the knock, a ball is still running into its right neighbour."
