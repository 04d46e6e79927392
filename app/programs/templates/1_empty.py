"""My program"""
from passo import *

# The lines out here run once, at the start.


def step():
    # What happens in each step?
    pass


def draw():
    view(-10, -10, 10, 10)
    circle(0, 0, 1)
