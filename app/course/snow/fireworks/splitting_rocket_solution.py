"""A rocket that splits"""
from passo import *

push = slider(6, 1, 10, unit="m/s", label="Kick")
momentum = quantity(3, unit="kg·m/s", label="Momentum in x")
dt = 0.02
kick = Vec(push, push / 2)


class Particle:
    def __init__(self, position, velocity, mass):
        self.position, self.velocity = position, velocity
        self.mass = mass

    def update(self):
        self.velocity += Vec(0, -9.81) * dt
        self.position += self.velocity * dt
        return [self] if self.position.y >= 0 else []


class Rocket(Particle):
    def update(self):
        # Move, and split in two if no longer rising.
        super().update()
        if self.velocity.y > 0:
            return [self]
        return [Particle(self.position, self.velocity + k,
                         self.mass / 2)
                for k in (kick, -kick)]


particles = []


def step():
    global particles, momentum
    particles = [new for p in particles for new in p.update()]
    if not particles:
        particles = [Rocket(Vec(-6, 0), Vec(3, 20), 1)]
    momentum = sum(p.mass * p.velocity.x for p in particles)


def draw():
    view(-24, -2, 24, 28, unit="m", night=True, axes=False)
    background("sky")
    ground(0)
    for p in particles:
        colour = "yellow" if isinstance(p, Rocket) else "red"
        line(p.position, p.position - p.velocity / 8, colour)
        circle(p.position, 0.5, colour, glow=True)
