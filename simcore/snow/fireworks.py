"""Fireworks
Emitters give birth to particles, and each kind lives in its own way."""
from passo import *
import math
import random

rate = slider(60, 0, 300, unit="/s", label="Rate of the fountain",
    help="How many sparks it emits in a second.")
lifetime = slider(2, 0.2, 4, unit="s", label="Lifetime",
    help="How long a spark glows.")
launches = slider(0.8, 0, 3, unit="/s", label="Rate of rockets",
    help="How many rockets start in a second.")
pieces = slider(60, 2, 150, whole=True, label="Pieces",
    help="A rocket bursts into this many equal pieces.")
preset("Only the fountain", launches=0)
preset("Two halves", rate=0, pieces=2)
preset("Finale", rate=200, launches=2.5)

count = quantity(0, label="Sparks of the fountain", plot=True)
exact_count = quantity(None, label="Rate × lifetime", plot=True)
before = quantity(None, unit="kg·m/s", label="Momentum before the burst")
after = quantity(None, unit="kg·m/s", label="Momentum after the burst")
dt = 0.02
GRAVITY = Vec(0, -9.81)


class Particle:
    def __init__(self, position, velocity, mass=0.001, colour="yellow"):
        self.position, self.velocity = position, velocity
        self.mass, self.colour, self.age = mass, colour, 0

    def update(self):
        # It returns what is left: itself, nothing, or its pieces.
        self.position += self.velocity * dt + GRAVITY * dt**2 / 2
        self.velocity += GRAVITY * dt
        self.age += dt
        return [self] if self.age < lifetime - dt / 2 else []


class Spark(Particle):
    def update(self):
        if self.position.y <= 0 and self.velocity.y < 0:
            self.velocity = Vec(self.velocity.x, -0.4 * self.velocity.y)
        return super().update()


class Rocket(Particle):
    def update(self):
        super().update()
        return [self] if self.velocity.y > 8 else self.burst()

    def burst(self):
        global before, after
        kicks = [Vec(12 * random.random()**0.3, 0).rotated(
            random.uniform(0, math.tau)) for i in range(pieces)]
        # The pieces push on each other, so the kicks must add up to zero.
        mean = sum(kicks, Vec(0, 0)) / pieces
        colour = random.choice(["red", "green", "blue", "purple", "snow"])
        stars = [Particle(self.position, self.velocity + kick - mean,
                          self.mass / pieces, colour) for kick in kicks]
        before = abs(self.velocity * self.mass)
        after = abs(sum((s.velocity * s.mass for s in stars), Vec(0, 0)))
        return stars


class Emitter:
    def __init__(self, x, kind, speed, mass, due):
        self.position, self.kind = Vec(x, 0), kind
        self.speed, self.mass, self.due = speed, mass, due

    def emit(self, rate):
        # A fraction of a particle is saved up for the next step.
        self.due += rate * dt
        while rate > 0 and self.due > 0.999999:
            self.due -= 1
            velocity = Vec(random.gauss(0, 2.5), random.gauss(self.speed, 1.5))
            particles.append(self.kind(self.position, velocity, self.mass))


fountain = Emitter(-20, Spark, 17, 0.001, due=0)
launcher = Emitter(8, Rocket, 26, 0.1, due=1)
particles = []


def step():
    global particles, count, exact_count
    particles = [new for old in particles for new in old.update()]
    fountain.emit(rate)
    launcher.emit(launches)
    count = sum(isinstance(each, Spark) for each in particles)
    exact_count = rate * lifetime


def on_move(thing, to):
    thing.position = Vec(to.x, max(to.y, 0))


def draw():
    view(-36, -3, 36, 50, unit="m", night=True, axes=False)
    background("sky")
    ground(0)
    for emitter in fountain, launcher:
        circle(emitter.position, 1.3, "orange", of=emitter)
    for p in [each for each in particles if each.position.y > -0.5]:
        light = 1 if isinstance(p, Rocket) else 1 - (p.age / lifetime)**3
        tail = p.position - p.velocity * min(p.age, 0.15)
        line(p.position, tail, p.colour, opacity=light)
        circle(p.position, 0.3, p.colour, opacity=light, glow=True)
