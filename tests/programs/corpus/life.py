alive = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}

def neighbours(cell):
    x, y = cell
    return [(x + dx, y + dy)
            for dx in (-1, 0, 1)
            for dy in (-1, 0, 1)
            if dx or dy]

for generation in range(8):
    counts = {}
    for cell in alive:
        for other in neighbours(cell):
            counts[other] = counts.get(other, 0) + 1
    alive = {c for c, n in counts.items() if n == 3 or n == 2 and c in alive}
    print(generation, sorted(alive))
