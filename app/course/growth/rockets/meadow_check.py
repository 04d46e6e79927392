def check():
    # Creature n has n green genes. The weaker half begins with one, so that
    # comparing the lists themselves picks the wrong winner.
    creatures = [[1] * n + [0] * (40 - n) if n < 15 else [0] * (40 - n) + [1] * n
                 for n in range(30)]
    random.shuffle(creatures)
    population[:] = creatures
    scores = []
    for turn in range(2000):
        chosen = parent()
        assert len(population) == 30, "parent() must not add or remove creatures."
        assert turn > 20 or chosen in creatures, "parent() must return one creature of the population."
        scores.append(sum(chosen))
    assert len(set(scores)) > 1, "The rivals must be drawn at random in every call."
    expected = 30 * rivals / (rivals + 1) - 0.5
    assert sum(scores) / 2000 > expected - 0.8, "The parents are too weak. Take the fittest of as many creatures as rivals says."
    assert sum(scores) / 2000 < expected + 0.8, "The parents are too fit. Compare only as many creatures as rivals says."
