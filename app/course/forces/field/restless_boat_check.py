def check():
    for present in Vec(0.6, -0.8), Vec(0, 0), Vec(-1, 0.5):
        force = steer(present, present)
        assert isinstance(force, Vec), "The force must be a Vec."
        assert abs(force) < 1e-4, "A boat that already has the desired velocity needs no force."
        for share in 0.3, 0.9, 1.2, 3:
            for way in Vec(1, 0), Vec(-0.6, 0.8):
                change = way * share * max_force * REACTION_TIME / MASS
                force = steer(present + change, present)
                assert abs(force) < max_force + 1e-3, "The length of the force must not exceed max_force."
                assert abs(force.unit() - way) < 1e-3, "The force must point along the desired velocity minus the present one."
                is_right = abs(abs(force) - min(share, 1) * max_force) < 1e-3
                assert is_right or share > 1, "Below the limit, the force is MASS times the change of velocity, divided by REACTION_TIME."
                assert is_right, "A force that is too large must be shortened to exactly max_force."
