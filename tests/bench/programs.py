"""Times a step of each twin in Passo, and under the CPython that runs this script.

Usage: python3 -B programs.py PASSO

Both sides time the same steps, in processor time, and the best of three tries counts. Passo's
time is the difference between a long and a short `passo run`, so that starting up cancels. It
includes all that the command does in a step.

CPython gets Vec and Grid from passo.py. There they are classes written in Python, which slows
CPython down, whereas Passo has them built in. So the ratios compare the two ways to run these
files, and overstate how much faster the interpreter itself is. Only waves_pulses uses neither.
"""

import json
import platform
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[2] / "app" / "programs"
sys.path.insert(0, str(PROGRAMS))
import passo

TRIES = 3

# For each chapter: the steps before the clock starts, the steps that are timed, and the settings.
# Snow waits until every flake has been born.
PLANS = {
    "bodies": (10, 100_000, {}),
    "forces": (10, 100, {"count": 2000}),
    "sand": (10, 150, {}),
    "snow": (420, 600, {}),
    "waves": (10, 3000, {}),
}


def seconds_of(command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def in_passo(binary, path, skipped, steps, settings):
    command = [binary, "run", path, *(word for name, value in settings.items()
                                      for word in ("--set", f"{name}={value}"))]
    short, long = (min(seconds_of([*command, "--steps", str(count)]) for _ in range(TRIES))
                   for count in (skipped, skipped + steps))
    return (long - short) / steps


def in_cpython(binary, path, skipped, steps, settings):
    described = json.loads(subprocess.check_output([binary, "describe", path, "--json"]))
    labels = {each["name"]: each["label"] for each in described["parameters"]}
    passo.settings = {labels[name]: value for name, value in settings.items()}

    def once():
        names = {}
        exec(compile(path.read_text(encoding="utf-8"), path, "exec"), names)
        step = names["step"]
        for _ in range(skipped):
            step()
        start = time.process_time()
        for _ in range(steps):
            step()
        return time.process_time() - start

    return min(once() for _ in range(TRIES)) / steps


def main(binary):
    print(f"Microseconds a step, beside CPython {platform.python_version()}")
    print(f"{'Twin':<30}{'Passo':>10}{'CPython':>10}{'Ratio':>8}")
    ratios = []
    for path in sorted(PROGRAMS.glob("twins/*.py")):
        skipped, steps, settings = PLANS[path.stem.split("_")[0]]
        ours = in_passo(binary, path, skipped, steps, settings)
        theirs = in_cpython(binary, path, skipped, steps, settings)
        ratios.append(theirs / ours)
        name = " ".join([path.stem, *(f"{name}={value}" for name, value in settings.items())])
        print(f"{name:<30}{ours * 1e6:>10.1f}{theirs * 1e6:>10.1f}{ratios[-1]:>8.2f}", flush=True)
    print(f"{'Geometric mean':<50}{statistics.geometric_mean(ratios):>8.2f}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
