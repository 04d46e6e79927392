"""Holds the twins to the classic scenarios, and Passo's own names to passo.py under CPython.

Usage: python3 -B twins.py PASSO [unittest's options]
"""

import contextlib
import functools
import io
import json
import math
import re
import runpy
import statistics
import subprocess
import sys
import tempfile
import tomllib
import unittest
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[2] / "app" / "programs"
sys.path.insert(0, str(PROGRAMS))
import passo

BUILT_IN = sorted(PROGRAMS.parents[1].glob("simcore/*/*.py"))

FORCES = ["forces/mass", "forces/gravity", "forces/friction"]
BODIES = ["bodies/uniform", "bodies/accelerated", "bodies/strategies"]
SAND = ["sand/fall", "sand/scatter", "sand/pile"]
SNOW = ["snow/fall", "snow/drift", "snow/starfield"]
PULSES = "waves/pulses"
CLASSIC = [*FORCES, *BODIES, *SAND, *SNOW, PULSES]

# A program draws its random numbers in another order than a scenario does.
EQUAL_MASSES = {"mass_min": 7.3, "mass_max": 7.3}


def twin(scenario):
    return PROGRAMS / "twins" / (scenario.replace("/", "_") + ".py")


def command(*arguments):
    done = subprocess.run([PASSO, *map(str, arguments), "--lang", "en"], capture_output=True,
                          encoding="utf-8", check=False)
    if done.returncode != 0:
        raise AssertionError(f"{arguments} exited with {done.returncode}: {done.stderr}")
    return done.stdout


def options(steps, settings, edits=(), seed=1):
    return ["--steps", steps, "--seed", seed,
            *(word for name, value in settings.items() for word in ("--set", f"{name}={value}")),
            *(word for edit in edits for word in ("--at", edit))]


def run(what, steps, settings, seed=1):
    return json.loads(command("run", what, *options(steps, settings, seed=seed), "--json",
                              "--state"))


def history(what, steps, settings, edits=()):
    """Each quantity's values, from step 1 on. None stands for no value."""
    names, *rows = [line.split(",") for line in
                    command("run", what, *options(steps, settings, edits), "--csv", "-").split()]
    return {name: [float(row[i]) if row[i] else None for row in rows[1:]]
            for i, name in enumerate(names)}


@functools.cache
def describe(what):
    return json.loads(command("describe", what, "--json"))


@contextlib.contextmanager
def program(source):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "program.py"
        path.write_text(source, encoding="utf-8")
        yield path


class Declarations(unittest.TestCase):
    def test_each_classic_scenario_has_a_twin(self):
        self.assertCountEqual(PROGRAMS.glob("twins/*"), map(twin, CLASSIC))

    def test_parameters_and_quantities_are_the_scenarios(self):
        for scenario in CLASSIC:
            built_in, ours = describe(scenario), describe(twin(scenario))
            parameters = {each["name"]: each for each in ours["parameters"]}
            with self.subTest(scenario):
                self.assertEqual(ours["title"], built_in["title"])
                self.assertLessEqual({each["name"] for each in built_in["quantities"]},
                                     {each["name"] for each in ours["quantities"]})
            for expected in built_in["parameters"]:
                with self.subTest(scenario, parameter=expected["name"]):
                    found = parameters[expected["name"]]
                    self.assertEqual(found["default"], expected["default"])
                    self.assertEqual(found["type"], expected["type"])
                    self.assertCountEqual(found["choices"], expected["choices"])
                    # The snow's set-up reads the lifetime, so in a program it can't be live.
                    if found["name"] != "lifetime":
                        self.assertEqual(found["live"], expected["live"])

    def test_drawing_has_no_fault(self):
        for path in sorted(PROGRAMS.glob("*/*.py")):
            with self.subTest(path.name), tempfile.TemporaryDirectory() as folder:
                command("render", path, "--steps", 3, "--out", Path(folder) / "picture.svg")


