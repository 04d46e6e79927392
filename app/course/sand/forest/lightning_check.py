def check():
    for turn in range(25):
        before = grid.copy()
        old = [(x, y) for x, y in front]
        due = set()
        for x, y in old:
            for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if before.inside(a, b) and before[a, b] == TREE:
                    due.add((a, b))
        step()
        ash = before.count(ASH) + len(old)
        assert grid.count(EMPTY) == before.count(EMPTY) and grid.count(ASH) >= ash, "Only trees can burn. Empty cells and ash must stay as they are."
        assert all(grid[a, b] == FIRE for a, b in due), "A tree that shares a side with a burning cell has not become FIRE."
        assert grid.count(FIRE) == len(due) and grid.count(ASH) == ash, "The fire has gone too far. In one step it reaches only the four neighbours."
        assert sorted((x, y) for x, y in front) == sorted(due), "front must hold each tree that has just caught fire exactly once, and nothing else."
