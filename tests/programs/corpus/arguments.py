def collect(item, bag=[]):
    bag.append(item)
    return bag

size = 1

def show(a, b=size, *rest, last="end"):
    """Gives back its arguments."""
    return a, b, rest, last

def plain(a, b): pass

size = 2
print(collect(1), collect(2), collect(3, []), plain(1, 2))
print(show(0), show(b=1, a=2), show(1, 2, 3, 4, last=5), show(*"ab", 3, *[4],))
for attempt in (lambda: plain(1), lambda: plain(1, 2, 3), lambda: plain(1, a=2),
                lambda: plain(1, c=2), lambda: size(), lambda: len(1, 2)):
    try:
        attempt()
    except TypeError:
        print("wrong call")
