n, x, name, width = 1234567, -3.14159, "Ada", 9
print(f"{n:,} {n:_} {n:12,d} {n:+} {n: } {n:e} {255:x} {255:#X} {5:08b} {5:#06b} {8:o} {65:c}")
print(f"{x:.2f} {x:8.2f}|{x:<8.2f}|{x:^9.2f}|{x:08.2f} {x:=8.1f} {x:.3} {x:10} {x:E} {0.256:.1%}")
print(f"{1e6:g} {1e5:g} {0.00001:g} {100.0:.3} {100.0:.4} {1.0:.3} {1234.5:012,.1f} {float('inf'):6.2f}")
print(f"{name:>6}|{name:6}|{name:*^8}|{name:.2}|{name!r:>7}|{name!s}|{'x' * 3}")
print(f"{x:{width}.{width // 3}f} {{literal}} {{{n}}} {n=} {x = :.1f} {name=}")
print(f"{True} {True:5} {None} {[1, 'a']} {n != 3} {n if x > 0 else -n} { {'k': 1}['k'] }" " joined")
print("{} {}".format(1, "a"), "{1}{0}{1}".format("a", "b"), "{who:>5} {0:.1f}".format(x, who=name))
for attempt in lambda: f"{x:d}", lambda: f"{name:.2f}", lambda: f"{n:.2d}", lambda: f"{[1]:5}", lambda: "{} {}".format(1):
    try:
        print(attempt())
    except (ValueError, TypeError, IndexError) as error:
        print(type(error).__name__)
