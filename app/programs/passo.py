"""Lets a program for Passo run under ordinary Python, without a picture.

Put this file beside the program, say spring.py, and call its step():

    import passo
    passo.settings["Stiffness"] = 4    # Optional: a parameter, by its label.

    import spring
    for i in range(100):
        spring.step()
    print(spring.x)

The numbers are Passo's, with two exceptions: `random` draws others, and functions such as
`math.sin` and `Vec.rotated` may differ in the last digit.
"""

import math
from operator import attrgetter

__all__ = [
    "slider", "switch", "choice", "quantity", "preset", "tool", "Vec", "Grid", "noise",
    "view", "camera", "background", "ground", "diagram", "handle", "cells",
    "circle", "line", "curve", "coil", "arrow", "rect", "polygon", "text",
]

# Values to use instead of the defaults, by the parameter's label.
settings = {}
# The seed of noise().
seed = 1

_NUMBER = (int, float)


def _real(value):
    if not isinstance(value, _NUMBER):
        raise TypeError(f"expected a number, not {value!r}")
    return float(value)


def _whole(value):
    if not isinstance(value, int):
        raise TypeError(f"expected a whole number, not {value!r}")
    return int(value)


def slider(value, low, high, /, *, unit=None, label=None, help=None, whole=False):
    number = _whole if whole else _real
    value, low, high = number(settings.get(label, value)), number(low), number(high)
    if not low <= value <= high or low == high:
        raise ValueError(f"the slider's value {value} must lie between {low} and {high}")
    return value


def switch(value, /, *, label=None, help=None):
    value = settings.get(label, value)
    if not isinstance(value, bool):
        raise TypeError(f"expected True or False, not {value!r}")
    return value


def choice(first, /, *others, label=None, help=None, captions=None):
    words = (first, *others)
    if not all(isinstance(word, str) for word in words):
        raise TypeError('write choice("a", "b"), or random.choice to pick at random')
    if "" in words or len(set(words)) < len(words):
        raise ValueError("the words of a choice must differ, and none may be empty")
    value = settings.get(label, first)
    if value not in words:
        raise ValueError(f"{value!r} is not one of {words}")
    return value


def quantity(value, /, *, unit=None, label=None, plot=False):
    if value is not None:
        _real(value)
    return value


class Vec:
    """A vector that can't be changed."""

    __slots__ = ("_x", "_y", "_z")
    x = property(attrgetter("_x"))
    y = property(attrgetter("_y"))
    z = property(attrgetter("_z"))

    def __init__(self, x, y, /, z=0.0):
        if not (type(x) is type(y) is type(z) is float):
            x, y, z = _real(x), _real(y), _real(z)
        self._x = x
        self._y = y
        self._z = z

    def __repr__(self):
        if self._z == 0:
            return f"Vec({self._x}, {self._y})"
        return f"Vec({self._x}, {self._y}, {self._z})"

    def __eq__(self, other):
        if not isinstance(other, Vec):
            return NotImplemented
        return self._x == other._x and self._y == other._y and self._z == other._z

    def __hash__(self):
        return hash((self._x, self._y, self._z))

    def __neg__(self):
        return Vec(-self._x, -self._y, -self._z)

    def __abs__(self):
        return self.length()

    def __add__(self, other):
        if not isinstance(other, Vec):
            return NotImplemented
        return Vec(self._x + other._x, self._y + other._y, self._z + other._z)

    def __sub__(self, other):
        if not isinstance(other, Vec):
            return NotImplemented
        return Vec(self._x - other._x, self._y - other._y, self._z - other._z)

    def __mul__(self, factor):
        if not isinstance(factor, _NUMBER):
            return NotImplemented
        return Vec(self._x * factor, self._y * factor, self._z * factor)

    __rmul__ = __mul__

    def __truediv__(self, divisor):
        if not isinstance(divisor, _NUMBER):
            return NotImplemented
        return Vec(self._x / divisor, self._y / divisor, self._z / divisor)

    def dot(self, other, /):
        if not isinstance(other, Vec):
            raise TypeError(f"expected a Vec, not {other!r}")
        return self._x * other._x + self._y * other._y + self._z * other._z

    def cross(self, other, /):
        if not isinstance(other, Vec):
            raise TypeError(f"expected a Vec, not {other!r}")
        return Vec(self._y * other._z - self._z * other._y,
                   self._z * other._x - self._x * other._z,
                   self._x * other._y - self._y * other._x)

    def length(self):
        return math.sqrt(self._x * self._x + self._y * self._y + self._z * self._z)

    def unit(self):
        """A vector of length 0 has no direction, and stays as it is."""
        length = self.length()
        return self if length == 0 else self / length

    def limit(self, most, /):
        if _real(most) < 0:
            raise ValueError(f"a length can't be limited to {most}")
        length = self.length()
        return self * (most / length) if length > most else self

    def rotated(self, angle, /):
        """Anticlockwise about the z axis, by an angle in radians."""
        cos, sin = math.cos(_real(angle)), math.sin(angle)
        return Vec(self._x * cos - self._y * sin, self._x * sin + self._y * cos, self._z)


