"""A line that learns"""
from passo import *
import random

rate = slider(0.2, 0.01, 1, label="Learning rate")
wrong = quantity(None, label="Points on the wrong side")
steps_per_second = 15
wx, wy, bias = 0.9, 0.4, 0.0
spots = [(random.uniform(-1, 1), random.uniform(-1, 1))
         for i in range(40)]
points = [(x, y, 1 if y > x / 2 + 0.3 else -1)
          for x, y in spots if abs(y - x / 2 - 0.3) > 0.15]


def is_wrong(x, y, kind):
    return (wx * x + wy * y + bias) * kind <= 0


def learn(x, y, kind):
    global wx, wy, bias
    # After a mistake, correct all three weights.
    pass


def step():
    global wrong
    learn(*random.choice(points))
    wrong = sum(is_wrong(*point) for point in points)


def draw():
    view(-1.1, -1.1, 1.1, 1.1)
    normal = Vec(wx, wy)
    if abs(normal) > 0:
        foot = normal.unit() * (-bias / abs(normal))
        along = Vec(-wy, wx).unit() * 9
        line(foot - along, foot + along, width=3)
    for x, y, kind in points:
        if is_wrong(x, y, kind):
            circle(x, y, 0.062, "black", flat=True)
        circle(x, y, 0.045, "blue" if kind > 0 else "orange")
