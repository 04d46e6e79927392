def check():
    def rows_of_sand(x):
        return [y for y in range(grid.height) if grid[x, y] == SAND]

    assert grid.count(SAND) > 0, "Grains have appeared or vanished."
    for turn in range(grid.height):
        before = [rows_of_sand(x) for x in range(grid.width)]
        step()
        for x, old in enumerate(before):
            new = rows_of_sand(x)
            assert len(new) == len(old), "Grains have appeared or vanished."
            lowest = grid.height - 1
            for was, now in reversed(list(zip(old, new))):
                assert now <= was + 1, "A grain has fallen more than one cell in a step."
                assert now == min(was + 1, lowest), "A grain that had room to fall did not fall."
                lowest = now - 1
