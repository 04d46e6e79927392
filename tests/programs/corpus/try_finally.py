def attempt(n):
    try:
        result = 6 // n
    except ZeroDivisionError:
        return "except"
    else:
        return result
    finally:
        result = "changed"
        print("finally", n)

def overrides():
    try:
        raise ValueError
    finally:
        return "swallowed"

def loop():
    for i in range(5):
        try:
            try:
                if i == 0:
                    continue
                if i == 1:
                    return "cancelled"
                break
            finally:
                print("inner", i)
                if i == 1:
                    continue
        finally:
            print("outer", i)
    return i

print(attempt(2), attempt(0), overrides(), loop())
try:
    try:
        pass
    except KeyError:
        print("not for else")
    else:
        {}[0]
    finally:
        print("on the way out")
except LookupError:
    print("caught outside")
