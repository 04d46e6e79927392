"""A boat and a buoy"""
from passo import *

max_speed = slider(3, 1, 6, unit="m/s", label="Speed limit")
max_force = slider(4, 1, 20, unit="N", label="Force limit")
distance = quantity(10, unit="m", label="Distance to buoy")
dt = 0.02
MASS, REACTION_TIME, BUOY = 2, 0.25, Vec(3, 0)
position, velocity = Vec(-7, 0), Vec(0, 2)
wake = [position]


def steer(desired, velocity):
    # Return the steering force.
    return desired


def step():
    global position, velocity, distance, wake
    desired = ((BUOY - position) / 3).limit(1) * max_speed
    velocity += steer(desired, velocity) / MASS * dt
    position += velocity * dt
    distance = abs(BUOY - position)
    wake = wake[-300:] + [position]


def draw():
    view(-9, -6, 13, 6, unit="m", axes=False)
    background("water")
    curve(wake, "blue")
    circle(BUOY, 0.25, "orange")
    nose = velocity.unit() * 0.6
    polygon([position + nose.rotated(turn)
             for turn in (0, 2.6, -2.6)], "purple")
