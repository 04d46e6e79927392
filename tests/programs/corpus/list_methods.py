xs = [3, 1, 2]
print(xs.append(1), xs.extend((9, 8)), xs.insert(-1, 5), xs.insert(99, 6), xs.insert(-99, 0), xs)
print(xs.pop(), xs.pop(0), xs.pop(-2), xs.remove(1), xs.index(1), xs.index(9, 2), xs.count(1.0), xs)
print(xs.reverse(), xs.copy(), xs.sort(), xs + [0], [0] * 3, [1] * -1, list("ab"), list())
xs.extend(xs)
print(xs, [1, 2] < [1, 2, 0], [2] > [1, 9], [1] == [1.0], [1] == (1,), [*xs[:2], *"ab"])
xs.clear()
for attempt in xs.pop, lambda: xs.remove(1), lambda: xs.index(1), lambda: xs[0], lambda: xs[0.0], lambda: xs + (1,):
    try:
        attempt()
    except (IndexError, ValueError, TypeError) as error:
        print(type(error).__name__)
