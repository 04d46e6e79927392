"""Snow that drifts"""
from passo import *
import random

speed = slider(0.6, 0.1, 2, label="Speed of falling")
drift = slider(0.4, -1, 1, label="Drift along z")
dt = slider(0.02, 0.005, 0.2, label="Time step")


class Flake:
    def __init__(self, y):
        self.x = random.uniform(-1.5, 1.5)
        self.y = y
        self.z = random.uniform(-2, 0)
        self.vy = -speed
        # Give the flake a velocity along z.

    def move(self):
        self.y += self.vy * dt
        # Take the step along z too.


flakes = [Flake(i / 30 - 1) for i in range(60)]


def step():
    for i, flake in enumerate(flakes):
        flake.move()
        if flake.y < -1:
            flakes[i] = Flake(1)


def draw():
    camera(2, 2)
    for f in flakes:
        circle(Vec(f.x, f.y, f.z), 0.03, "snow", of=f)
