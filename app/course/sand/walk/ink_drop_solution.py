"""A drop of ink"""
from passo import *
import math
import random

count = slider(300, 1, 1000, whole=True, label="Walkers")
radius = quantity(0, label="Typical distance", plot=True)
steps_per_second = 20
MOVES = [Vec(1, 0), Vec(-1, 0), Vec(0, 1), Vec(0, -1)]
walkers = [Vec(0, 0) for i in range(count)]


def typical(points):
    # The root of the mean square distance from (0, 0).
    total = sum(p.x**2 + p.y**2 for p in points)
    return math.sqrt(total / len(points))


def step():
    global walkers, radius
    walkers = [w + random.choice(MOVES) for w in walkers]
    radius = typical(walkers)


def draw():
    view(-30, -30, 30, 30)
    background("sand")
    for walker in walkers:
        circle(walker, 0.9, "blue", opacity=0.35)
    curve([Vec(radius, 0).rotated(i * math.tau / 60)
           for i in range(61)], "orange", width=3, front=True)
