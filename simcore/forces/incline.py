"""Inclined plane
A block sticks until the slope is steep enough, and then slides."""
from passo import *
import math

angle = slider(30, 0, 80, unit="°", label="Angle",
    help="The angle θ between the slope and the horizontal.")
static_friction = slider(0.5, 0, 2, label="Static friction",
    help="μs: at rest, friction holds up to μs N.")
kinetic_friction = slider(0.3, 0, 2, label="Kinetic friction",
    help="μk: while the block slides, friction is μk N.")
gravity = slider(9.81, 0, 25, unit="m/s²", label="Gravity",
    help="The acceleration of free fall.")
mass = slider(2, 0.1, 10, unit="kg", label="Mass",
    help="It changes the forces, but not the motion.")
v0 = slider(0, -5, 5, unit="m/s", label="Push",
    help="The velocity at the start. Downhill is positive.")
preset("Too flat to slide", angle=25)
preset("Slides, stops and sticks", angle=10, v0=3)
preset("Up and down again", v0=-5)
preset("Ice", static_friction=0.05, kinetic_friction=0.02)

x = quantity(0, unit="m")
v = quantity(v0, unit="m/s", plot=True)
a = quantity(None, unit="m/s²")
friction = quantity(None, unit="N", label="Friction")
dt = 0.01


def forces():
    # The weight has a part down the slope and a part into it.
    pull = mass * gravity * math.sin(math.radians(angle))
    normal = mass * gravity * math.cos(math.radians(angle))
    if v != 0:
        sliding = kinetic_friction * normal
        return pull, normal, -math.copysign(sliding, v)
    # At rest, friction matches the pull for as long as it can.
    grip = max(static_friction, kinetic_friction) * normal
    if pull <= grip or math.isclose(pull, grip):
        return pull, normal, -pull
    return pull, normal, -kinetic_friction * normal


def slide(time):
    global x, v, a, friction
    pull, normal, friction = forces()
    a = (pull + friction) / mass
    if v != 0 and v * (v + a * time) <= 0:
        # It stops within this step. Then it sticks, or turns round.
        until_rest = -v / a
        x += v * until_rest / 2
        v = 0
        slide(time - until_rest)
    else:
        x += v * time + a * time**2 / 2
        v += a * time


def step():
    slide(dt)


def draw():
    view(-4, -2.6, 4, 2.6, unit="m", axes=False)
    background("sky")
    down = Vec(1, 0).rotated(-math.radians(angle))
    up = down.rotated(math.pi / 2)
    polygon([down * -40, down * 40, up * -40], "sand", opacity=0.5)
    line(down * -40, down * 40, "brown", width=3)
    # Near the edge of the view, the picture follows the block.
    shown = min(max(x - 1, -2), 1.5)
    for metre in range(int(x) - 7, int(x) + 8):
        mark = down * (metre - x + shown)
        line(mark, mark - up * 0.15, "brown")
    line(0, 0, -3, 0, "grey", dashed=True)
    curve([Vec(-2.4, 0).rotated(-math.radians(angle) * i / 20)
           for i in range(21)], "grey")
    text(-2.4, -0.25, "θ = {}°", value=round(angle, 1))
    handle("angle", lambda degrees:
           Vec(-2.4, 0).rotated(-math.radians(degrees)))
    block = down * shown + up * 0.3
    polygon([block + down * i + up * j for i, j in
             [(-0.45, -0.3), (0.45, -0.3), (0.45, 0.3), (-0.45, 0.3)]],
            "blue", opacity=0.6)
    # The free-body diagram: all the forces on the block.
    pull, normal, rubbing = forces()
    scale = 1.7 / (mass * max(gravity, 9.81))
    arrow(block, Vec(0, -mass * gravity * scale), "red", label="Weight")
    arrow(block, up * normal * scale, "purple", label="Normal force")
    arrow(block, down * rubbing * scale, "orange", label="Friction")
    curve([block, block + down * pull * scale,
           block - Vec(0, mass * gravity * scale)], "red", dashed=True)
