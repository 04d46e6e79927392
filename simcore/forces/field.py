"""Steering in a field
Agents follow a flow, arrive at a target or keep to a path."""
from passo import *
import math
import random

behaviour = choice("flow", "arrive", "path", label="Behaviour",
    captions=["Follow the flow", "Arrive", "Follow the path"],
    help="Where the agents want to go.")
count = slider(40, 1, 200, whole=True, label="Agents",
    help="Each has a mass of one kilogram.")
max_speed = slider(3, 0.5, 6, unit="m/s", label="Speed limit",
    help="No agent moves faster than this.")
max_force = slider(6, 0.5, 30, unit="N", label="Force limit",
    help="No agent steers harder than this.")
preset("Arriving", behaviour="arrive")
preset("Overshooting", behaviour="arrive", max_force=1)
preset("On the path", behaviour="path", max_force=15)

top_speed = quantity(0, unit="m/s", label="Highest speed", plot=True)
top_force = quantity(0, unit="N", label="Largest force", plot=True)
distance = quantity(None, unit="m", label="Mean distance from the target")
dt = 0.02
WIDTH, HEIGHT, REACTION_TIME, BRAKING_RADIUS = 16, 10, 0.1, 2.5


class Body:
    def __init__(self, x, y):
        self.position = Vec(x, y)
        self.velocity = self.force = Vec(0, 0)


agents = [Body(random.uniform(0, WIDTH), random.uniform(0, HEIGHT))
          for i in range(count)]
target = Body(11, 6)
path = [Body(3, 2), Body(13, 2), Body(13, 8), Body(8, 6), Body(3, 8)]


def flow_at(p):
    # Noise turns the flow smoothly from place to place.
    return Vec(1, 0).rotated(3 * noise(p.x / 3, p.y / 3) - 1.5)


def nearest_on_path(p):
    found = []
    for a, b in zip(path, path[1:] + path[:1]):
        side = b.position - a.position
        along = max((p - a.position).dot(side.unit()), 0)
        # Past the end of a side, the next one takes over.
        if along <= abs(side):
            found.append((a.position + side.unit() * along, side.unit()))
    return min(found, key=lambda pair: abs(pair[0] - p))


def desired_velocity(agent):
    if behaviour == "flow":
        return flow_at(agent.position) * max_speed
    if behaviour == "arrive":
        # Within the braking radius, the wish shrinks with the distance.
        gap = target.position - agent.position
        return (gap / BRAKING_RADIUS).limit(1) * max_speed
    # Look ahead, and aim a little further along the path.
    ahead = agent.position + agent.velocity * 0.4
    point, forwards = nearest_on_path(ahead)
    return (point + forwards - agent.position).unit() * max_speed


def step():
    global top_speed, top_force, distance
    for agent in agents:
        # Steering is the desired velocity minus the present one.
        change = desired_velocity(agent) - agent.velocity
        agent.force = (change / REACTION_TIME).limit(max_force)
        agent.velocity = (agent.velocity + agent.force * dt).limit(max_speed)
        agent.position += agent.velocity * dt
        is_inside = agent.position.x < WIDTH and 0 < agent.position.y < HEIGHT
        if behaviour == "flow" and not is_inside:
            agent.position = Vec(0, random.uniform(0, HEIGHT))
    top_speed = max(abs(agent.velocity) for agent in agents)
    top_force = max(abs(agent.force) for agent in agents)
    gaps = [abs(agent.position - target.position) for agent in agents]
    distance = sum(gaps) / count if behaviour == "arrive" else None


def on_move(body, to):
    body.position = to


def draw():
    view(0, 0, WIDTH, HEIGHT, unit="m", axes=False)
    background("water" if behaviour == "flow" else "grass")
    if behaviour == "flow":
        for p in [Vec(i + 0.5, j + 0.5) for i in range(16) for j in range(10)]:
            arrow(p - flow_at(p) * 0.3, flow_at(p) * 0.6, "sky")
    elif behaviour == "arrive":
        circle(target.position, BRAKING_RADIUS, "orange", opacity=0.15)
    else:
        curve([c.position for c in path + path[:1]], "orange", width=4)
    for mark in {"flow": [], "arrive": [target], "path": path}[behaviour]:
        circle(mark.position, 0.25, "orange", of=mark)
    for agent in agents:
        nose = (agent.velocity + Vec(1e-9, 0)).unit() * 0.32
        polygon([agent.position + nose.rotated(turn)
                 for turn in (0, 2.6, -2.6)], "purple", of=agent)
