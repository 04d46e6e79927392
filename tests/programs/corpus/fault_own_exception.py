class GameOver(Exception):
    pass

for lives in 2, 1, 0:
    print(lives)
    if not lives:
        raise GameOver("no lives left")
