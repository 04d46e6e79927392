rows = [[0] * 2] * 2
rows[0][0] = 1
a = b = [1]
a += [2]
a *= 2
print(rows, b, a is b)
a = a + [3]
print(a, b, a is not b)
shallow = rows[:]
shallow[0].append(5)
shallow[1] = None
print(rows, shallow)

def change(items, number, pair):
    items.append(number)
    number += 1
    pair += (1,)
    items = []

n, pair = 1, (0,)
change(b, n, pair)
b.append(b)
table = {}
table["self"] = table
print(b, n, pair, table)
