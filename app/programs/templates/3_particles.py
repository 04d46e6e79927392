"""Many particles"""
from passo import *
import random

count = slider(30, 1, 500, whole=True, label="Particles")
gravity = slider(9.81, 0, 20, unit="m/s²", label="Gravity")
dt = 0.01


class Particle:
    def __init__(self, position):
        self.position = position
        self.velocity = Vec(random.uniform(-2, 2), random.uniform(2, 8))

    def move(self):
        self.velocity += Vec(0, -gravity) * dt
        self.position += self.velocity * dt


particles = [Particle(Vec(0, 0)) for i in range(count)]


def step():
    for particle in particles:
        particle.move()


def on_press(x, y):
    particles.append(Particle(Vec(x, y)))


def draw():
    view(-5, -4, 5, 4, unit="m")
    for particle in particles:
        circle(particle.position, 0.1, of=particle)
