"""A mass on a spring"""
from passo import *

k = slider(16, 1, 100, unit="N/m", label="Stiffness")
dt = 0.01
x = 0.7
v = 0.0


def step():
    global x, v
    v += -k * x * dt
    x += v * dt


def draw():
    view(-1, -0.5, 1, 0.5)
    line(-1, 0, x, 0)
    circle(x, 0, 0.1)
