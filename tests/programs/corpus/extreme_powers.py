inf = float("inf")
for base in 0.0, -0.0, inf, -inf, -1.0, 1.0, 0.5, -2.0:
    for exponent in 0, 2, 3, -2, -3, inf, -inf:
        try:
            print(base ** exponent, end=" ")
        except ZeroDivisionError:
            print("zero", end=" ")
    print()
print([1.05 ** n for n in range(-12, 40)], 10.0 ** 22, 10 ** -5, 0.1 ** 3, 2 ** 0.5)
