"""Chain and cloth
Knots that keep their distances hang as a chain, or flutter and tear."""
from passo import *
import math

shape = choice("chain", "cloth", captions=["Chain", "Cloth"],
    label="Shape", help="One row of knots, or a whole net.")
length = slider(3, 2.2, 6, unit="m", label="Length of the chain",
    help="Its ends hang two metres apart.")
wind = slider(0, -8, 8, unit="m/s", label="Wind",
    help="The mean speed of the air. It comes in gusts.")
strength = slider(2.5, 1.2, 10, label="Strength",
    help="A link tears at this multiple of its own length.")
preset("Chain in the wind", wind=5)
preset("Chain on the floor", length=5.5)
preset("Cloth to pull and tear", shape="cloth", wind=2)

sag = quantity(None, unit="m", label="Sag", plot=True)
exact_sag = quantity(None, unit="m", label="Sag of a catenary", plot=True)
torn = quantity(0, label="Torn links")
dt = 0.02
GRAVITY, DRAG, TOP, time = Vec(0, -9.81), 1.2, 2, 0
SUBSTEPS = 24 if shape == "chain" else 6


class Knot:
    def __init__(self, x, y, pinned):
        self.position = self.previous = Vec(x, y)
        self.held_until = math.inf if pinned else 0

    def move(self, air, h):
        # Verlet: the last move stands in for the velocity.
        last_move = self.position - self.previous
        acceleration = GRAVITY + (air - last_move / h) * DRAG
        self.previous = self.position
        self.position += last_move + acceleration * h**2


def pull_together(a, b, rest):
    # Each free end makes up for its share of the wrong length.
    gap = b.position - a.position
    free = (time > a.held_until) + (time > b.held_until)
    fix = (gap - gap.unit() * rest) / max(free, 1)
    if time > a.held_until:
        a.position += fix
    if time > b.held_until:
        b.position -= fix


if shape == "chain":
    # It starts folded into a zigzag.
    fold = math.sqrt((length / 20)**2 - 0.1**2)
    knots = [Knot(i / 10, TOP - fold * (i % 2), abs(i) == 10)
             for i in range(-10, 11)]
    links = [(a, b, length / 20) for a, b in zip(knots, knots[1:])]
    # The catenary is y = cosh(u x) / u, with sinh(u) = u length / 2.
    u = 1
    for i in range(500):
        u = math.asinh(u * length / 2)
    exact_sag = (math.cosh(u) - 1) / u
else:
    knots = [Knot(i / 6 - 1, TOP - j / 6, j == 0 and i % 3 == 0)
             for j in range(9) for i in range(13)]
    links = [(knots[i - 13], knots[i], 1 / 6) for i in range(13, 117)]
    links += [(knots[i - 1], knots[i], 1 / 6) for i in range(117) if i % 13]


def step():
    global time, links, torn, sag
    time += dt
    air = Vec(2 * wind * noise(time), 0)
    free = [knot for knot in knots if time > knot.held_until]
    for i in range(SUBSTEPS):
        for knot in free:
            knot.move(air, dt / SUBSTEPS)
            if knot.position.y < 0:
                knot.position = knot.previous = Vec(knot.previous.x, 0)
        for a, b, rest in links:
            pull_together(a, b, rest)
    whole = [(a, b, rest) for a, b, rest in links
             if abs(b.position - a.position) < strength * rest]
    links, torn = whole, torn + len(links) - len(whole)
    sag = TOP - min(knot.position.y for knot in knots)


def on_move(knot, to):
    global exact_sag
    exact_sag = None if knot.held_until == math.inf else exact_sag
    knot.position = knot.previous = Vec(to.x, max(to.y, 0))
    knot.held_until = max(knot.held_until, time + 3 * dt)


def draw():
    view(-1.9, -0.2, 1.9, 2.3, unit="m", axes=False)
    background("sky")
    ground(-0.04)
    for a, b, rest in links:
        is_taut = abs(b.position - a.position) > 1.15 * rest
        line(a.position, b.position, "red" if is_taut else "blue", width=3)
    for knot in knots:
        pinned = knot.held_until == math.inf
        circle(knot.position, 0.06 if pinned else 0.03,
               "orange" if pinned else "blue", of=knot)
    if exact_sag:
        curve([(i / 20, TOP - (math.cosh(u) - math.cosh(u * i / 20)) / u)
               for i in range(-20, 21)], theory=True)
