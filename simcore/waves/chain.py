"""Beads on springs
With more and more beads, a row of oscillators becomes a wave."""
from passo import *
import math

count = slider(9, 1, 60, whole=True, label="Beads",
    help="More beads are lighter, so a metre always has one kilogram.")
mode = slider(2, 1, 60, whole=True, label="Mode",
    help="The number of half waves. It can't exceed that of the beads.")
tension = slider(4, 1, 9, unit="N", label="Tension",
    help="The force with which the springs pull.")
start = choice("mode", "pulse", captions=["Standing wave", "Pulse"],
    label="Start", help="The shape from which the beads are let go.")
preset("One bead", count=1, mode=1)
preset("The highest mode", mode=9)
preset("Almost a string", count=60)
preset("A pulse falls apart", count=20, start="pulse")
preset("A pulse holds together", count=60, start="pulse")

y_first = quantity(0, unit="m", label="First bead", plot=True)
frequency = quantity(None, unit="rad/s", label="Measured ω")
exact = quantity(None, unit="rad/s", label="Expected ω")
dt = 0.002
LENGTH, DENSITY = 4, 1
spacing = LENGTH / (count + 1)
mass = DENSITY * spacing
speed = math.sqrt(tension / DENSITY)
wavenumber = min(mode, count) * math.pi / LENGTH
is_one_mode, time, crossings = start == "mode", 0, 0


def omega(k):
    # The dispersion relation. A smooth string would have speed * k.
    return 2 * speed / spacing * math.sin(k * spacing / 2)


class Bead:
    def __init__(self, x):
        self.x, self.y, self.v = x, 0, 0
        if 0 < x < LENGTH - spacing / 2:
            self.y = 0.5 * (math.sin(wavenumber * x) if is_one_mode
                            else math.exp(-((x - 2) / 0.25)**2))


# The two at the ends are fixed to the walls.
row = [Bead(i * spacing) for i in range(count + 2)]
beads = row[1:-1]
y_first = beads[0].y
exact = omega(wavenumber) if is_one_mode else None


def accelerate(time):
    for left, bead, right in zip(row, beads, row[2:]):
        # Each spring pulls it towards the height of a neighbour.
        force = tension * (left.y - 2 * bead.y + right.y) / spacing
        bead.v += force / mass * time


def step():
    global time, y_first, crossings, frequency
    # Velocity Verlet: half a kick, a move, and half a kick.
    accelerate(dt / 2)
    for bead in beads:
        bead.y += bead.v * dt
    accelerate(dt / 2)
    time += dt
    before, y_first = y_first, beads[0].y
    if is_one_mode and (before > 0) != (y_first > 0):
        # It crosses zero after a quarter period, then after every half.
        crossings += 1
        when = time - dt * y_first / (y_first - before)
        frequency = (crossings - 0.5) * math.pi / when


def on_move(bead, to):
    global is_one_mode, frequency, exact, y_first
    if bead in beads:
        bead.y, bead.v = min(max(to.y, -0.7), 0.7), 0
        y_first = beads[0].y
        is_one_mode, frequency, exact = False, None, None


def draw():
    view(-0.2, -0.9, LENGTH + 0.2, 0.9, unit="m", axes=False)
    background("sky")
    rect(-0.15, -0.8, 0.15, 1.6, "wall")
    rect(LENGTH, -0.8, 0.15, 1.6, "wall")
    line(0, 0, LENGTH, 0, "grey", dashed=True, width=1)
    radius = min(0.12, spacing / 2.6, 0.25 * math.sqrt(spacing))
    for a, b in zip(row, row[1:]):
        coil(a.x, a.y, b.x, b.y, radius / 3, turns=50 // count + 1)
    for bead in beads:
        circle(bead.x, bead.y, radius, of=bead)
    most = math.pi / spacing
    diagram("Dispersion: ω against k", 0, 0, most, 1.25 * omega(most))
    line(0, 0, 0.79 * most, 0.79 * most * speed, "orange", theory=True)
    curve([(most * i / 40, omega(most * i / 40)) for i in range(41)],
          "blue", theory=True, dashed=False)
    if frequency is not None:
        circle(wavenumber, frequency, 0, "red")
