"""A flight through the stars"""
from passo import *
import random

speed = slider(3, 0.5, 10, label="Speed along z")
d = slider(2, 1, 5, label="Distance of the camera")
dt = 0.02


class Star:
    def __init__(self, z):
        self.x = random.uniform(-3, 3)
        self.y = random.uniform(-2, 2)
        self.z = z

    def move(self):
        # Fly along z, towards the camera.
        pass

    def on_screen(self):
        # Where does the camera at z = d see the star?
        return Vec(self.x, self.y)


stars = [Star(-i / 10) for i in range(80)]


def step():
    for i, star in enumerate(stars):
        star.move()
        if star.z > d - 0.1:
            stars[i] = Star(-8)


def draw():
    view(-1.5, -1, 1.5, 1)
    for star in stars:
        circle(star.on_screen(), 0.015, of=star)
