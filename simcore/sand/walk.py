"""Random walk
Nobody knows where one walker will go, but a crowd spreads by a law."""
from passo import *
import math
import random

count = slider(400, 1, 2000, whole=True, label="Walkers",
    help="All of them start on the same cell.")
wind = slider(0, -0.5, 0.5, label="Wind",
    help="The chance that a step goes with the wind instead.")
preset("A single walker", count=1)
preset("A large crowd", count=2000)
preset("In the wind", wind=0.15)

mean_square = quantity(0, label="Mean square distance", plot=True)
exact = quantity(0, label="Expected value", plot=True)
mean_x = quantity(0, label="Mean x")
steps_per_second = 20

MOVES = [(1, 0), (-1, 0), (0, 1), (0, -1)]
COLOURS = ["blue", "orange", "green", "purple"]
# What theory expects: the centre, and the variance around it.
centre = variance = 0


class Walker:
    def __init__(self):
        self.x = self.y = 0

    def walk(self):
        # Each of the four neighbours is equally likely.
        dx, dy = random.choice(MOVES)
        if random.random() < abs(wind):
            dx, dy = (1, 0) if wind > 0 else (-1, 0)
        self.x += dx
        self.y += dy


walkers = [Walker() for i in range(count)]


def step():
    global mean_square, mean_x, exact, centre, variance
    for walker in walkers:
        walker.walk()
    mean_square = sum(w.x**2 + w.y**2 for w in walkers) / count
    mean_x = sum(w.x for w in walkers) / count
    # The variances of independent steps add up.
    centre += wind
    variance += 1 - wind**2
    exact = variance + centre**2


def draw():
    # The view doubles whenever the crowd outgrows it.
    reach = 10
    while reach < abs(centre) + 2 * math.sqrt(variance):
        reach *= 2
    view(-reach, -reach, reach, reach)
    background("sand")
    for i, walker in enumerate(walkers):
        circle(walker.x, walker.y, reach / (40 + count / 40),
               COLOURS[i % 4], of=walker)
    spread = Vec(math.sqrt(variance), 0)
    curve([Vec(centre, 0) + spread.rotated(i * math.tau / 60)
           for i in range(61)], "black", width=4, theory=True, front=True)
    top = 0.88 * reach
    arrow(0, top, wind * reach, 0, "blue", label="Wind")
    handle("wind", lambda wind: (wind * reach, top))
    draw_histogram(reach)


def draw_histogram(reach):
    width = reach // 10
    bars = {}
    for walker in walkers:
        left = walker.x // width * width
        bars[left] = bars.get(left, 0) + 1
    top = max(bars.values()) * 1.15
    diagram("Walkers at each x", -reach, 0, reach, top)
    for left, height in bars.items():
        if -reach <= left < reach:
            rect(left - 0.5, 0, 0.9 * width, height, opacity=0.75)
