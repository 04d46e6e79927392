balls = [1, 2, 2, 3, 4, 4]
for ball in balls:
    if ball % 2 == 0:
        balls.remove(ball)
print(balls, ball)
queue = [1]
for n in queue:
    if n < 6:
        queue += [2 * n, 2 * n + 1]
print(queue)
for i, n in enumerate(queue):
    del queue[i]
for n in reversed(queue):
    print(n, queue.pop(0))
limit = 3
for i in range(limit):
    limit += 1
    i *= 10
print(i, limit)
for n in balls:
    balls = []
    print(n)
