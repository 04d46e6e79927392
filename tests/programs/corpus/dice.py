import random
from random import randint, choice as pick

rolls = [randint(1, 6) for _ in range(600)]
print(sorted(set(rolls)))
print(all(0 <= random.random() < 1 for _ in range(100)))
print(all(-2 <= random.uniform(-2, 3) <= 3 for _ in range(100)))
print(sorted({random.randrange(3) for _ in range(200)}))
print(sorted({random.randrange(10, 0, -4) for _ in range(200)}))
print(pick(["only"]), pick("aaa"), pick((7,)), randint(4, 4), random.gauss(5, 0))
cards = list(range(20))
print(random.shuffle(cards), cards != sorted(cards), sorted(cards) == list(range(20)))
print(abs(sum(random.gauss(10, 1) for _ in range(400)) / 400 - 10) < 0.5)
try:
    pick([])
except IndexError:
    print("nothing to choose")
try:
    randint(3, 1)
except ValueError:
    print("empty range")
