def say(value):
    print(value, end=" ")
    return value

print(say(1) < say(2) < say(0) < say(9))
print(say(0) or say("") or say([]), say(1) and say(None) and say(2), not say(1) == say(2))
print(say("a") if say(False) else say("b"), {say("key"): say("value")})
xs = [0, 0]
xs[say(0)] = say(5)
xs[say(1)] += say(6)
print(xs, [bool(v) for v in (0, 0.0, "", "0", [], [0], (), {}, set(), None, range(0), say)])
total = 1

def bump():
    global total
    total += 10
    return 1

total += bump()
print(total, total + bump() + total, (total, bump(), total))

def local():
    n = 1
    def double():
        nonlocal n
        n *= 2
        return n
    a, b = 1, 2
    a, b = b, a + b
    a = [a, b, a]
    b = 0 or b + 1 and b
    return n + double() + n, a, b

print(local())
