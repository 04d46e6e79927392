def check():
    def gives(pull, v, wanted):
        force = friction(pull, v)
        assert force is not None, "friction() must return a number in every case."
        return abs(force - wanted) < 1e-6

    limit, sliding = mu_s * mass * 9.81, mu_k * mass * 9.81
    assert gives(0, 0, 0), "Without a pull, a crate at rest feels no friction."
    for share in 0.05, 0.6, 0.99:
        assert gives(share * limit, 0, -share * limit), "Up to the static limit, friction must cancel the pull exactly."
    for share in 1.01, 3:
        assert gives(share * limit, 0, -sliding), "Beyond the static limit, kinetic friction acts against the pull."
    for share, wanted in (0.05, 0.05 * limit), (0.99, 0.99 * limit), (1.01, sliding), (3, sliding):
        assert gives(-share * limit, 0, wanted), "The rule must also work for a pull to the left, which is negative."
    for share in -2, -0.3, 0, 0.3, 2:
        for way in -1, 1:
            assert gives(share * limit, way * 0.5, -way * sliding), "While the crate slides, kinetic friction acts against its velocity."
