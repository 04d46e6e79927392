"""Coupled springs
Two masses hand their swing back and forth through a spring."""
from passo import *

mass = slider(1, 0.5, 4, unit="kg", label="Mass",
    help="Both masses are the same.")
stiffness = slider(16, 1, 40, unit="N/m", label="Outer springs",
    help="The constant k of the two springs at the walls.")
coupling = slider(2, 0, 20, unit="N/m", label="Middle spring",
    help="The constant of the spring between the masses.")
start_1 = slider(0.5, -0.5, 0.5, unit="m", label="Left start",
    help="How far the left mass starts from its place of rest.")
start_2 = slider(0, -0.5, 0.5, unit="m", label="Right start",
    help="How far the right mass starts from its place of rest.")
preset("In step", start_2=0.5)
preset("In opposition", start_2=-0.5)
preset("Slow beats", coupling=0.8)
preset("Strong coupling", coupling=20)

x1 = quantity(start_1, unit="m", label="Left mass", plot=True)
x2 = quantity(start_2, unit="m", label="Right mass", plot=True)
# The two normal modes. Each swings by itself, like a single spring.
mean = quantity((x1 + x2) / 2, unit="m", label="Mode in step")
half_gap = quantity((x1 - x2) / 2, unit="m", label="Mode in opposition")
energy = quantity(None, unit="J", label="Total energy")
dt = 0.005


class Mass:
    def __init__(self, home, x):
        self.home = home
        self.x = x
        self.v = 0

    def energy(self):
        return (mass * self.v**2 + stiffness * self.x**2) / 2


left, right = Mass(-0.9, start_1), Mass(0.9, start_2)


def accelerate(time):
    # The middle spring pulls on both, in opposite directions.
    pull = coupling * (right.x - left.x)
    left.v += (-stiffness * left.x + pull) / mass * time
    right.v += (-stiffness * right.x - pull) / mass * time


def step():
    # Velocity Verlet: half a kick, a move, and half a kick.
    accelerate(dt / 2)
    left.x += left.v * dt
    right.x += right.v * dt
    accelerate(dt / 2)
    measure()


def measure():
    global x1, x2, mean, half_gap, energy
    x1, x2 = left.x, right.x
    mean, half_gap = (x1 + x2) / 2, (x1 - x2) / 2
    energy = (left.energy() + right.energy() +
              coupling * (x2 - x1)**2 / 2)


def on_move(body, to):
    body.x = min(max(to.x - body.home, -0.5), 0.5)
    body.v = 0
    measure()


def draw():
    view(-2.7, -0.7, 2.7, 1.9, unit="m", axes=False)
    background("sky")
    ground(-0.28, "wood")
    rect(-2.7, -0.28, 0.2, 1.1, "wall")
    rect(2.5, -0.28, 0.2, 1.1, "wall")
    a, b = left.home + left.x, right.home + right.x
    coil(-2.5, 0, a - 0.28, 0, 0.15, width=3)
    coil(a + 0.28, 0, b - 0.28, 0, 0.1, "green")
    coil(b + 0.28, 0, 2.5, 0, 0.15, width=3)
    # The bars show how the two share the energy.
    total = left.energy() + right.energy() + 1e-12
    text(0, 1.25, "Energy", "grey")
    for body, colour in (left, "blue"), (right, "orange"):
        line(body.home, -0.28, body.home, 0.55, "grey", dashed=True)
        arrow(body.home, 0.45, body.x, 0, colour)
        circle(body.home + body.x, 0, 0.28, colour, of=body)
        rect(body.home - 0.2, 0.75, 0.4, 1, "pale")
        rect(body.home - 0.2, 0.75, 0.4, body.energy() / total, colour)
