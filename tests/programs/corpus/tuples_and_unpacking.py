point = 3, 4, 3
print((), (1,), (1), point + (5,), point * 2, point.count(3), point.index(4), tuple("ab"), point < (3, 5))
first, *middle, last = range(5)
(a, b), [c, *d] = "xy", (1,)
print(first, middle, last, a, b, c, d)
i, xs = 0, [0, 0, 0]
i, xs[i] = 2, 9
p = q = r = i + 1
print(i, xs, p, q, r)
for n, (key, value) in enumerate({"a": 1, "b": 2}.items(), start=1):
    print(n, key, value)
for values in [1], [1, 2, 3], 5, {"k": 1, "l": 2}:
    try:
        a, b = values
    except (ValueError, TypeError) as error:
        print(type(error).__name__, end=" ")
    print(a, b)
try:
    point[0] = 1
except TypeError:
    print("immutable")
