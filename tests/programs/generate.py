"""Writes a random program that always ends. Usage: python3 generate.py SEED

A program grows from the templates below, in which $name stands for an expression of
that kind. Assignments cut their values down, so that numbers and containers stay small.
"""

import random
import re
import sys

PRELUDE = """\
import math
a, b, x, y, s, t = 3, -7, 0.1, -2.5, "sand and snow", "Été 모래,雪"
xs, ys, table, seen = [3, 1, 4, 1, 5], [2, -7, 0], {"a": 1, "b": 2}, {1, 2}
def note(value):
    print("note", value)
    return value
def mix(first, second=2, *rest, scale=1):
    return (first - second + sum(rest)) * scale
def gcd(m, n):
    return m if n == 0 else gcd(n, m % n)
class Box:
    count = 0
    def __init__(self, n):
        self.n = n % 100 - 50
        Box.count += 1
    def __repr__(self):
        return f"Box({self.n})"
    def __add__(self, other):
        return Box(self.n + other.n)
    def __rmul__(self, factor):
        return Box(factor * self.n)
    def __lt__(self, other):
        return self.n < other.n
    def __eq__(self, other):
        return self.n == other.n
    def size(self):
        return abs(self.n)
    @property
    def half(self):
        return self.size() / 2
class Crate(Box):
    def size(self):
        return super().size() + 1
box = Box(4)
"""


def options(text):
    return re.split(r"\s*[;\n]\s*", text.strip())


# Kinds that hold no other expression, or only such kinds.
LEAVES = {
    "int": options("a; b; a; b; 0; 1; -1; 2; 7; -13; 255; 1_000; 0x1f; box.n; len(xs)"),
    "float": options("x; y; x; y; 0.0; -0.0; 0.5; 1.5; -2.5; 0.1; 2.675; 1e-5; 1234.5678; .3; box.half"),
    "str": options("s; t; s; t; ''; 'a'; ' a b  c '; 'Snow'; '12'; 'a,b,,c'; 'città'; 'すな'; \"it's\"; 'x\\ty\\n'"),
    "bool": options("True; False; (a < b); (x >= y)"),
    "list": options("xs; ys; xs; ys; []; [0]; [2, 2, -1]; [5, 4, 3, 2, 1, 0]"),
    "dict": options("table; table; {}; {'b': 5, 'c': 0}"),
    "set": options("seen; set(); {1, 3, 5}"),
    "box": options("box; Box(a); Crate(b)"),
    "atom": options("a; b; x; s; xs; None; True; 0; 2; 1.0; ''; '3'; (); (1, 2); [1, 2]; table; range(3)"),
    "small": options("0; 1; 2; 3; 4"),
    "index": options("0; 0; 1; -1; -1; 2; -2; 5"),
    "divisor": options("2; 3; -3; 7; -2; 10; (a or 1); b"),
    "slice": options("$index:; :$index; $index:$index; ::-1; ::2; a:b:-1; $index::-2; -99:99:3; :"),
    "key": options("'a'; 'b'; 'c'; '雪'; s[:1]"),
    "part": options("'a'; ' '; ','; 'an'; 'n'; '모'; ''"),
    "compare": options("<; <=; ==; !=; >; >="),
    "operator": options("+; -; *; /; //; %; <; >=; ==; !=; in; not in; and; or"),
    "convert": options("len; abs; int; float; str; bool; list; tuple; sum; max; sorted; round"),
    "align": options("; ; <; >; ^; *^; _>"),
    "sign": options("; ; +; -"),
    "width": options("; 1; 6; 12; 08"),
    "intformat": options("; d; ,; ,d; x; X; b; o; .1f"),
    "floatformat": options("; f; .0f; .2f; ,.1f; e; .2e; g; .3g; .3; .1%"),
    "flag": options("; ; -; +; 0"),
}

