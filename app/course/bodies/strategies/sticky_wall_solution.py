"""A sticky wall"""
from passo import *

vx0 = slider(9, -20, 20, label="Push along x")
vy0 = slider(6, -20, 20, label="Push along y")
gravity = slider(0.3, 0, 2, label="Gravity")
# The centre of the ball stays between -EDGE and EDGE.
EDGE = 100
x, y = 0, 0
vx, vy = vx0, vy0
stuck = False


def on_wall():
    global x, y, vx, vy, stuck
    vx, vy = 0, 0
    stuck = True
    x = max(-EDGE, min(x, EDGE))
    y = max(-EDGE, min(y, EDGE))


def step():
    global x, y, vy
    if stuck:
        return
    vy -= gravity
    x += vx
    y += vy
    if abs(x) > EDGE or abs(y) > EDGE:
        on_wall()


def draw():
    view(-120, -120, 120, 120)
    rect(-110, -110, 220, 220, "pale")
    circle(x, y, 10)
