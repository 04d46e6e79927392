"""Forest fire
Fire leaps from tree to tree. When does it cross the whole forest?"""
from passo import *
import random

density = slider(0.62, 0, 1, label="Density of trees",
    help="The chance that a cell has a tree.")
size = slider(80, 10, 200, whole=True, label="Size",
    help="The number of cells along each side.")
diagonal = switch(False, label="Across corners",
    help="The fire reaches eight neighbours instead of four.")
preset("Thin forest", density=0.5)
preset("At the threshold", density=0.593, size=160)
preset("Dense forest", density=0.75)
preset("Eight neighbours", density=0.45, diagonal=True)
tool("Fell trees")

burning = quantity(0, label="Burning trees", plot=True)
burnt = quantity(0, unit="%", label="Trees lost")
reach = quantity(0, unit="%", label="Reach of the fire")
crossed = quantity(0, label="Has crossed")
steps_per_second = 20

EMPTY, TREE, FIRE, ASH = 0, 1, 2, 3
SIDES = [(1, 0), (-1, 0), (0, 1), (0, -1)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]

grid = Grid(size, size)
for y in range(size):
    for x in range(size):
        if random.random() < density:
            grid[x, y] = TREE
trees = grid.count(TREE)
# The cells that are burning now.
front = []
axe = Vec(0, 0)


def ignite(x, y):
    global burning, burnt, reach, crossed
    if grid.inside(x, y) and grid[x, y] == TREE:
        grid[x, y] = FIRE
        front.append((x, y))
        burning = len(front)
        burnt += 100 / trees
        reach = max(reach, 100 * (x + 1) / size)
        if x == size - 1:
            crossed = 1


# The fire starts along the whole left edge.
for y in range(size):
    ignite(0, y)


def step():
    global front, burning
    # Trees that catch fire now pass it on only in the next step.
    old_front, front, burning = front, [], 0
    neighbours = SIDES + CORNERS if diagonal else SIDES
    for x, y in old_front:
        for dx, dy in neighbours:
            ignite(x + dx, y + dy)
        grid[x, y] = ASH


def on_press(x, y):
    global axe
    axe = Vec(x, y)
    on_drag(x, y)


def on_drag(x, y):
    global axe
    # The axe follows the pointer cell by cell, so it leaves no gaps.
    for i in range(int(min(abs(Vec(x, y) - axe), 2 * size)) + 1):
        axe += (Vec(x, y) - axe).limit(1)
        for dx, dy in SIDES + CORNERS + [(0, 0)]:
            column, row = int(axe.x) + dx, int(axe.y) + dy
            if grid.inside(column, row) and grid[column, row] == TREE:
                grid[column, row] = EMPTY


def draw():
    view(-1, size + 1, size + 1, -1, axes=False)
    background("sand")
    cells(grid, ["none", "green", "fire", "grey"], round=True)
    for x, y in front:
        circle(x + 0.5, y + 0.5, 0.9, "fire", glow=True)
