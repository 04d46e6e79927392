"""Keeps one of every kind of object alive across steps, and makes garbage."""
from passo import *
import random

size = slider(6, 2, 12, whole=True)
rate = slider(0.5, 0, 1)
mode = choice("grow", "shrink")
noisy = switch(True)


class Thing:
    made = 0

    def __init__(self, position):
        self.position = position
        self.tags = {"new"}
        self.me = self
        Thing.made += 1

    @property
    def height(self):
        return self.position.y


def counter():
    count = 0

    def tick():
        nonlocal count
        count += 1
        return count
    return tick


grid = Grid(size, size)
things = [Thing(Vec(0, 0))]
ages = {things[0]: 0}
tick = counter()
squares = (n * n for n in range(10 ** 9))
pairs = zip(range(10 ** 9), squares)
errors = []
last = None


def step():
    global last
    last = next(pairs)[1] + tick()
    waste = [[str(n)] * 8 for n in range(60)]
    if mode == "grow" and random.random() < rate and len(things) < 8:
        things.append(Thing(Vec(random.random(), noise(last))))
        ages[things[-1]] = len(waste)
    elif len(things) > 1:
        del ages[things.pop(0)]
    grid[last % size, 0] = last % 3
    try:
        ages[None]
    except KeyError as error:
        errors[:] = [error]
    if noisy:
        print(last, len(ages))
    for thing in things:
        thing.position += Vec(0, 0.01)


def on_press(x, y):
    things.append(Thing(Vec(x, y + random.random())))
    ages[things[-1]] = 0


def on_key(key):
    things[0].tags.add(key)


def draw():
    cells(grid)
    for thing in things:
        circle(thing.position, 0.2, of=thing)
    things.clear()
