def loud(n):
    print("at", n)
    return n

squares = (loud(n) * n for n in range(4))
print("made")
print(any(n > 0 for n in squares), list(squares), list(squares))
mapped, kept = map(loud, [1, 2, 3]), filter(loud, [0, 5, 6])
print("made")
for pair in zip(mapped, kept):
    print(pair)
print(list(mapped))
xs, factor = [1, 2], 2
scaled = (x * factor for x in xs)
xs.append(3)
xs, factor = [], 10
print(20 in scaled, list(scaled))
numbers = map(int, "12345")
print(list(zip(numbers, numbers)), all(n < 3 for n in range(10 ** 12)))
counted = enumerate("abc")
for item in counted:
    break
print(item, list(counted), next(n for n in range(9) if n > 4), next(counted, "done"))
