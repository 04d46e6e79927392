"""Newton's cradle
A knock runs through a row of steel balls."""
from passo import *
import math

count = slider(5, 2, 9, whole=True, label="Balls",
    help="All have the same mass, and just touch at rest.")
lifted = slider(1, 0, 8, whole=True, label="Lifted balls",
    help="How many start on the left. At most all of them can.")
angle = slider(35, 5, 60, unit="°", label="Angle",
    help="How far they are lifted.")
restitution = slider(1, 0, 1, label="Restitution",
    help="1 is steel without any loss, and 0 is wet clay.")
preset("Two in, two out", lifted=2)
preset("Three of five", lifted=3)
preset("Real steel", restitution=0.97)
preset("Wet clay", restitution=0)

v_first = quantity(0, unit="m/s", label="First ball", plot=True)
v_last = quantity(0, unit="m/s", label="Last ball", plot=True)
momentum = quantity(0, unit="kg·m/s", label="Horizontal momentum")
energy = quantity(0, unit="J", label="Total energy")
dt = 0.005
GRAVITY, LENGTH, RADIUS, MASS = 9.81, 1, 0.1, 1


class Ball:
    def __init__(self, number):
        self.hook = Vec((2 * number + 1 - count) * RADIUS, LENGTH)
        self.angle = -math.radians(angle) if number < lifted else 0
        # The velocity along its arc, positive to the right.
        self.v = 0

    def swing(self):
        # Velocity Verlet: half a kick, a move, and half a kick.
        self.v -= GRAVITY * math.sin(self.angle) * dt / 2
        self.angle += self.v / LENGTH * dt
        self.v -= GRAVITY * math.sin(self.angle) * dt / 2

    def position(self):
        return self.hook + Vec(0, -LENGTH).rotated(self.angle)


def bounced(left, right):
    # The mean stays, and the difference turns round.
    mean, half = (left + right) / 2, (left - right) / 2
    return mean - restitution * half, mean + restitution * half


def collide(a, b):
    # Neighbours touch when their angles are equal.
    if a.angle <= b.angle + 1e-9:
        return False
    a.angle, b.angle = bounced(a.angle, b.angle)
    if a.v > b.v:
        a.v, b.v = bounced(a.v, b.v)
    return True


def measure():
    global v_first, v_last, momentum, energy
    v_first, v_last = balls[0].v, balls[-1].v
    momentum = sum(MASS * b.v * math.cos(b.angle) for b in balls)
    energy = sum(MASS * (b.v**2 / 2 + GRAVITY * b.position().y)
                 for b in balls)


balls = [Ball(number) for number in range(count)]
measure()


def step():
    for ball in balls:
        ball.swing()
    # The knock passes from pair to pair, until no balls overlap.
    while any([collide(a, b) for a, b in zip(balls, balls[1:])]):
        pass
    measure()


def on_move(held, to):
    string = to - held.hook
    lift = min(max(math.atan2(string.x, -string.y), -1.2), 1.2)
    for ball in balls:
        # It pushes the balls that are in its way.
        side = ball.hook.x - held.hook.x
        if ball is held or side * (lift - ball.angle) > 0:
            ball.angle, ball.v = lift, 0
    measure()


def draw():
    half = count * RADIUS
    view(-half - 0.9, -0.3, half + 0.9, 1.15, unit="m", axes=False)
    background("sky")
    ground(-0.2, "wood")
    rect(-half - 0.1, LENGTH, 2 * half + 0.2, 0.05, "wood")
    for ball in balls:
        line(ball.hook, ball.position(), "grey")
        colour = {balls[0]: "blue", balls[-1]: "orange"}.get(ball, "wall")
        circle(ball.position(), RADIUS, colour, of=ball)
        arrow(ball.position(), Vec(ball.v / 6, 0).rotated(ball.angle), "green")
