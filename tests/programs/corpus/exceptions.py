class TooPoor(ValueError):
    def __init__(self, missing):
        super().__init__(f"{missing} missing")
        self.missing = missing

class Closed(Exception):
    pass

for problem in TooPoor(5), Closed("today"), Closed, KeyError("k"), ZeroDivisionError(), RuntimeError(1, "two"):
    try:
        raise problem
    except ValueError as error:
        print("value", error, error.missing)
    except ArithmeticError:
        print("arithmetic")
    except Exception as error:
        print(error, repr(error), error.args, isinstance(error, Closed))
try:
    print(error)
except NameError:
    print("the name is gone")
try:
    try:
        assert 1 > 2, "wrong way round"
    except AssertionError:
        try:
            raise Closed("inner") from None
        except:
            pass
        raise
except AssertionError as error:
    print(error)
