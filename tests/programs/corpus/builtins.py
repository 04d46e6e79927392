print(range(3), range(1, 9, 2), list(range(5, 0, -2)), len(range(0, 10, 3)), 4 in range(0, 9, 2), list(range(-1)))
print(list(enumerate("ab", 5)), list(zip("abc", [1, 2], range(9))), list(zip()), list(reversed(range(3))))
print(sum([]), sum([1, 2], 0.5), sum([[1], [2]], []), abs(-3), any([]), all([]), any([0, ""]), all("ab"))
print(min(3, 1, 2), max("abc"), min([], default=None), max(["a", "bb", "cc"], key=len), min(-2, 2, key=abs))
print(list(map(pow, [2, 3], [3, 2, 1])), list(map(str.upper, "ab")), list(filter(None, [0, 1, "", "a"])))
print(str(), str(None), bool(), tuple(), dict(), ord("a"), chr(97), repr("a"), int, type(1.0), type("a") == str)
for value in 1, True, 1.0, "a", [], (), {}, set(), None:
    print([int(isinstance(value, kind)) for kind in (int, bool, float, str, list, tuple, dict, set, (int, float))])
for attempt in lambda: max([]), lambda: range(1.5), lambda: range(1, 2, 0), lambda: sum("a"), lambda: ord("ab"), lambda: chr(-1):
    try:
        attempt()
    except (TypeError, ValueError) as error:
        print(type(error).__name__)
