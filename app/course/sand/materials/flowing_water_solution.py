"""Water"""
from passo import *
import random

columns = slider(16, 8, 60, whole=True, label="Columns")
place = slider(0.5, 0, 1, label="Place of the block")
EMPTY, WATER = 0, 1
grid = Grid(columns, 12)
left = round(place * (columns - 4))
for row in range(8):
    for column in range(left, left + 4):
        grid[column, row] = WATER


def is_free(x, y):
    return grid.inside(x, y) and grid[x, y] == EMPTY


def move(x, y, to_x, to_y):
    grid[x, y] = EMPTY
    grid[to_x, to_y] = WATER


def flow(x, y):
    if is_free(x, y + 1):
        move(x, y, x, y + 1)
    else:
        side = x + random.choice([-1, 1])
        if is_free(side, y):
            move(x, y, side, y)


def step():
    for y in reversed(range(grid.height)):
        # Listed first, so that no drop moves twice.
        drops = [x for x in range(grid.width)
                 if grid[x, y] == WATER]
        random.shuffle(drops)
        for x in drops:
            flow(x, y)


def draw():
    cells(grid, ["none", "water"])
