for attempt in (lambda: 1 / 0, lambda: 1.0 / 0, lambda: 1 // 0, lambda: [][0], lambda: ""[0], lambda: {}["key"],
                lambda: int("abc"), lambda: float("x"), lambda: "a" + 1, lambda: 1 + "a", lambda: 1 < "a",
                lambda: len(5), lambda: missing, lambda: None.x, lambda: [].pop(), lambda: [].remove(1)):
    try:
        attempt()
    except Exception as error:
        print("Sorry:", error)
