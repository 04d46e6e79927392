class Ball:
    def __init__(self, speed):
        self.speed = speed

def slowness(ball):
    return -ball.sped

print("sorting")
print(sorted([Ball(1), Ball(2)], key=slowness))
