"""Falling sand"""
from passo import *
import random

width = slider(160, 10, 400, whole=True, label="Width")
height = slider(90, 10, 300, whole=True, label="Height")
fill = slider(0.15, 0, 1, label="Fill")
pour = slider(0, 0, 20, whole=True, label="Pouring")
scan = choice("bottom_up", "alternating", "top_down",
              label="Scan order")
brush = choice("sand", "eraser", label="Brush")

EMPTY, SAND = 0, 1
colours = ["none", "sand"]
brushes = {"sand": SAND, "eraser": EMPTY}

# Row 0 is at the top, so y + 1 is the row below.
grid = Grid(width, height)
# The cells of the grains that have moved in this step.
moved = set()
steps = 0


def sand_rule(x, y):
    # Straight down, if there is room.
    if is_free(x, y + 1):  #: look
        move(x, y, x, y + 1)  #: look free


def is_free(x, y):
    return grid.inside(x, y) and grid[x, y] == EMPTY


def move(x, y, new_x, new_y):
    grid[new_x, new_y] = grid[x, y]  #: moved
    grid[x, y] = EMPTY  #: moved
    moved.discard((x, y))  #: moved
    moved.add((new_x, new_y))  #: moved


def step():
    global steps
    steps += 1
    moved.clear()
    # New grains enter at the top centre.
    left = (width - pour + 1) // 2  #: pour
    for x in range(left, left + pour):  #: pour
        if is_free(x, 0):  #: pour
            grid[x, 0] = SAND  #: pour poured
    # From the bottom up, so that no grain moves twice.
    rows = reversed(range(height))
    if scan == "top_down":
        rows = range(height)
    for y in rows:  #: rest
        columns = range(width)  #: rest
        # Changing direction favours neither side.
        if scan == "alternating" and (y + steps) % 2 == 1:
            columns = reversed(columns)
        for x in columns:  #: rest
            if grid[x, y] == SAND:  #: reach
                sand_rule(x, y)  #: reach, stayed
    measure()


def measure():
    # Global numbers can be plotted.
    global grains, moving, centre_x
    grains = grid.count(SAND)
    moving = len(moved)
    total = 0
    for y in range(height):
        for x in range(width):
            if grid[x, y] == SAND:
                total += x
    centre_x = total / grains if grains > 0 else None


def on_drag(x, y):
    # Paint 3 × 3 cells around the pointer.
    for row in range(int(y) - 1, int(y) + 2):
        for column in range(int(x) - 1, int(x) + 2):
            if grid.inside(column, row):
                grid[column, row] = brushes[brush]


def draw():
    cells(grid, colours)


def sprinkle():
    # At the start, grains lie in cells picked at random.
    places = list(range(width * height))
    random.shuffle(places)
    for place in places[:int(fill * len(places) + 0.5)]:
        grid[place % width, place // width] = SAND


sprinkle()
measure()