class Grid:
    """Cells that each hold a whole number from 0 to 255."""

    __slots__ = ("_width", "_height", "_cells")
    __iter__ = None
    width = property(attrgetter("_width"))
    height = property(attrgetter("_height"))

    def __init__(self, width, height, /):
        if _whole(width) < 1 or _whole(height) < 1:
            raise ValueError("a grid needs at least one cell")
        self._width = int(width)
        self._height = int(height)
        self._cells = bytearray(width * height)

    def __repr__(self):
        return f"Grid({self._width}, {self._height})"

    def __eq__(self, other):
        if not isinstance(other, Grid):
            return NotImplemented
        return self._width == other._width and self._cells == other._cells

    def _index(self, cell):
        if type(cell) is not tuple or len(cell) != 2:
            raise TypeError("a cell has two coordinates: write grid[x, y]")
        x, y = cell
        if not (type(x) is type(y) is int):
            x, y = _whole(x), _whole(y)
        if 0 <= x < self._width and 0 <= y < self._height:
            return y * self._width + x
        raise IndexError(f"the cell {cell} is outside the grid")

    def __getitem__(self, cell):
        return self._cells[self._index(cell)]

    def __setitem__(self, cell, value):
        self._cells[self._index(cell)] = value

    def inside(self, x, y, /):
        return (0 <= x < self._width) & (0 <= y < self._height)

    def count(self, value, /):
        return self._cells.count(value) if 0 <= _whole(value) <= 255 else 0

    def copy(self):
        copy = Grid(self._width, self._height)
        copy._cells[:] = self._cells
        return copy


def _scramble(bits):
    """One round of the SplitMix64 generator."""
    bits = (bits + 0x9E3779B97F4A7C15) % 2**64
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
    return bits ^ bits >> 31


def noise(x, /, y=0, z=0):
    """Each corner of a lattice has a random height from 0 to 1. Between them it is blended."""
    point = [_real(x), _real(y), _real(z)]
    if not all(abs(place) < 1e15 for place in point):
        raise ValueError(f"there is no noise at {point}")
    total = 0.0
    for corner in range(8):
        key = _scramble(seed)
        weight = 1.0
        for axis, place in enumerate(point):
            below = math.floor(place)
            t = place - below
            smooth = t * t * t * (t * (6 * t - 15) + 10)
            side = corner >> axis & 1
            weight *= smooth if side else 1 - smooth
            key = _scramble(key + below + side)
        total += weight * ((_scramble(key) >> 11) / 2**53)
    return total


def _do_nothing(*arguments, **options):
    pass


preset = tool = view = camera = background = ground = diagram = handle = cells = _do_nothing
circle = line = curve = coil = arrow = rect = polygon = text = _do_nothing
