"""A triangle from one line"""
from passo import *
import math

RULES = {"A": "B-A-B", "B": "A+B+A"}
word = "A"
generation = quantity(0, label="Generations")
segments = quantity(1, label="Segments", plot=True)
steps_per_second = 1


def rewrite(word):
    # Replace all letters at once. One without a rule stays.
    for letter in RULES:
        word = word.replace(letter, RULES[letter])
    return word


def step():
    global word, generation, segments
    if generation < 5:
        word = rewrite(word)
        generation += 1
        segments = word.count("A") + word.count("B")


def draw():
    # A and B are strides, and + and - are turns.
    turn = math.radians(60)
    stride = Vec(1, 0).rotated(turn * (generation % 2))
    points = [Vec(0, 0)]
    for letter in word:
        if letter in "AB":
            points.append(points[-1] + stride)
        else:
            stride = stride.rotated(
                turn if letter == "+" else -turn)
    xs, ys = [p.x for p in points], [p.y for p in points]
    gap = 0.1 * (max(xs) - min(xs))
    view(min(xs) - gap, min(ys) - gap,
         max(xs) + gap, max(ys) + gap, axes=False)
    curve(points, "purple", width=2.5)
