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
        if self.stuck and wall == "sticky":  #: stuck
            return  #: stuck
        self.stuck = False
        # In uniform motion, the velocity stays as it is.
        if motion == "accelerated":  #: motion
            self.velocity += Vec(0, acceleration)  #: Accelerated
        elif motion == "damped":  #: Damped, Uniform
            self.velocity *= 1 - damping  #: Damped
        # Time counts steps, so no dt is needed.
        self.position += self.velocity  #: position

    def check_walls(self):
        x, y = self.position.x, self.position.y  #: walls
        if x < 0:  #: walls
            self.hit(Vec(1, 0), -x)  #: walls left
        if x > RIGHT:  #: walls
            self.hit(Vec(-1, 0), x - RIGHT)  #: walls right
        if y < 0:  #: walls
            self.hit(Vec(0, 1), -y)  #: walls top
        if y > BOTTOM:  #: walls
            self.hit(Vec(0, -1), y - BOTTOM)  #: walls bottom

    def hit(self, inwards, depth):
        # The ball has overshot a wall. Put it back.
        self.position += inwards * depth  #: response
        self.hits += 1  #: response
        v = self.velocity  #: response
        if wall == "bounce":  #: response
            # Turn round only if it is still heading outwards.
            if v.dot(inwards) < 0:  #: Bounce
                self.velocity -= 2 * v.dot(inwards) * inwards  #: Bounce changed
        elif wall == "sticky":  #: Sticky, Wrap
            self.velocity = Vec(0, 0)  #: Sticky
            self.stuck = True  #: Sticky
        elif wall == "wrap":  #: Wrap
            # Come back in at the opposite wall.
            self.position += Vec(inwards.x * RIGHT,
                                 inwards.y * BOTTOM)  #: Wrap
            if v.length() > speed_limit:  #: Wrap
                self.velocity = v.unit() * speed_limit  #: Wrap changed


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
