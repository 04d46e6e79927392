"""Mass"""
from passo import *
import random

count = slider(10, 1, 2000, whole=True, label="Movers")
mass_min = slider(5, 1, 40, label="Smallest mass")
mass_max = slider(20, 1, 40, label="Largest mass")
wind = slider(0.05, -0.5, 0.5, label="Wind")
gravity = slider(0.1, 0, 1, label="Downward force")

# Lengths are in pixels, and y runs downwards.
WIDTH, HEIGHT = 800, 600


class Mover:
    def __init__(self, mass):
        self.mass = mass
        self.position = Vec(0, 0)
        self.velocity = Vec(0, 0)
        self.bounces = 0

    def weight(self):
        # The same force on every mover, whatever its mass.
        return Vec(0, gravity)

    def move(self):
        # Newton's second law: a = F / m.
        acceleration = Vec(wind, 0) / self.mass  #: forces
        acceleration += self.weight() / self.mass  #: forces
        # Time counts steps, so no dt is needed.
        self.velocity += acceleration  #: velocity
        self.position += self.velocity  #: position

    def check_edges(self):
        x, y = self.position.x, self.position.y  #: edges
        if 0 <= x <= WIDTH and 0 <= y <= HEIGHT:  #: edges
            return  #: inside
        # Go back to the edge, and turn round.
        vx, vy = self.velocity.x, self.velocity.y  #: bounced
        if x < 0 or x > WIDTH:  #: bounced
            x = 0 if x < 0 else WIDTH  #: bounced x
            vx = -vx  #: bounced x
        if y < 0 or y > HEIGHT:  #: bounced
            y = 0 if y < 0 else HEIGHT  #: bounced y
            vy = -vy  #: bounced y
        self.position = Vec(x, y)  #: bounced
        self.velocity = Vec(vx, vy)  #: bounced
        self.bounces += 1  #: bounced


movers = [Mover(random.uniform(mass_min, mass_max))
          for i in range(count)]

# Each step measures these, for the plot.
kinetic_energy = potential_energy = energy = None
bounces = 0


def step():
    for mover in movers:
        mover.move()
        mover.check_edges()
    measure()


def measure():
    global kinetic_energy, potential_energy, energy, bounces
    kinetic_energy = potential_energy = bounces = 0
    for mover in movers:
        p, v = mover.position, mover.velocity
        kinetic_energy += mover.mass * v.dot(v) / 2
        # The work left to do, up to the bottom right corner.
        potential_energy += (wind * (WIDTH - p.x) +
                             mover.weight().y * (HEIGHT - p.y))
        bounces += mover.bounces
    energy = kinetic_energy + potential_energy


def draw():
    view(-40, HEIGHT + 40, WIDTH + 40, -40, unit="px")
    curve([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT),
           (0, 0)], "black")
    colours = ["blue", "orange", "green", "purple"]
    for i, mover in enumerate(movers):
        circle(mover.position, 2 * mover.mass, colours[i % 4],
               opacity=0.5, of=mover)
