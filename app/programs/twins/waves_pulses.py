"""Two pulses"""
from passo import *
import math

position_1 = slider(0, 0, 1, label="Position 1")
speed_1 = slider(1, -2, 2, unit="/s", label="Velocity 1")
wavelength_1 = slider(0.8, 0.1, 2, label="Wavelength 1")
height_1 = slider(0.5, 0, 1, label="Height 1")
position_2 = slider(1, 0, 1, label="Position 2")
speed_2 = slider(-0.5, -2, 2, unit="/s", label="Velocity 2")
wavelength_2 = slider(1.2, 0.1, 2, label="Wavelength 2")
height_2 = slider(0.4, 0, 1, label="Height 2")
dt = slider(0.01, 0.001, 0.1, unit="s", label="Time step")
cells = slider(80, 10, 200, whole=True, label="Cells")


def bump(distance, wavelength, height):
    # A cosine that falls smoothly from the peak to 0.
    reach = wavelength / 4
    if abs(distance) >= reach:
        return 0
    angle = math.pi * distance / reach
    return height / 2 * (1 + math.cos(angle))


class Pulse:
    def __init__(self, x, speed):
        self.x = x
        self.speed = speed
        self.reflections = 0

    def move(self):
        # Distance is velocity times time.
        self.x += dt * self.speed  #: move
        # The ends are at 0 and 1. There a pulse turns round.
        if self.x < 0 or self.x > 1:  #: ends
            end = 0 if self.x < 0 else 1  #: turned
            self.speed = -self.speed  #: turned
            self.x = end + dt * self.speed  #: turned
            self.reflections += 1  #: turned

    def height_at(self, x, wavelength, height):
        # Each end adds a mirror image of the pulse.
        return (bump(x - self.x, wavelength, height) +
                bump(x + self.x, wavelength, height) +
                bump(x - (2 - self.x), wavelength, height))


first = Pulse(position_1, speed_1)
second = Pulse(position_2, speed_2)

# Each step measures these, for the plot.
x_1, x_2 = first.x, second.x
peak = None
reflections = 0


def wave(x):
    # Superposition: the heights simply add.
    return (first.height_at(x, wavelength_1, height_1) +
            second.height_at(x, wavelength_2, height_2))  #: sum


def middles():
    # The wave is sampled in the middle of each cell.
    return [(i + 0.5) / cells for i in range(cells)]


def step():
    global x_1, x_2, peak, reflections
    first.move()
    second.move()
    x_1, x_2 = first.x, second.x
    peak = max([wave(x) for x in middles()])
    reflections = first.reflections + second.reflections


def draw_pulse(pulse, wavelength, height, colour):
    curve([(x, pulse.height_at(x, wavelength, height))
           for x in middles()], colour)
    y = pulse.height_at(pulse.x, wavelength, height)
    circle(pulse.x, y, 0.01, colour, of=pulse)


def draw():
    top = 0.2 + 2 * (height_1 + height_2)
    view(0, -0.1, 1, top, stretch=True)
    curve([(0, top), (0, 0), (1, 0), (1, top)], "black")
    for x in middles():
        rect(x - 0.5 / cells, 0, 1 / cells, wave(x), "grey",
             opacity=0.2)
    curve([(x, wave(x)) for x in middles()], "black", width=3)
    draw_pulse(first, wavelength_1, height_1, "blue")
    draw_pulse(second, wavelength_2, height_2, "orange")
