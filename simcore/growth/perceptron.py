"""Perceptron
A line learns from its mistakes to keep two kinds of point apart."""
from passo import *
import random

task = choice("line", "xor", label="Task",
    captions=["Two sides", "Opposite corners (XOR)"],
    help="Which points are blue, and which orange.")
count = slider(30, 4, 200, whole=True, label="Points",
    help="They are shown one after another, again and again.")
margin = slider(0.1, 0.01, 0.4, label="Margin",
    help="No point lies nearer than this to the true border.")
rate = slider(0.2, 0.01, 1, label="Learning rate",
    help="How far a mistake moves the weights.")
preset("A narrow gap", margin=0.01, count=100)
preset("Small corrections", rate=0.03)
preset("No line will do", task="xor")

wrong = quantity(0, label="Points on the wrong side", plot=True)
corrections = quantity(0, label="Corrections")
shown = quantity(0, label="Points shown")
steps_per_second = 8
# One weight for x, one for y, and the bias. The first guess is poor.
weights = Vec(0.9, 0.4, 0)


def truth(p):
    # The distance from the true border, positive on the blue side.
    if task == "line":
        return -0.6 * p.x + 0.8 * p.y - 0.1
    nearest_axis = min(abs(p.x), abs(p.y))
    return nearest_axis if p.x * p.y > 0 else -nearest_axis


class Point:
    def __init__(self):
        self.position = Vec(random.uniform(-1, 1), random.uniform(-1, 1))
        while abs(truth(self.position)) < margin:
            self.position = Vec(random.uniform(-1, 1), random.uniform(-1, 1))
        self.kind = 1 if truth(self.position) > 0 else -1

    def inputs(self):
        # The third input is always 1, so that its weight is the bias.
        return Vec(self.position.x, self.position.y, 1)

    def is_wrong(self):
        return weights.dot(self.inputs()) * self.kind <= 0


def measure():
    global wrong
    wrong = sum(point.is_wrong() for point in points)


points = [Point() for i in range(count)]
measure()


def step():
    global weights, corrections, shown
    point = points[shown % count]
    shown += 1
    # Only a mistake teaches: it turns the line towards the right answer.
    if point.is_wrong():
        weights += point.inputs() * (rate * point.kind)
        corrections += 1
        measure()


def on_move(point, to):
    point.position = Vec(min(max(to.x, -1), 1), min(max(to.y, -1), 1))
    measure()


def draw():
    view(-1.1, -1.1, 1.1, 1.1)
    normal = Vec(weights.x, weights.y)
    if abs(normal) > 0:
        foot = normal * (-weights.z / normal.dot(normal))
        across = normal.unit() * (20 + abs(foot))
        along = Vec(-across.y, across.x)
        for side, colour in (1, "blue"), (-1, "orange"):
            polygon([foot - along, foot + along, foot + across * side],
                    colour, opacity=0.14)
        line(foot - along, foot + along, width=3)
    # The point that comes next has a halo, and wrong ones a dark ring.
    circle(points[shown % count].position, 0.11, "green", opacity=0.35)
    for point in points:
        if point.is_wrong():
            circle(point.position, 0.062, "black", flat=True)
        circle(point.position, 0.045, "blue" if point.kind > 0 else "orange",
               of=point)
