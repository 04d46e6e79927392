print(-2 ** 2, (-2) ** 3, 2 ** 3 ** 2, 0 ** 0, round(2 ** -2, 9), pow(3, 4), pow(3, 200, 7), pow(-3, 3, 5))
print(1_000_000, 0xFF, 0b101, 0o17, 2 ** 62, 9223372036854775807, -9223372036854775807 - 1)
print(5 & 3, 5 | 3, 5 ^ 3, ~5, 1 << 10, -9 >> 1, -5 & 255, 1 + 2 << 3, 1 | 2 == 3, - - 3, +-3)
print(True + True, True * 2.5, -True, True & False, True | 2, True == 1.0, [10, 20][True])
print(int(3.9), int(-3.9), int(" -42 "), int("+7"), int("1_0"), int("ff", 16), int(True), int())
print(2 ** 53 + 1 == 2.0 * 2 ** 52, 2 ** 53 + 1 > 9007199254740992.0, 9007199254740993 / 3)
for text in "", "3.5", "1 2", "abc", "1__0":
    try:
        print(int(text))
    except ValueError:
        print("not whole:", repr(text))
