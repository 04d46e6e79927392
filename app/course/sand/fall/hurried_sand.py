"""Sand in a hurry"""
from passo import *
import random

rows = slider(16, 4, 60, whole=True, label="Rows")
grains = slider(30, 1, 500, whole=True, label="Grains")
EMPTY, SAND = 0, 1
grid = Grid(20, rows)
for i in range(grains):
    column = random.randrange(grid.width)
    grid[column, random.randrange(rows // 2)] = SAND


def step():
    # Row 0 is at the top.
    for y in range(grid.height - 1):
        for x in range(grid.width):
            fall(x, y)


def fall(x, y):
    if grid[x, y] == SAND and grid[x, y + 1] == EMPTY:
        grid[x, y] = EMPTY
        grid[x, y + 1] = SAND


def draw():
    cells(grid, ["none", "sand"])
