for n in range(2, 16):
    for divisor in range(2, n):
        if n % divisor == 0:
            break
    else:
        print(n, end=" ")
n, steps = 27, 0
while n != 1:
    steps += 1
    if n % 2:
        n = 3 * n + 1
        continue
    n //= 2
else:
    print("steps", steps)
while True:
    for nothing in []:
        pass
    else:
        break
for mark in 95, 70, 10:
    if mark >= 90:
        print("A")
    elif 60 <= mark < 90:
        print("B")
    else:
        print("C")
