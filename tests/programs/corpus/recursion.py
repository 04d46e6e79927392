memo = {}

def fibonacci(n):
    if n not in memo:
        memo[n] = n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)
    return memo[n]

def hanoi(n, source="A", target="C", spare="B"):
    if n == 0:
        return []
    return hanoi(n - 1, source, spare, target) + [source + target] + hanoi(n - 1, spare, target, source)

def flatten(item):
    return [leaf for part in item for leaf in flatten(part)] if isinstance(item, list) else [item]

def even(n): return n == 0 or odd(n - 1)
def odd(n): return n != 0 and even(n - 1)

print(fibonacci(90), *hanoi(3), flatten([1, [2, [], [3, ["ab"]]]]), even(150))
