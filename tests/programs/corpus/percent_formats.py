print("%d|%5d|%-5d|%05d|%+d|% d|%i|%.3d" % (1, 2, 3, -4, 5, 6, 7, 8))
print("%f|%.2f|%8.3f|%-8.1f|%08.2f|%e|%.1E|%g|%g" % (1, 2.675, -3.5, 4, -5.5, 1234.5, 0.00012, 1e-5, 100.0))
print("%s|%r|%6s|%-6s|%.2s|%c%c|100%%" % ("a", "a", "ab", "ab", "abc", 65, "b"))
print("%x %X %o %#x %x" % (255, 255, 8, 255, -255), "%d %d" % (-3.9, True))
print("%s" % [1, 2], "%s" % ((1, 2),), "%s" % None, "%(n)d %(who)s" % {"who": "Bo", "n": 2})
for pattern, values in ("%d", "a"), ("%d %d", (1,)), ("%d", (1, 2)), ("%", ()), ("%y", 1):
    try:
        print(pattern % values)
    except (TypeError, ValueError) as error:
        print(type(error).__name__)
