"""Snowfall"""
from passo import *
from random import uniform

count = slider(2000, 100, 20000, whole=True, label="Particles")
dt = slider(1 / 60, 0.005, 0.1, unit="s", label="Time step")
birthplace = choice("above", "distant", label="Birthplace")
lifetime = slider(7, 0.5, 15, unit="s", label="Lifetime")
speed = slider(0.6, 0, 2, unit="/s", label="Falling speed")
drift = slider(0, 0, 6, unit="/s", label="Drift")
sway = slider(0.08, 0, 1, unit="/s", label="Sideways speed")


# x points right, y up, and z at the camera, at z = 2.
def place_of_birth():
    if birthplace == "distant":
        return Vec(uniform(-4, 4), uniform(-2.5, 2.5), -8)
    # Start just above the view, which widens with distance.
    z = uniform(-1, 1)
    top = (2 - z) / 2
    margin = 0.032 + 1.25 * speed * dt
    return Vec(uniform(-2.4, 2.4) * top, top + margin, z)


class Flake:
    def __init__(self):
        self.visible = False
        # Each waits a while, or all would be born at once.
        self.life = uniform(0, lifetime)

    def be_born(self):
        self.position = place_of_birth()
        # Some are a little faster, and some a little slower.
        factor = uniform(0.75, 1.25)
        self.velocity = Vec(uniform(-sway, sway),
                            -speed * factor, drift * factor)
        self.life = lifetime
        self.visible = True


flakes = [Flake() for i in range(count)]
visible = 0


def step():
    global visible
    visible = 0
    for flake in flakes:
        # A particle whose life is over is used again.
        if flake.life <= 0:  #: birth
            flake.be_born()  #: born
        if flake.visible:  #: move
            # Distance is velocity times time.
            flake.position += flake.velocity * dt  #: move visible
            visible += 1
        flake.life -= dt  #: age


def draw():
    camera(2, 2, night=True)
    for flake in flakes:
        if flake.visible:
            # What is far away looks fainter.
            distance = 2 - flake.position.z
            circle(flake.position, 0.016, "snow",
                   opacity=1 - distance / 10, of=flake)
