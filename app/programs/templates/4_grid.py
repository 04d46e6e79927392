"""A grid of cells"""
from passo import *

EMPTY, SAND = 0, 1
grid = Grid(60, 40)


def step():
    grid[30, 0] = SAND
    # From the bottom up, so that no grain moves twice.
    for y in reversed(range(grid.height - 1)):
        for x in range(grid.width):
            if grid[x, y] == SAND and grid[x, y + 1] == EMPTY:
                grid[x, y] = EMPTY
                grid[x, y + 1] = SAND


def on_drag(x, y):
    if grid.inside(x, y):
        grid[int(x), int(y)] = SAND


def draw():
    cells(grid, ["none", "sand"])
