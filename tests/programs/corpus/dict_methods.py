stock = {"sand": 3, "snow": 0, "sand": 4}
keys = stock.keys()
stock["ice"] = 1
del stock["sand"]
stock["sand"] = 2
stock["snow"] += 5
print(stock, keys, stock.values(), stock.items(), len(keys), "ice" in keys, list(reversed(stock)))
print(stock.get("fire"), stock.get("fire", 0), stock.setdefault("ice", 9), stock.setdefault("mud", []))
print(stock.pop("ice"), stock.pop("ice", None), stock.popitem(), stock.update({"a": 1}, b=2), stock.copy())
print(dict(x=1), dict([(1, 2)]), dict.fromkeys("ab", 0), {1: 2, 3: 4} == {3: 4, 1: 2}, max(stock, key=stock.get))
print({1: "int", 1.0: "float", True: "bool", (1, 2): None, None: 0}, {**stock, "a": 7}, stock | {"z": 0})
for attempt in lambda: stock["fire"], lambda: stock.pop(3), lambda: {[1]: 2}, {}.popitem:
    try:
        attempt()
    except (KeyError, TypeError) as error:
        print(type(error).__name__)
try:
    for name in stock:
        stock[name + "!"] = 0
except RuntimeError:
    print("changed while looping")
print(stock.clear(), stock, keys)
