"""From knots to a rope"""
from passo import *

rest = slider(0.25, 0.2, 0.3, unit="m", label="Link length")
sag = quantity(0, unit="m", label="Sag")
dt = 0.01
LEFT, RIGHT, GRAVITY = Vec(-1, 2), Vec(1, 2), Vec(0, -9.81)
knots = [Vec(i / 6 - 1, 2 - i % 2 / 9) for i in range(13)]
before = list(knots)


def fix_link(a, b):
    # Return the two ends, at the distance rest.
    # abs(gap) is its length, and gap.unit() its direction.
    gap = b - a
    error = gap - gap.unit() * rest
    return a + error / 2, b - error / 2


def step():
    global sag
    for i, p in enumerate(knots):
        new = p + (p - before[i]) * 0.98 + GRAVITY * dt**2
        knots[i], before[i] = Vec(new.x, max(new.y, 0)), p
    for turn in range(10):
        for i in range(12):
            a, b = fix_link(knots[i], knots[i + 1])
            knots[i], knots[i + 1] = a, b
        knots[0], knots[-1] = LEFT, RIGHT
    sag = 2 - min(p.y for p in knots)


def draw():
    view(-1.6, -0.2, 1.6, 2.3, unit="m", axes=False)
    background("sky")
    ground(-0.04)
    curve(knots, "brown", width=3)
    for p in knots:
        circle(p, 0.04, "blue")
    for pin in LEFT, RIGHT:
        circle(pin, 0.07, "orange")
