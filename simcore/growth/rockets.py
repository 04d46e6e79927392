"""Evolving rockets
Selection and mutation find a way round the planet, without any plan."""
from passo import *
import math
import random

population = slider(40, 4, 120, whole=True, label="Rockets",
    help="The size of each generation.")
mutation = slider(0.04, 0, 1, label="Mutation rate",
    help="The chance that a gene is replaced by a random one.")
rivals = slider(4, 1, 10, whole=True, label="Rivals",
    help="A parent is the fittest of so many. 1 means no selection.")
preset("No mutation", mutation=0)
preset("Too much mutation", mutation=0.6)
preset("No selection", rivals=1)

mean_fitness = quantity(None, label="Mean fitness", plot=True)
best_fitness = quantity(None, label="Best fitness", plot=True)
arrived = quantity(None, label="Rockets that arrived")
generation = quantity(1, label="Generation")
# A gene is a thrust, and lasts for five steps of the flight.
GENES, FLIGHT, age = 12, 60, 0


class Place:
    def __init__(self, x, y, radius):
        self.position, self.radius = Vec(x, y), radius

    def holds(self, point):
        return abs(point - self.position) < self.radius


class Rocket:
    def __init__(self, genes):
        self.genes, self.trail = genes, [Vec(0, 0)]
        self.position, self.velocity = Vec(0, 0), Vec(0.1, 0)

    def fly(self):
        # It stays where it has crashed, or arrived.
        if not (obstacle.holds(self.position) or target.holds(self.position)):
            self.velocity += self.genes[age * GENES // FLIGHT]
            self.position += self.velocity
            self.trail.append(self.position)

    def fitness(self):
        # 1 in the target, and less the further away it ends.
        miss = abs(target.position - self.position) - target.radius
        penalty = 4 if obstacle.holds(self.position) else 1
        return 1 / (1 + max(miss, 0)) / penalty


def random_gene():
    return Vec(0.016, 0).rotated(random.uniform(0, math.tau))


def parent():
    drawn = [random.choice(rockets) for i in range(rivals)]
    return max(drawn, key=Rocket.fitness)


def child():
    # Crossover: the first genes from one parent, the rest from another.
    cut = random.randrange(GENES)
    genes = parent().genes[:cut] + parent().genes[cut:]
    return Rocket([random_gene() if random.random() < mutation else gene
                   for gene in genes])


obstacle, target = Place(6, 0, 1.7), Place(12, 0, 0.7)
rockets = [Rocket([random_gene() for i in range(GENES)])
           for j in range(population)]


def step():
    global rockets, age, generation, mean_fitness, best_fitness, arrived
    if age == FLIGHT:
        rockets = [child() for i in range(population)]
        age, generation = 0, generation + 1
    for rocket in rockets:
        rocket.fly()
    age += 1
    if age == FLIGHT:
        scores = [rocket.fitness() for rocket in rockets]
        mean_fitness, best_fitness = sum(scores) / population, max(scores)
        arrived = scores.count(1)


def on_move(thing, to):
    thing.position = to


def draw():
    view(-1.5, -5.5, 14.5, 5.5, night=True, axes=False)
    background("sky")
    circle(obstacle.position, obstacle.radius, "purple", of=obstacle)
    circle(target.position, target.radius, "yellow", glow=True, of=target)
    text(1, 4.8, "Generation {}", "snow", value=generation)
    for rocket in rockets:
        curve(rocket.trail, "sky", width=1.5, opacity=0.8)
        nose = rocket.velocity.unit() * 0.3
        colour = "red" if obstacle.holds(rocket.position) else "snow"
        polygon([rocket.position + nose.rotated(turn)
                 for turn in (0, 2.7, -2.7)], colour)
