"""The sum of two modes"""
from passo import *
import math

m = slider(1, 0.5, 4, unit="kg", label="Mass")
k = slider(16, 1, 40, unit="N/m", label="Outer springs")
kc = slider(2, 0, 20, unit="N/m", label="Middle spring")
start_1 = slider(0.5, -0.5, 0.5, unit="m", label="Left start")
start_2 = slider(0, -0.5, 0.5, unit="m", label="Right start")
x1, x2, v1, v2, t = start_1, start_2, 0, 0, 0
theory_1, theory_2 = x1, x2
dt = 0.005


def theory(t):
    slow = math.sqrt(k / m)
    s = (start_1 + start_2) / 2 * math.cos(slow * t)
    # The mode in opposition is still missing.
    return s, s


def step():
    global x1, x2, v1, v2, t, theory_1, theory_2
    v1 += (-k * x1 + kc * (x2 - x1)) / m * dt
    v2 += (-k * x2 - kc * (x2 - x1)) / m * dt
    x1, x2, t = x1 + v1 * dt, x2 + v2 * dt, t + dt
    theory_1, theory_2 = theory(t)


def draw():
    view(-2.7, -0.7, 2.7, 1.2, unit="m", axes=False)
    background("sky")
    ground(-0.25, "wood")
    ends = [-2.5, x1 - 0.9, x2 + 0.9, 2.5]
    for a, b in zip(ends, ends[1:]):
        coil(a, 0, b, 0, 0.12, width=2)
    for wall in -2.7, 2.5:
        rect(wall, -0.25, 0.2, 1, "wall")
    circle(x1 - 0.9, 0, 0.25, "blue")
    circle(x2 + 0.9, 0, 0.25, "orange")
    arrow(theory_1 - 0.9, 0.8, 0, -0.5, "blue")
    arrow(theory_2 + 0.9, 0.8, 0, -0.5, "orange")
