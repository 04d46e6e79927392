def check():
    import math

    first = theory(0)
    assert first is not None and len(first) == 2, "theory() must return two numbers: the left displacement, then the right."
    assert abs(first[0] - start_1) + abs(first[1] - start_2) < 0.002, "At t = 0, theory() must give start_1 and start_2."
    for when in 0.3, 1.1, 2.9, 7:
        one, two = theory(when)
        same = (start_1 + start_2) * math.cos(math.sqrt(k / m) * when)
        opposed = (start_1 - start_2) * math.cos(math.sqrt((k + 2 * kc) / m) * when)
        assert abs(one + two - same) < 0.002, "The mean of the two displacements must swing as the mode in step."
        assert abs(one - two - opposed) < 0.002, "The mode in opposition doesn't swing correctly. Check its angular frequency."
