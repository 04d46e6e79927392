"""Beads that pass it on"""
from passo import *
import math

tension = slider(4, 1, 9, unit="N", label="Tension")
y_last = quantity(0, unit="m", label="Last bead")
dt = 0.01
COUNT, SPACING, MASS = 30, 0.125, 0.2
y = [0.0] * (COUNT + 2)
v = [0.0] * (COUNT + 2)
for i in range(1, 10):
    y[i] = 0.5 * math.sin(math.pi * i / 10)**2


def force(left, here, right):
    # The upward force on a bead, from three heights.
    return tension * (left - 2 * here + right) / SPACING


def step():
    global y_last
    for i in range(1, COUNT + 1):
        v[i] += force(y[i - 1], y[i], y[i + 1]) / MASS * dt
    for i in range(1, COUNT + 1):
        y[i] += v[i] * dt
    y_last = y[COUNT]


def draw():
    view(-0.2, -0.9, 4.1, 0.9, unit="m", axes=False)
    background("sky")
    points = [(i * SPACING, h) for i, h in enumerate(y)]
    for x in -0.15, points[-1][0]:
        rect(x, -0.8, 0.15, 1.6, "wall")
    curve(points, "grey")
    for point in points[1:-1]:
        circle(point, 0.045, "blue")
