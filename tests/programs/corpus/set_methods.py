a, b = {1, 2, 3, 3}, set([3, 4])
for result in a | b, a & b, a - b, a ^ b, a.union([9]), a.intersection(b), a.difference(b), a.symmetric_difference(b):
    print(sorted(result))
print(a <= a, a < a, {1} < a, a > b, a.issubset(range(5)), a.issuperset([1]), a.isdisjoint(b), a == {3, 2, 1})
same, other = a, a.copy()
a.add(7), a.discard(99), a.remove(1), a.update([8], [9])
a -= {2}
print(sorted(same), sorted(other), set(), {"x"}, {1, 1.0, True}, {5}.pop(), len(set("banana")), b.clear(), b)
for attempt in lambda: a.remove(99), set().pop, lambda: a.add([1]), lambda: a[0], lambda: a | [1]:
    try:
        attempt()
    except (KeyError, TypeError) as error:
        print(type(error).__name__)
