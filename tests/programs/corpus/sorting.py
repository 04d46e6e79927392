pupils = [("Mina", 3), ("Aldo", 1), ("Yuki", 3), ("Bea", 1), ("Jörg", 2)]
print(sorted(pupils), sorted(pupils, key=lambda p: p[1]), sorted(pupils, key=lambda p: p[1], reverse=True), sep="\n")
pupils.sort(key=lambda p: (-p[1], p[0]))
print(pupils, sorted([1.0, True, 1, 0, False]), sorted("bAaB", key=str.lower), sorted({"b": 1, "a": 2}))
print(sorted(range(100), key=lambda n: n * 7 % 5))
calls = []
print(sorted([3, 1, 2], key=lambda n: calls.append(n) or -n), calls)
try:
    sorted([1, "a"])
except TypeError:
    print("no order")
