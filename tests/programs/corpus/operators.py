class V:
    def __init__(self, x, y): self.x, self.y = x, y
    def __repr__(self): return "V(%r, %r)" % (self.x, self.y)
    def __add__(self, other): return V(self.x + other.x, self.y + other.y)
    def __radd__(self, n): return V(n + self.x, n + self.y)
    def __sub__(self, other): return self + -other
    def __rsub__(self, n): return n + -self
    def __mul__(self, n): return V(self.x * n, self.y * n)
    __rmul__ = __mul__
    def __truediv__(self, n): return V(self.x / n, self.y / n)
    def __rtruediv__(self, n): return V(n / self.x, n / self.y)
    def __floordiv__(self, n): return V(self.x // n, self.y // n)
    def __mod__(self, n): return V(self.x % n, self.y % n)
    def __pow__(self, n): return V(self.x ** n, self.y ** n)
    def __neg__(self): return -1 * self
    def __abs__(self): return abs(self.x) + abs(self.y)
    def __bool__(self): return abs(self) > 0
    def __eq__(self, other): return isinstance(other, V) and (self.x, self.y) == (other.x, other.y)
    def __lt__(self, other): return abs(self) < abs(other)

    def __imul__(self, n):
        self.x *= n
        self.y *= n
        return self

a, b = V(1, 2), V(-3, 4)
print(a + b, a - b, 10 - a, 2.5 * a, a / 2, 1 / a, b // 2, b % 2, b ** 2, sum([a, b]))
print(a == V(1, 2), a != V(1, 2), 3 == a, a > b, max(a, b), sorted([b, a]), V(1, 2) in [a], V(0, 0) or "zero")
same = a
a *= 2
a += b
print(a, same)
for attempt in lambda: a <= b, lambda: 2 % a, lambda: {a}:
    try:
        attempt()
    except TypeError:
        print("not defined")
