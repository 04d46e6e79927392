late = [lambda: i for i in range(3)]
early = [lambda i=i: i for i in range(3)]
print([f() for f in late], [f() for f in early])

def counter(count=0):
    def outer():
        def add(step=1):
            nonlocal count
            count += step
            return count
        return add
    return outer(), lambda: count

add, read = counter()
add_other, _ = counter(10)
print(add(), add(5), add_other(), read())

def multipliers():
    made = []
    for n in 1, 2, 3:
        made.append(lambda x: x * n)
    n = 10
    return made

print([f(2) for f in multipliers()], (lambda f: lambda x: f(f(x)))(lambda x: x + 3)(1))
