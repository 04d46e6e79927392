"""Strategies"""
from passo import *

x0 = slider(160, 0, 320, unit="px", label="Start x")
y0 = slider(40, 0, 240, unit="px", label="Start y")
vx0 = slider(3, -20, 20, unit="px/step", label="Start vx")
vy0 = slider(0, -20, 20, unit="px/step", label="Start vy")
motion = choice("accelerated", "uniform", "damped",
                label="Ball 1: motion")
wall = choice("bounce", "sticky", "wrap", label="Ball 1: wall")
motion_2 = choice("uniform", "accelerated", "damped",
                  label="Ball 2: motion")
wall_2 = choice("wrap", "bounce", "sticky",
                label="Ball 2: wall")
motion_3 = choice("damped", "uniform", "accelerated",
                  label="Ball 3: motion")
wall_3 = choice("sticky", "bounce", "wrap",
                label="Ball 3: wall")
acceleration = slider(1, -2, 2, unit="px/step²",
                      label="Acceleration")
damping = slider(0.01, 0, 0.1, label="Damping")
speed_limit = slider(20, 1, 40, unit="px/step",
                     label="Speed limit")

# Lengths are in pixels, and y runs downwards.
WIDTH, HEIGHT, SIZE = 320, 240, 25
# A ball's position is its top left corner.
RIGHT, BOTTOM = WIDTH - SIZE, HEIGHT - SIZE


# A law of motion gives a ball its next velocity.
class Uniform:
    def next(self, velocity):
        return velocity  #: Uniform


class Accelerated:
    def next(self, velocity):
        return velocity + Vec(0, acceleration)  #: Accelerated


class Damped:
    def next(self, velocity):
        return velocity * (1 - damping)  #: Damped


# A wall response decides what a ball does at a wall.
class Bounce:
    def respond(self, ball, inwards):
        # Turn round only if it is still heading outwards.
        along = ball.velocity.dot(inwards)  #: Bounce
        if along < 0:  #: Bounce
            ball.velocity -= 2 * along * inwards  #: Bounce changed


class Sticky:
    def respond(self, ball, inwards):
        ball.velocity = Vec(0, 0)  #: Sticky
        ball.stuck = True  #: Sticky


class Wrap:
    def respond(self, ball, inwards):
        # Come back in at the opposite wall.
        ball.position += Vec(inwards.x * RIGHT,
                             inwards.y * BOTTOM)  #: Wrap
        if ball.velocity.length() > speed_limit:  #: Wrap
            ball.velocity = ball.velocity.unit() * speed_limit  #: Wrap changed


# Your turn: write a class for a ball that curves.
# Add it here, and add its name to a choice at the top.
laws = {"uniform": Uniform(), "accelerated": Accelerated(),
        "damped": Damped()}
responses = {"bounce": Bounce(), "sticky": Sticky(),
             "wrap": Wrap()}


# A ball decides nothing itself. It asks its strategies.
class Ball:
    def __init__(self, position, velocity):
        self.position = position
        self.velocity = velocity
        self.law = None
        self.response = None
        self.stuck = False
        self.hits = 0

    def use(self, law, response):
        # Another wall response frees a stuck ball.
        if response is not self.response:
            self.stuck = False
        self.law = law
        self.response = response

    def move(self):
        if not self.stuck:  #: stuck
            self.velocity = self.law.next(self.velocity)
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
        self.position += inwards * depth
        self.hits += 1
        self.response.respond(self, inwards)


def step():
    balls[0].use(laws[motion], responses[wall])
    balls[1].use(laws[motion_2], responses[wall_2])
    balls[2].use(laws[motion_3], responses[wall_3])
    for ball in balls:
        ball.check_walls()
        ball.move()
    measure()


def measure():
    # Global numbers can be plotted.
    global speed, speed_2, speed_3, x, y, vx, vy, hits
    first, second, third = balls
    speed = first.velocity.length()
    speed_2 = second.velocity.length()
    speed_3 = third.velocity.length()
    x, y = first.position.x, first.position.y
    vx, vy = first.velocity.x, first.velocity.y
    hits = first.hits + second.hits + third.hits


def draw():
    view(-22, HEIGHT + 22, WIDTH + 22, -22, unit="px")
    curve([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT),
           (0, 0)], "black")
    colours = ["blue", "orange", "green"]
    for i, ball in enumerate(balls):
        centre = ball.position + Vec(SIZE, SIZE) / 2
        circle(centre, SIZE / 2, colours[i], opacity=0.6,
               of=ball)
        arrow(centre, ball.velocity * 4, "green")
        text(centre, i + 1)


def row_of_balls():
    row = []
    x = x0
    for i in range(3):
        row.append(Ball(Vec(x, y0), Vec(vx0, vy0)))
        # At the left wall, the row goes on from the right.
        x += -60 if x >= 60 else RIGHT - 60
    return row


balls = row_of_balls()
measure()
