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
print(sorted(random.sample(range(5), 5)), random.sample("ab", k=0), len(set(random.sample(cards, 7))))
print(sorted({tuple(random.sample((1, 2, 3), 2)) for _ in range(300)}), sorted(cards) == list(range(20)))
print(random.choices("abc", [0, 2, 0], k=3), random.choices([7]), random.choices([], k=0))
print(sorted(set(random.choices(range(3), k=200))))
print(abs(random.choices("ab", weights=(1, 3), k=4000).count("a") - 1000) < 150)
for draw in [lambda: random.sample([1], 2), lambda: random.sample({1}, 1), lambda: random.sample([1]),
             lambda: random.choices([1, 2], [1]), lambda: random.choices([1], [1, 1]),
             lambda: random.choices([1], [0]), lambda: random.choices([])]:
    try:
        draw()
    except (ValueError, TypeError, IndexError) as error:
        print(type(error).__name__)