BRANCHES = {
    "int": options("""
        ($int + $int); ($int - $int); $int * $divisor; ($int // $divisor); ($int % $divisor); (-$int); (~$int)
        ($int + $int * 2 - $int % 5); (($int % 9) ** $small); ($int & $int); ($int | $int); ($int ^ $int)
        (($int) << $small); (($int) >> $small); abs($int); min($int, $int); max($list, default=$int); sum($list)
        len($str); len($set); len($dict); int($float); round($float); round($int, -1); math.floor($float)
        math.ceil($float); ($bool + $int); $list[$index]; $list.count($int); $str.find($part); $str.count($part)
        $str.rfind($part); $dict.get($key, $int); $dict[$key]; ord(($str + 'z')[0]); ($int if $bool else $int)
        ($int or $int); ($int and $int); note($int); mix($int); mix($int, $int, $int, scale=$index)
        mix(second=$int, first=$int); mix(1, *$list); gcd($int, $int); (lambda n, m=$int: n - m)($int)
        sum(n % 7 for n in $list if n != $int); $box.size(); pow($int, $small, 11); int(str($int))"""),
    "float": options("""
        ($float + $float); ($float - $int); ($float * $float); ($float / $divisor); ($int / $divisor)
        ($float // $divisor); ($float % $divisor); ($int % 0.75); (-$float); abs($float); float($int)
        round($float, $index); min($float, $float); math.sqrt(abs($float)); round(math.sin($float), 6)
        round(math.atan2($float, $int), 6); float(repr($float)); sum([$float, $int, $float]); note($float)
        ($float if $bool else $float); divmod($float, $divisor)[1]; $box.half"""),
    "str": options("""
        ($str + $str); ($str * $index); $str[$slice]; $str[$index]; $str.upper(); $str.lower(); $str.title()
        $str.capitalize(); $str.strip(); $str.lstrip($part); $str.rstrip('aw '); $str.replace($part, $part)
        $part.join($str.split()); '|'.join($str.split(',')); ''.join(sorted($str)); ''.join(reversed($str))
        $str.center(9, '.'); $str.ljust(6); $str.rjust(7); str($int).zfill(5); str($any); repr($any)
        chr(97 + $int % 26); '-'.join(map(str, $list)); max($str, $str); ($str or $str); note($str)
        f'{a:$align$sign$width$intformat}'; f'{x:$align$sign$width$floatformat}'; f'{s:$align9.4}|{t!r}'
        f'{y * b:{a % 9 + 1}.{b % 4}f} {xs} {box}'; '{:$align$sign$width$floatformat}'.format($float)
        '{1}:{0:$sign$width$intformat}'.format($int, $any); ('%$flag$widthd %s' % ($int, $any))
        ('%$flag$width.$smallf' % ($float,)); ('%$flag$widthg|%.2e|%r' % ($float, $float, $str))"""),
    "bool": options("""
        ($int $compare $int); ($float $compare $int); ($int $compare $int $compare $float); ($str $compare $str)
        ($list $compare $list); ($set $compare $set); (($int, $str) $compare ($int, $str)); ($dict == $dict)
        (not $any); ($bool and $bool); ($bool or $bool and not $bool); ($int in $list); ($part in $str)
        ($key not in $dict); ($int in $set); ($int in range($index, 20, 3)); bool($any); ($box > $box)
        ($box != $box); $str.startswith($part); $str.endswith($part); $str.isdigit(); $str.isalpha()
        any(n > $int for n in $list); all(note(n) for n in $list[:3]); isinstance($any, (int, str))
        isinstance($box, Crate); ($dict.get($key) is None)"""),
    "list": options("""
        [$int, $int, $int]; ($list + $list); ($list * $index); $list[$slice]; $list.copy(); sorted($list)
        sorted($list, key=lambda n: n % 3, reverse=$bool); sorted($set); list(reversed($list))
        list(range($index, $int % 9)); list(range($int % 9, $index, -2)); [n - $int for n in $list[:5]]
        [n for n in $list[:5] if $bool or n % 2]; [n * m for n in $list[:3] for m in range(n % 3)]
        list(map(abs, $list)); list(filter(None, $list)); [n - m for n, m in zip($list, $list)]
        [i + n for i, n in enumerate($list, $index)]; list($dict.values()); [ord(c) % 50 for c in $str[:6]]
        list(divmod($int, $divisor))"""),
    "dict": options("""
        {$key: $int, $key: $int}; dict($dict); $dict.copy(); dict(zip($str[:4], $list)); dict(a=$int, z=$int)
        {k: v + $int for k, v in $dict.items() if v}; {str(n): n for n in $list[:4]}"""),
    "set": options("""
        set($list); {$int, $int}; {n % 4 for n in $list}; ($set | $set); ($set & $set); ($set - $set)
        ($set ^ $set); $set.union($list); $set.intersection($list)"""),
    "box": options("Box($int); Crate($int); ($box + $box); (($int) * $box); min($box, $box)"),
}

# What may be printed. A set may not, since its order differs.
LEAVES["any"] = options("$int; $float; $str; $bool; $list; $dict; $box; None")
BRANCHES["any"] = options("""
    $int; $int; $float; $float; $str; $str; $bool; $list; $dict; $box; ($any, $any); [$any, ($any,)]
    sorted([$box, $box, $box]); list($dict.items()); $str.split(); $str.partition(' '); ($float * 1e17)""")

