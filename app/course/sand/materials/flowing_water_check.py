def check():
    def drops():
        return [(x, y) for y in range(grid.height) for x in range(grid.width) if grid[x, y] == WATER]

    assert len(drops()) == 32, "Water has appeared or vanished."
    # A few drops may still wander on top of the full rows.
    top = grid.height - 32 // grid.width - 1
    assert min(y for x, y in drops()) >= top, "The water does not become level."

    for x, y in drops():
        grid[x, y] = EMPTY
    grid[3, 2] = WATER
    step()
    assert drops() == [(3, 3)], "A drop with room below must fall straight down by one cell."
