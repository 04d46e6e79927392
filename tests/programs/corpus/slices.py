for whole in list(range(6)), "ab한글éf", (0, 1, 2, 3, 4, 5), range(0, 12, 2):
    print(whole[-1], whole[-6], whole[:], whole[2:], whole[:-2], whole[4:2], whole[-99:99], whole[None:2])
    print(whole[::2], whole[::-1], whole[4:0:-2], whole[:2:-1], whole[99::-3], whole[:-99:-1], whole[0:-1:-1])
xs = list(range(8))
xs[1:3] = "abc"
xs[5:2] = [None]
print(xs)
xs[::3] = [7, 7, 7, 7]
del xs[::-4]
xs[:0] = xs
del xs[-2:], xs[0]
print(xs)
try:
    xs[::2] = [1]
except ValueError:
    print("sizes differ")
try:
    xs[::0]
except ValueError:
    print("no step")
