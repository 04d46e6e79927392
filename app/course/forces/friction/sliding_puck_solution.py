"""A sliding puck"""
from passo import *

c = slider(0.12, 0, 1, label="Friction")
mass = slider(8, 1, 20, label="Mass")
vx0 = slider(4, -8, 8, label="Push along x")
vy0 = slider(0, -8, 8, label="Push along y")
position = Vec(0, 0)
velocity = Vec(vx0, vy0)


def step():
    global position, velocity
    # Friction of strength c, against the motion.
    friction = velocity.unit() * -c
    velocity += friction / mass
    position += velocity


def draw():
    view(-50, -200, 600, 200, unit="px")
    circle(position, 16)
    arrow(position, velocity * 30, "green")
