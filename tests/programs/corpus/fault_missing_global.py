score = 0

def step():
    print("stepping", end="")
    score += 1

step()
