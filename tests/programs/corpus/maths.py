import math
import math as m
from math import *

print(math.pi, m.e, tau, inf, -inf, nan, sqrt(2), sqrt(16), fabs(-3))
for x in -2.5, -0.5, 0, 0.5, 3:
    print(floor(x), ceil(x), trunc(x), copysign(2, x), fmod(x, 2))
    print([round(f(x), 9) for f in (sin, cos, tan, atan, exp, tanh, degrees, radians)])
for value in asin(0.5), acos(-1), atan2(-1, -1), log(10), log(8, 2), log2(10), log10(1000), hypot(3, 4), pow(2, 0.5):
    print(round(value, 9))
print(["%.12e" % asinh(x) for x in (0, -1e-20, 1e-9, 0.003, -0.7, 25, 1e9, -1e300, inf, nan)])
print(isnan(nan), isinf(-inf), isfinite(1), isclose(0.1 + 0.2, 0.3), gcd(12, -18), factorial(10))
for function, argument in (sqrt, -1), (log, 0), (acos, 2), (exp, 1000), (floor, inf), (sin, "1"):
    try:
        print(function(argument))
    except (ValueError, OverflowError, TypeError) as error:
        print(type(error).__name__)
