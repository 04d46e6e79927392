def check():
    flake = Flake(0.5)
    try:
        born_with = flake.vz
    except AttributeError:
        assert False, "A new flake has no vz yet."
    assert abs(born_with - drift) < 1e-9, "A new flake's vz is not the drift."
    for vz in (born_with, 0.37):
        flake.vz = vz
        x, y, z = flake.x, flake.y, flake.z
        flake.move()
        assert abs(flake.y - y + speed * dt) + abs(flake.x - x) < 1e-9, "The flake no longer falls as before."
        assert abs(flake.z - z - vz * dt) < 1e-9, "In a step, z does not change as the flake's own vz says."
