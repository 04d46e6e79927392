def total(values):
    result = 0
    for i in range(len(values) + 1):
        print(i)
        result += values[i]
    return result

try:
    print(total([1, 2, 3]))
finally:
    print("cleaning up")
