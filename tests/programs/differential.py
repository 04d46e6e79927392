"""Compares Passo's Python with CPython, on the corpus and on random programs.

Usage: python3 -B differential.py RUN_PYTHON [FILE...]

With files, only those are compared. PASSO_SEED is the seed of the first random
program, and PASSO_RUNS is their number.

`RUN_PYTHON FILE` prints the program's output. On a fault it prints
`FILE:LINE:COLUMN: ExceptionType: message` on standard error, and exits with 2 for
a fault in the text or 3 for one while running. A refusal has the type `Refused`.
"""

import contextlib
import io
import itertools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import traceback
import warnings
from pathlib import Path
from typing import NamedTuple

from generate import generate

IN_TEXT = 2
WHILE_RUNNING = 3
MOST_REFUSED = 0.05
MOST_SHOWN = 10


class Result(NamedTuple):
    output: bytes
    status: int = 0
    exception: str = ""
    line: int = 0  # Only of a fault while running.
    message: str = ""

    def ending(self):
        return self.status, self.exception, self.line


def run_cpython(path):
    """Runs in this process, which is sound while no program changes a module."""
    try:
        code = compile(path.read_bytes(), str(path), "exec")
    except SyntaxError as error:
        return Result(b"", IN_TEXT, type(error).__name__, 0, str(error))
    output = io.StringIO()
    try:
        with contextlib.redirect_stdout(output):
            exec(code, {"__name__": "__main__"})
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = [frame.lineno for frame in frames if frame.filename == str(path)][-1]
        return Result(output.getvalue().encode(), WHILE_RUNNING, type(error).__name__, line, str(error))
    return Result(output.getvalue().encode())


def run_passo(run_python, path):
    try:
        done = subprocess.run([run_python, path], capture_output=True, timeout=60)
    except subprocess.TimeoutExpired:
        return Result(b"", -1, message="did not end")
    message = done.stderr.decode(errors="replace").strip()
    fault = re.match(re.escape(str(path)) + r":(\d+):\d+: (\w+)", message)
    if not fault:
        return Result(done.stdout, done.returncode, message=message)
    line = int(fault[1]) if done.returncode == WHILE_RUNNING else 0
    return Result(done.stdout, done.returncode, fault[2], line, message)


def difference(expected, got):
    """Describes the first line that differs and both endings; empty if the results agree."""
    if expected.output == got.output and expected.ending() == got.ending():
        return ""
    report = []
    lines = (result.output.decode(errors="backslashreplace").splitlines(True) for result in (expected, got))
    for number, (theirs, ours) in enumerate(itertools.zip_longest(*lines), 1):
        if theirs != ours:
            report = [f"line {number} of the output", f"  CPython: {theirs!r}", f"  Passo:   {ours!r}"]
            break
    for name, result in ("CPython", expected), ("Passo", got):
        fault = f", {result.exception} at line {result.line}" if result.line else f" {result.exception}"
        report.append(f"{name} exits with {result.status}{fault} {result.message}".rstrip())
    return "\n  ".join(report)


def is_refusal(expected, got):
    """Whether Passo stopped at one of its limits, and was right until then."""
    return (
        got.status in (IN_TEXT, WHILE_RUNNING)
        and got.exception in ("Refused", "OverflowError")
        and expected.output.startswith(got.output)
    )


def main(run_python, *files):
    warnings.simplefilter("ignore")
    seed = int(os.environ.get("PASSO_SEED", 1))
    runs = 0 if files else int(os.environ.get("PASSO_RUNS", 300))
    corpus = [Path(file) for file in files] or sorted(Path(__file__).with_name("corpus").glob("*.py"))
    folder = Path(tempfile.mkdtemp(prefix="passo-differential-"))
    generated = [folder / f"seed_{seed + run}.py" for run in range(runs)]
    for run, path in enumerate(generated):
        path.write_text(generate(seed + run), encoding="utf-8")

    failures, refusals = [], []
    for path in corpus + generated:
        expected, got = run_cpython(path), run_passo(run_python, path)
        report = difference(expected, got)
        if report and path in generated and is_refusal(expected, got):
            refusals.append(got.message)
        elif report:
            failures.append(f"{path}: {report}")
        elif path in generated:
            path.unlink()

    too_many_refused = len(refusals) > MOST_REFUSED * runs
    for report in failures[:MOST_SHOWN] + refusals[:MOST_SHOWN]:
        print(report)
    print(f"{len(corpus)} files and {runs} random programs from seed {seed}:", end=" ")
    print(f"{len(failures)} differ, {len(refusals)} refused (at most {MOST_REFUSED:.0%} may be)")
    failed = bool(failures) or too_many_refused or not corpus
    if failed and any(folder.iterdir()):
        print(f"The random programs that differ or were refused are in {folder}")
    else:
        shutil.rmtree(folder)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
