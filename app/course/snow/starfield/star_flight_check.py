def check():
    for z in (-8, -2.5, 0, 0.5):
        star = Star(z)
        x, y = star.x, star.y
        star.move()
        assert abs(star.x - x) + abs(star.y - y) < 1e-9, "A star must keep its x and y."
        assert abs(star.z - z - speed * dt) < 1e-9, "A star does not fly along z at the given speed."
        right = Vec(x, y) * (d / (d - star.z))
        assert (star.on_screen() - right).length() < 1e-9, "A star is not drawn where the camera sees it."
