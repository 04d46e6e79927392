mass = 0
print("before")
forces = [
    1 / 2,
    3 / mass,
    4 / 5,
]
