for i in range(3):
        print(i)
    print("between two levels")
