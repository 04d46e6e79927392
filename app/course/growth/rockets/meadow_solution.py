"""Breeding a green meadow"""
from passo import *
import random

rivals = slider(3, 1, 10, whole=True, label="Rivals")
mean_fitness = quantity(None, label="Mean fitness", plot=True)
steps_per_second = 8
# Each row is a creature. A gene of 1 is green, and 0 is not.
population = [[random.randrange(2) for i in range(40)]
              for j in range(30)]


def fitness(genes):
    return sum(genes) / len(genes)


def parent():
    # Draw some rivals at random, and return the fittest.
    drawn = [random.choice(population) for i in range(rivals)]
    return max(drawn, key=fitness)


def child():
    cut = random.randrange(40)
    genes = parent()[:cut] + parent()[cut:]
    return [random.randrange(2) if random.random() < 0.02
            else gene for gene in genes]


def step():
    global population, mean_fitness
    population = [child() for genes in population]
    scores = [fitness(genes) for genes in population]
    mean_fitness = sum(scores) / len(scores)


def draw():
    grid = Grid(40, 30)
    for y, genes in enumerate(population):
        for x, gene in enumerate(genes):
            grid[x, y] = gene
    cells(grid, ["sand", "green"])
