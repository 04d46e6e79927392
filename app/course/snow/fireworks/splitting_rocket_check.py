def check():
    def near(a, b):
        return abs(a - b) < 1e-6

    for vx, vy, mass in (3, 15, 1), (-2, 0.3, 4), (3, 0.1, 1), (-2, -3, 5):
        rocket = Rocket(Vec(1, 20), Vec(vx, vy), mass)
        twin = Particle(Vec(1, 20), Vec(vx, vy), mass)
        twin.update()
        left = rocket.update()
        assert isinstance(left, (list, tuple)), "update() must always return a list of particles."
        if twin.velocity.y > 0:
            assert len(left) == 1 and left[0] is rocket, "While the rocket rises, update() must return [self]."
            assert near(rocket.position, twin.position) and near(rocket.velocity, twin.velocity), "The rocket must move like a Particle, once in each step."
            continue
        assert len(left) == 2, "If the rocket is no longer rising after its move, return exactly two pieces."
        a, b = left
        assert all(isinstance(p, Particle) and not isinstance(p, Rocket) for p in left), "The pieces must be of the class Particle, or they would split again."
        assert near(a.mass, mass / 2) and near(b.mass, mass / 2), "Each piece must have half of the rocket's mass."
        assert near(a.position, twin.position) and near(b.position, twin.position), "Both pieces must start where the rocket is after its move."
        assert near(a.velocity + b.velocity, twin.velocity * 2), "The momentum has changed. The pieces' mean velocity must be that of the rocket."
        assert any(near(p.velocity, twin.velocity + kick) for p in left), "One piece must have the rocket's velocity plus kick."
