WIDTH, HEIGHT = 9, 6
grid = [[0] * WIDTH for _ in range(HEIGHT)]

def free(x, y):
    return 0 <= x < WIDTH and y < HEIGHT and not grid[y][x]

for tick in range(24):
    grid[0][WIDTH // 2] = 1
    for y in reversed(range(HEIGHT)):
        for x in range(WIDTH):
            if grid[y][x] == 0:
                continue
            for dx in (0, -1, 1) if tick % 2 else (0, 1, -1):
                if free(x + dx, y + 1):
                    grid[y][x], grid[y + 1][x + dx] = 0, 1
                    break
    if tick % 8 == 7:
        print("\n".join("".join(".#"[cell] for cell in row) for row in grid))
        print(sum(map(sum, grid)), [sum(column) for column in zip(*grid)])
