def check():
    for stretch in 1.5, 4, 1, 0.6:
        for way in Vec(1, 0), Vec(0, -1), Vec(-0.6, 0.8):
            a = Vec(0.3, 1.2)
            b = a + way * rest * stretch
            ends = fix_link(a, b)
            assert isinstance(ends, (tuple, list)) and len(ends) == 2, "Return both ends: first the new a, then the new b."
            p, q = ends
            assert isinstance(p, Vec) and isinstance(q, Vec), "Return both ends: first the new a, then the new b."
            is_right = abs(abs(q - p) - rest) < 1e-4
            assert is_right or stretch < 1, "After the correction, the ends must be exactly rest apart."
            assert is_right, "A link that is too short must be pushed apart."
            assert abs(p + q - a - b) < 1e-4, "Both ends must move equally far, so that the middle of the link stays in place."
            assert abs(q - p - way * rest) < 1e-4, "The link must keep its direction from a to b."