class SameNumbers(unittest.TestCase):
    def check(self, scenario, settings, edits=(), steps=600, path=None):
        with self.subTest(scenario, settings=settings, edits=edits):
            expected = history(scenario, steps, settings, edits)
            found = history(path or twin(scenario), steps, settings, edits)
            # A scenario measures anew after an edit, and a program only in its next step.
            edited = {int(edit.split(":")[0]) for edit in edits}
            for name, values in expected.items():
                self.assertEqual(len(values), steps)
                for step, pair in enumerate(zip(found[name], values, strict=True), 1):
                    if step not in edited:
                        self.assertEqual(*pair, f"{name} at step {step}")

    def test_movers(self):
        for scenario in FORCES:
            self.check(scenario, EQUAL_MASSES)
            self.check(scenario, {**EQUAL_MASSES, "count": 3, "wind": 0.43, "gravity": 0.77},
                       ["200:wind=-0.31", "400:gravity=0"])
        self.check("forces/friction", {**EQUAL_MASSES, "friction": 0.13, "wind": 0.4},
                   ["200:friction_law=linear", "400:friction_law=quadratic"])
        self.check("forces/friction", {**EQUAL_MASSES, "wind": 0, "gravity": 0}, steps=3)

    def test_movers_that_are_given_the_scenarios_masses(self):
        for scenario in FORCES:
            masses = [body["mass"] for body in run(scenario, 0, {})["state"]["bodies"]]
            source = twin(scenario).read_text(encoding="utf-8")
            with program(f"{source}\nmovers = [Mover(mass) for mass in {masses}]\n") as path:
                self.check(scenario, {}, steps=1500, path=path)

    def test_balls(self):
        start = {"x0": 311.7, "y0": 233.1, "vx0": -17.3, "vy0": 9.1, "acceleration": 0.37,
                 "damping": 0.003, "speed_limit": 11.3}
        motions = ["uniform", "accelerated", "damped"]
        for turn, scenario in enumerate(BODIES):
            self.check(scenario, {})
            self.check(scenario, {"x0": 33.3, "vx0": 7.7},
                       ["50:wall=sticky", "150:wall=wrap", "160:motion=accelerated",
                        "300:acceleration=-0.7", "400:wall=bounce", "500:motion=damped"])
            # Over the three twins, each law of motion meets each wall response.
            for i, wall in enumerate(["bounce", "sticky", "wrap"]):
                self.check(scenario, {**start, "motion": motions[i - turn], "wall": wall}, steps=200)
        self.check("bodies/strategies", {**start, "x0": 70.1},
                   ["100:motion_3=accelerated", "150:wall_3=wrap", "200:wall_2=bounce",
                    "300:motion_2=damped"])

    def test_pulses(self):
        self.check(PULSES, {})
        self.check(PULSES, {"position_1": 0.37, "speed_1": -1.9, "speed_2": 0.7, "dt": 0.013},
                   ["100:wavelength_1=1.9", "200:height_2=0.93", "300:cells=33"])

    def test_sand_that_leaves_nothing_to_chance(self):
        for scan in ["bottom_up", "alternating", "top_down"]:
            self.check("sand/fall", {"width": 21, "height": 15, "fill": 0, "pour": 4, "scan": scan},
                       ["10:pour=0", "20:pour=7"], steps=60)


class SameStatistics(unittest.TestCase):
    def check_means(self, name, found, expected):
        """The means may differ by 4.5 standard errors.

        For two samples of 8 from one normal distribution, that fails once in 2,000 times, and
        for larger ones less often. The seeds are fixed, so a pass stays a pass.
        """
        error = math.sqrt(sum(statistics.variance(each) / len(each) for each in (found, expected)))
        self.assertAlmostEqual(statistics.fmean(found), statistics.fmean(expected),
                               delta=4.5 * error + 1e-12, msg=name)

    def test_sand(self):
        def measure(result, rows):
            grains = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row)
                      if cell in (1, "s")]
            return {**result["quantities"],
                    "mean row": statistics.fmean(y for x, y in grains),
                    "spread": statistics.pstdev(x for x, y in grains)}

        cases = [("sand/fall", 15, {}), ("sand/scatter", 80, {}), ("sand/pile", 120, {}),
                 ("sand/pile", 120, {"scan": "alternating", "fill": 0, "pour": 3})]
        for scenario, steps, changes in cases:
            settings = {"width": 60, "height": 40, **changes}
            expected, found = [], []
            for seed in range(1, 9):
                result = run(scenario, steps, settings, seed)
                expected.append(measure(result, result["state"]["rows"]))
                result = run(twin(scenario), steps, settings, seed)
                found.append(measure(result, result["state"]["grid"]))
            for name in expected[0]:
                with self.subTest(scenario, settings=changes):
                    self.check_means(name, [each[name] for each in found],
                                     [each[name] for each in expected])

    def test_snow(self):
        # The flakes are independent, so one run is a sample of 2,000.
        changed = {"lifetime": 1.5, "speed": 1.7, "drift": 2, "sway": 0.6, "dt": 0.05}
        cases = [*((scenario, 100, {}) for scenario in SNOW),
                 *((scenario, 45, changed) for scenario in SNOW)]
        for scenario, steps, settings in cases:
            with self.subTest(scenario, settings=settings):
                expected = run(scenario, steps, settings)["state"]["flakes"]
                result = run(twin(scenario), steps, settings)
                found = result["state"]["stars" if scenario == "snow/starfield" else "flakes"]
                self.assertEqual(result["quantities"]["visible"],
                                 sum(each["visible"] for each in found))
                for name in ["visible", "life"]:
                    self.check_means(name, [float(each[name]) for each in found],
                                     [float(each[name]) for each in expected])
                for i, name in enumerate(["x", "y", "z", "vx", "vy", "vz"]):
                    ours = [(each["position"] + each["velocity"])[i]
                            for each in found if each["visible"]]
                    theirs = [each[name] for each in expected if each["visible"]]
                    self.check_means(name, ours, theirs)
                    self.check_means(name + "²", [x * x for x in ours], [x * x for x in theirs])