STATEMENTS = options("""
    print($any); print($any, $any); print($any, $any, $any); print($any, $any, sep=$part, end='|\\n')
    print($int, $float); print($str); print(*$list); print($atom $operator $atom); print($convert($atom))
    a = $int % 1000; b = $int % 200 - 100; a, b = b, a; a += $int % 10; b //= $divisor; a = b = $int % 50
    x = $float % 1000; y = math.fmod($float, 100); x -= $float % 1; y /= 3; s = $str[:20]; t += $str[:2]
    xs = [n % 100 for n in $list[:8]]; ys = xs; ys = xs[$slice]; xs += ys[:2]; xs.append($int % 100)
    xs.insert($index, $int % 100); ys.extend(range($small)); print(xs.pop()); print(ys.pop($index))
    xs.remove($small); print(xs.index($small)); xs.sort(reverse=$bool); ys.reverse(); del xs[$index]
    xs[$index] = $int % 100; ys[$index] -= $int % 10; xs[$slice] = ys[:2]; del ys[$slice]
    xs[0], xs[-1] = xs[-1], xs[0]; a, *ys = xs; a, b = ys[:2]; table[$key] = $int % 100; table[$key] += 1
    print(table.pop($key, None)); print(table.setdefault($key, a)); table.update({$key: b}); del table[$key]
    seen.add($int % 10); seen.discard($small); seen |= {a % 5}; box = $box; box.n += $index; box += $box
    assert $bool or $bool, $str""")

CAUGHT = "ZeroDivisionError, IndexError, KeyError, ValueError, TypeError, AssertionError"
PLACEHOLDER = re.compile(r"\$(" + "|".join(sorted(LEAVES, key=len, reverse=True)) + ")")


def indent(lines):
    return ["    " + line for line in lines]


class Writer:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.functions = []

    def fill(self, template, depth=3):
        def expand(placeholder):
            kind = placeholder[1]
            grows = kind in BRANCHES and depth > 0 and self.dice.random() < 0.75
            return self.fill(self.dice.choice((BRANCHES if grows else LEAVES)[kind]), depth - 1)

        return PLACEHOLDER.sub(expand, template)

    def block(self, depth, exits):
        """A few statements. `exits` are the ways to leave that are allowed here."""
        lines = [line for _ in range(self.dice.randint(1, 3)) for line in self.statement(depth, exits)]
        if exits and self.dice.random() < 0.3:
            lines += [self.fill("if $bool:", 1), "    " + self.fill(self.dice.choice(exits), 1)]
        return indent(lines)

    def statement(self, depth, exits):
        kind = self.dice.choice(["if", "for", "while", "try", "call"] + ["simple"] * 7) if depth else "simple"
        if kind == "call" and self.functions:
            return [self.fill(f"print({self.dice.choice(self.functions)})", 1)]
        if kind in ("call", "simple"):
            return [self.fill(self.dice.choice(STATEMENTS))]

        def clause(head, chance=1.0, more_exits=()):
            if self.dice.random() >= chance:
                return []
            return [self.fill(head, 2)] + self.block(depth - 1, exits + more_exits)

        if kind == "if":
            return clause("if $bool:") + clause("elif $any:", 0.4) + clause("else:", 0.6)
        if kind == "try":
            lines = clause("try:", 1, ("raise ValueError($int)",)) + clause(f"except ({CAUGHT}):")
            return lines + clause("else:", 0.4) + clause("finally:", 0.5)
        if kind == "for":
            head = self.dice.choice(["for a in range($small):", "for b in ys[:4]:", "for b, s in enumerate($str[:3]):"])
            return clause(head, 1, ("break", "continue")) + clause("else:", 0.3)
        head, *body = clause(f"while turns{depth} < 3 and $bool:", 1, ("break", "continue"))
        return [f"turns{depth} = 0", head, f"    turns{depth} += 1"] + body + clause("else:", 0.3)

    def function(self, name):
        """A function with a closure. Its parameters hide two of the globals."""
        lines = ["global b, y, s, t, xs, ys, seen, box", "def inner():", "    nonlocal a"]
        lines += [self.fill("    a = $int % 100", 2)]
        body = self.block(2, ("return $any", "return"))
        return [f"def {name}(a, x={self.fill('$float', 0)}):"] + indent(lines) + body + ["    inner()", "    return a, x"]

    def program(self):
        lines = [line for name in "fg" for line in self.function(name)]
        self.functions = ["f($int % 100)", "g($int % 100, x=y)", "f(x=0.25, a=b)", "g(a, x)"]
        for _ in range(80):
            statement = self.statement(2, ())
            if self.dice.random() < 0.993:  # The rest may end the program.
                statement = ["try:"] + indent(statement)
                statement += [f"except ({CAUGHT}) as error:", "    print(type(error).__name__)"]
            lines += statement
            if self.dice.random() < 0.3:
                lines.append("print(a, b, x, y, s, t, xs, ys, table, sorted(seen), box, Box.count)")
        return PRELUDE + "\n".join(lines) + "\n"


def generate(seed):
    return Writer(seed).program()


if __name__ == "__main__":
    print(generate(int(sys.argv[1])), end="")
