"""A row of balls"""
from passo import *

moving = slider(2, 1, 4, whole=True, label="Moving balls")
v = [1 if i < moving else 0 for i in range(5)]
x = [0.4 * (i - 2) - v[i] for i in range(5)]
v_first, v_last, steps = v[0], v[-1], 0
dt = 0.01


def knock(v):
    # Neighbours that approach swap their velocities.
    for turn in range(len(v)):
        for i in range(len(v) - 1):
            if v[i] > v[i + 1]:
                v[i], v[i + 1] = v[i + 1], v[i]
    return v


def step():
    global v, v_first, v_last, steps
    for i in range(5):
        x[i] += v[i] * dt
    steps += 1
    # After one second, all the balls touch.
    if steps == 100:
        v = knock(v)
    v_first, v_last = v[0], v[-1]


def draw():
    view(-2.2, -0.6, 3.2, 1, unit="m", axes=False)
    background("sky")
    ground(-0.2, "wood")
    colours = ["blue", "wall", "wall", "wall", "orange"]
    for i in range(5):
        circle(x[i], 0, 0.2, colours[i])
        arrow(x[i], 0.35, v[i] * 0.3, 0, "green")
