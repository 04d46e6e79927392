"""A lightning strike"""
from passo import *
import random

density = slider(0.65, 0, 1, label="Density of trees")
size = slider(41, 5, 80, whole=True, label="Size")
burning = quantity(1, label="Burning trees", plot=True)
steps_per_second = 10
EMPTY, TREE, FIRE, ASH = 0, 1, 2, 3
grid = Grid(size, size)
for y in range(size):
    for x in range(size):
        if random.random() < density:
            grid[x, y] = TREE
grid[size // 2, size // 2] = FIRE
# The cells that are burning now.
front = [(size // 2, size // 2)]


def spread(x, y):
    # Set the neighbouring trees on fire.
    for a, b in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
        if grid.inside(a, b) and grid[a, b] == TREE:
            grid[a, b] = FIRE
            front.append((a, b))


def step():
    global front, burning
    old_front, front = front, []
    for x, y in old_front:
        spread(x, y)
        grid[x, y] = ASH
    burning = len(front)


def draw():
    view(-1, size + 1, size + 1, -1, axes=False)
    background("sand")
    cells(grid, ["none", "green", "fire", "grey"], round=True)
    for x, y in front:
        circle(x + 0.5, y + 0.5, 0.7, "fire", glow=True)
