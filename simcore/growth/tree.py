"""Growing by rules
A word is rewritten in every step, and a turtle draws what it says."""
from passo import *
import math

figure = choice("koch", "fern", "tree", label="Figure",
    captions=["Koch's curve", "Fern", "Tree"],
    help="Each has a first word and a rule of its own.")
generations = slider(5, 1, 6, whole=True, label="Generations",
    help="The word stops growing after so many steps.")
bend = slider(0, -20, 25, unit="°", label="Extra angle",
    help="It is added to every turn of the turtle.")
preset("Fern", figure="fern")
preset("Tree", figure="tree", generations=6)
preset("Almost a surface", bend=25, generations=6)

length = quantity(1, label="Length", plot=True)
segments = quantity(1, label="Segments")
generation = quantity(0, label="Generation")
steps_per_second = 1

# F is a stem and X a bud. + and - turn, and < and * shorten the stride.
# [ remembers the turtle, and ] brings it back.
SYSTEMS = {
    "koch": ("F", {"F": "F+F--F+F"}, 60),
    "fern": ("X", {"X": "F[+*X][-*X]<F[+*X][-*X]<X"}, 55),
    "tree": ("X", {"X": "F[+<<X]<[-<X]+[-<<<X]"}, 26),
}
word, rules, angle = SYSTEMS[figure]


def rewrite(word):
    # All letters are replaced at once. One without a rule stays.
    return "".join(rules.get(letter, letter) for letter in word)


def walk(word):
    turn = math.radians(angle + bend)
    here = Vec(0, 0)
    stride = Vec(1, 0) if figure == "koch" else Vec(0, 1)
    lines, remembered = [], []
    for letter in word:
        if letter in "FX":
            lines.append((here, here + stride, letter))
            here += stride
        elif letter in "+-":
            stride = stride.rotated(turn if letter == "+" else -turn)
        elif letter in "<*":
            stride *= 0.85 if letter == "<" else 0.36
        elif letter == "[":
            remembered.append((here, stride))
        elif letter == "]":
            here, stride = remembered.pop()
    # Shrink it, so that its furthest point is 1 away from the start.
    size = max(abs(end) for start, end, letter in lines)
    return [(a / size, b / size, letter) for a, b, letter in lines]


def step():
    global word, generation
    if generation < generations:
        word = rewrite(word)
        generation += 1
    on_change()


def on_change():
    global segments, length
    lines = walk(word)
    segments = len(lines)
    length = sum(abs(end - start) for start, end, letter in lines)


def draw():
    lines = walk(word)
    if figure == "koch":
        view(-0.05, -0.15, 1.05, 0.55, axes=False)
        curve([(0, 0)] + [end for start, end, letter in lines], width=2.5)
        middle, dial = Vec(0.5, -0.08), Vec(0, 0.4)
    else:
        view(-0.75, -0.15, 0.75, 1.05, axes=False)
        ground(0)
        for start, end, letter in lines:
            is_wood = figure == "tree" and letter == "F"
            line(start, end, "brown" if is_wood else "green",
                 width=1.5 + 35 * abs(end - start))
        middle, dial = Vec(0, -0.08), Vec(-0.7, 0.85)
    background("sky")
    text(middle, "Generation {}", value=generation)
    # A dial shows the turtle's turn, and sets it.
    arm = lambda bend: dial + Vec(0.13, 0).rotated(math.radians(angle + bend))
    curve([dial + Vec(0.13, 0), dial, arm(bend)], "orange", width=3)
    handle("bend", arm)
