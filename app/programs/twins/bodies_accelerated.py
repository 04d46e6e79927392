"""Accelerated motion"""
from passo import *

x0 = slider(160, 0, 320, unit="px", label="Start x")
y0 = slider(40, 0, 240, unit="px", label="Start y")
vx0 = slider(3, -20, 20, unit="px/step", label="Start vx")
vy0 = slider(0, -20, 20, unit="px/step", label="Start vy")
motion = choice("accelerated", "uniform", "damped",
                label="Law of motion")
wall = choice("bounce", "sticky", "wrap", label="Wall response")
acceleration = slider(1, -2, 2, unit="px/step²",
                      label="Acceleration")
damping = slider(0.01, 0, 0.1, label="Damping")
speed_limit = slider(20, 1, 40, unit="px/step",
                     label="Speed limit")

# Lengths are in pixels, and y runs downwards.
WIDTH, HEIGHT, SIZE = 320, 240, 25
# A ball's position is its top left corner.
RIGHT, BOTTOM = WIDTH - SIZE, HEIGHT - SIZE


class Ball:
    def __init__(self, position, velocity):
        self.position = position
        self.velocity = velocity
        self.stuck = False
        self.hits = 0

    def move(self):
        if self.stuck and wall == "sticky":
            return
        self.stuck = False
        # In uniform motion, the velocity stays as it is.
        if motion == "accelerated":
            self.velocity += Vec(0, acceleration)
        elif motion == "damped":
            self.velocity *= 1 - damping
        # Time counts steps, so no dt is needed.
        self.position += self.velocity

    def check_walls(self):
        x, y = self.position.x, self.position.y
        if x < 0:
            self.hit(Vec(1, 0), -x)
        if x > RIGHT:
            self.hit(Vec(-1, 0), x - RIGHT)
        if y < 0:
            self.hit(Vec(0, 1), -y)
        if y > BOTTOM:
            self.hit(Vec(0, -1), y - BOTTOM)

    def hit(self, inwards, depth):
        # The ball has overshot a wall. Put it back.
        self.position += inwards * depth
        self.hits += 1
        v = self.velocity
        if wall == "bounce":
            # Turn round only if it is still heading outwards.
            if v.dot(inwards) < 0:
                self.velocity -= 2 * v.dot(inwards) * inwards
        elif wall == "sticky":
            self.velocity = Vec(0, 0)
            self.stuck = True
        elif wall == "wrap":
            # Come back in at the opposite wall.
            self.position += Vec(inwards.x * RIGHT,
                                 inwards.y * BOTTOM)
            if v.length() > speed_limit:
                self.velocity = v.unit() * speed_limit


def step():
    ball.check_walls()
    ball.move()
    measure()


def measure():
    # Global numbers can be plotted.
    global x, y, vx, vy, speed, hits
    x, y = ball.position.x, ball.position.y
    vx, vy = ball.velocity.x, ball.velocity.y
    speed = ball.velocity.length()
    hits = ball.hits


def draw():
    view(-22, HEIGHT + 22, WIDTH + 22, -22, unit="px")
    curve([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT),
           (0, 0)], "black")
    centre = ball.position + Vec(SIZE, SIZE) / 2
    circle(centre, SIZE / 2, opacity=0.6, of=ball)
    arrow(centre, ball.velocity * 4, "green")


ball = Ball(Vec(x0, y0), Vec(vx0, vy0))
measure()
