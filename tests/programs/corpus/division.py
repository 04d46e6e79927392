for a in 7, -7, 0, 7.5, -7.5, -0.0:
    for b in 2, -2, 0.5, -3.0:
        print(a, b, a / b, a // b, a % b, divmod(a, b))
print(1 // 0.1, 1 % 0.1, -1e-20 % 1, 6 % -3, 6.0 % -3)
for a, b in (1, 0), (1.0, 0), (0, 0.0), (1, False):
    for operation in lambda: a / b, lambda: a // b, lambda: a % b, lambda: divmod(a, b):
        try:
            print(operation())
        except ZeroDivisionError:
            print("zero", end=" ")
print()