def as_state(value):
    """A value as `--state` writes it."""
    if isinstance(value, passo.Vec):
        return [value.x, value.y, value.z]
    if isinstance(value, passo.Grid):
        return [[value[x, y] for x in range(value.width)] for y in range(value.height)]
    if isinstance(value, (list, tuple, set)):
        return [as_state(each) for each in value]
    if isinstance(value, dict):
        return {key: as_state(each) for key, each in value.items()}
    return as_state(vars(value)) if hasattr(value, "__dict__") else value


def under_cpython(path, steps, settings):
    """The program's globals after so many steps."""
    labels = {each["name"]: each["label"] for each in describe(path)["parameters"]}
    passo.settings = {labels[name]: value for name, value in settings.items()}
    names = {}
    exec(compile(path.read_text(encoding="utf-8"), path, "exec"), names)
    for _ in range(steps):
        names["step"]()
    names["draw"]()
    return names


# Each is printed by both, or else the type of its error is.
EXPRESSIONS = """
Vec(1, 2); Vec(1, 2, 3); Vec(0.1, -0.0, z=1e22); Vec(True, 2).x; Vec(1); Vec("1", 2)
Vec(1, 2, None); Vec(x=1, y=2); Vec(1, 2, 3, 4); [u, v]; str(u); f"{u}"; u.w
u + v; u - v; -u; +u; u * 3; 0.1 * u; u / 7; u / 0; u / 0.0; 1 / u; u * v; u + 1; u * "a"
u // 2; u ** 2; abs(u); u < v; u == v; u == u * 1; u != v; u == (0.1, -2.5, 3); bool(Vec(0, 0))
u[0]; len(u); list(u); {u: 1}[u * 1]; sum([u, v], Vec(0, 0)); sum([u, v]); isinstance(u, Vec)
u.length(); u.unit(); Vec(0, 0).unit(); u.limit(1); u.limit(9); u.limit(0); u.limit(-1)
u.limit("a"); u.dot(v); u.dot(1); u.cross(v); u.cross((1, 2)); u.rotated(0); u.rotated("a")
round(u.rotated(1).x, 12); round(u.rotated(-2).y, 12); u.rotated(1).z; move(u)
g; g.width; g.height; Grid(0, 1); Grid(1, -1); Grid(1.0, 1); Grid(1); Grid(True, 2); resize(g)
g[0, 0]; g[3, 0]; g[0, 2]; g[-1, 0]; g[0.0, 0]; g[9.5, 0]; g[True, 1]; g[0]; g[0, 0, 0]; g[[0, 0]]
put(2, 1, 255); put(1, 0, True); put(0, 0, 256); put(0, 0, -1); put(0, 0, 1.0); put(3, 0, 1)
g.count(0); g.count(255); g.count(256); g.count(-1); g.count(1.0); len(g); list(g); {g: 1}; bool(g)
g.inside(2, 1); g.inside(3, 1); g.inside(2.9, 1.9); g.inside(-0.1, 0); g.inside(-1, "a")
g.copy() == g; g.copy() is g; g.copy()[2, 1]; g == Grid(3, 2); Grid(2, 3) == Grid(3, 2); g == 1
noise(0); noise(0.3); noise(-7.25, 1e6); noise(0.1, 0.2, 0.3); noise(1.5, z=-2.5); noise(1, y=0.5)
noise(1e15); noise(float("nan")); noise("a"); [noise(i * 0.37, -i / 9, i) for i in range(50)]
k; n; on; kind
"""
PRELUDE = """from passo import *
k = slider(2, 0, 5)
n = slider(2, 0, 5, whole=True)
on = switch(True)
kind = choice("b", "a")
u, v, g = Vec(0.1, -2.5, 3), Vec(7, 0.3), Grid(3, 2)
def move(vec): vec.x = 1
def resize(grid): grid.width = 1
def put(x, y, value):
    g[x, y] = value
    return g[x, y]
def show(text, compute):
    try:
        print(text, compute())
""" + "".join(f"    except {error}:\n        print(text, '{error}')\n" for error in
              ["TypeError", "ValueError", "IndexError", "AttributeError", "ZeroDivisionError"])


