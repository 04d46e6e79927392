"""A mass on a spring"""
k: float = 16
dt = 0.01
x, v = 0.7, 0.0

def step() -> None:
    global x, v
    v += -k * x * dt
    x += v * dt

def energy(mass: float = 1.0) -> float:
    return 0.5 * mass * v * v + 0.5 * k * x * x

if __name__ == "__main__":
    for i in range(200):
        step()
        if i % 25 == 0:
            print(i, x, v, f"{energy():.4f}")
