"""Stick and slip"""
from passo import *
import math

mu_s = slider(0.6, 0.5, 1, label="Static friction")
mu_k = slider(0.3, 0, 0.5, label="Kinetic friction")
mass = slider(1, 0.5, 3, unit="kg", label="Mass")
normal = mass * 9.81
hand, x, v, pull = 0, 0, 0, 0
dt = 0.01


def friction(pull, v):
    if v != 0:
        return -math.copysign(mu_k * normal, v)
    # At rest: hold the crate, or let it go.
    return 0


def step():
    global hand, x, v, pull
    hand += 0.3 * dt
    pull = 10 * (hand - x)
    new = v + (pull + friction(pull, v)) / mass * dt
    # Friction can stop the crate, but not turn it round.
    v = 0 if v * new < 0 else new
    x += v * dt


def draw():
    left = hand // 3 * 3 - 1.5
    view(left, -0.6, left + 6.5, 1.8, unit="m")
    background("sky")
    ground(0, "wood")
    rect(x - 0.6, 0, 0.6, 0.5, "blue")
    coil(x, 0.25, hand + 1, 0.25, 0.1, width=2)
    circle(hand + 1, 0.25, 0.1, "orange")