class UnderCPython(unittest.TestCase):
    def tearDown(self):
        passo.settings = {}
        passo.seed = 1

    def test_programs_without_chance_reach_the_same_state(self):
        templates = PROGRAMS / "templates"
        cases = [*((twin(scenario), 400, EQUAL_MASSES) for scenario in FORCES),
                 *((twin(scenario), 400, {"vx0": 7.3, "vy0": -4.1}) for scenario in BODIES),
                 (twin(PULSES), 250, {}),
                 (twin("sand/fall"), 30, {"width": 30, "height": 20, "fill": 0, "pour": 3}),
                 (templates / "1_empty.py", 1, {}),
                 (templates / "2_spring.py", 400, {"k": 4}),
                 (templates / "4_grid.py", 50, {})]
        for path, steps, settings in cases:
            names = under_cpython(path, steps, settings)
            for name, found in run(path, steps, settings)["state"].items():
                with self.subTest(path.name, variable=name):
                    if name == "peak":  # The two cosines may differ in the last digit.
                        self.assertAlmostEqual(found, names[name], delta=1e-15)
                    elif isinstance(names[name], set):
                        self.assertCountEqual(found, as_state(names[name]))
                    else:
                        self.assertEqual(found, as_state(names[name]))

    def test_built_in_programs_without_chance_give_the_same_quantities(self):
        for path in BUILT_IN:
            if "import random" in path.read_text(encoding="utf-8"):
                continue
            names = under_cpython(path, 120, {})
            scenario = f"{path.parent.name}/{path.stem}"
            for name, found in run(scenario, 120, {})["quantities"].items():
                with self.subTest(scenario, quantity=name):
                    self.assertAlmostEqual(found, names[name], delta=1e-9)

    def test_every_program_runs(self):
        for path in sorted(PROGRAMS.glob("*/*.py")) + BUILT_IN:
            with self.subTest(path.name):
                names = under_cpython(path, 3, {})
                for handler in {"on_press", "on_drag"} & names.keys():
                    names[handler](0.5, 0.5)
                    names[handler](-3.0, 1000.0)

    def test_vec_grid_and_noise(self):
        source = PRELUDE + "".join(f"show({each!r}, lambda: {each})\n"
                                   for each in re.split(r"; |\n", EXPRESSIONS.strip()))
        for passo.seed in [1, 12345]:
            with program(source) as path, contextlib.redirect_stdout(io.StringIO()) as output:
                runpy.run_path(str(path))
                found = command("run", path, "--seed", passo.seed).splitlines()
            for i, expected in enumerate(output.getvalue().splitlines()):
                with self.subTest(seed=passo.seed, line=i):
                    self.assertEqual(found[i], expected)

    def test_passo_has_all_the_names(self):
        with program(f"from passo import {', '.join(passo.__all__)}\n") as path:
            command("run", path)


class Words(unittest.TestCase):
    # What the window translates: see wordsPattern in ui/course/reading/examples.cpp.
    PATTERN = re.compile(r'(?:^|\s)# (.+)$|^ *"""([^"\n]+)|^([^"\n]+)(?="""$)'
                         r'|\b(?:label|help)="([^"\n]+)|"([A-Z][a-z ][^"\n]*)(?=")', re.M)

    def setUp(self):
        self.words = tomllib.loads((PROGRAMS / "words.toml").read_text(encoding="utf-8"))

    def test_every_text_has_an_entry_and_every_entry_is_used(self):
        used = {match[match.lastindex] for path in [*PROGRAMS.glob("*/*.py"), *BUILT_IN]
                for match in self.PATTERN.finditer(path.read_text(encoding="utf-8"))}
        self.assertEqual(used, set(self.words))

    def test_translations_fit_into_source_code(self):
        japanese = "[\u3040-\u30ff\u4e00-\u9fff]"
        for english, translations in self.words.items():
            with self.subTest(english):
                self.assertCountEqual(translations, ["it", "de", "ko", "ja"])
                for text in translations.values():
                    self.assertRegex(text, r'\A[^"\\\n]+\Z')
                self.assertNotRegex(translations["ja"],
                                    f"{japanese} [0-9A-Za-z]|[0-9A-Za-z] {japanese}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    PASSO = sys.argv.pop(1)
    unittest.main()
