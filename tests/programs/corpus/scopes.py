x = "global"
print([x for x in range(2)], x)

class Holder:
    x = "class"
    y = x + "!"

    def get(self):
        return x

def forgets_global():
    x += "!"

def makes_global():
    global fresh
    fresh = 1

def sets_sometimes(flag):
    if flag:
        value = 1
    return value

makes_global()
print(Holder().get(), Holder.y, fresh, sets_sometimes(True))
del fresh
for attempt in forgets_global, lambda: sets_sometimes(False), lambda: fresh:
    try:
        attempt()
    except NameError as error:
        print(type(error).__name__)
sum = sum([1, 2])
print(sum)
del sum
print(sum([4]))
