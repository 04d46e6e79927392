"""Starts Passo, and meets it as a screen reader and a keyboard do: through AT-SPI and real X key codes.

A test that uses this runs inside xvfb-run and dbus-run-session, with the program's path as its argument.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import time

import pyatspi

PASSO = sys.argv.pop()
# X key codes name places on the keyboard, whatever the layout prints there.
RIGHT, SHIFT, CONTROL, ALT, KEY_1, KEY_R, KEY_COMMA = 114, 50, 37, 64, 10, 27, 59


def until(find):
    """The time only bounds a failure."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        with contextlib.suppress(Exception):  # A node may go while it is being read.
            if found := find():
                return found
        time.sleep(0.1)
    raise AssertionError("The window never got to the expected state.")


def walk(node):
    node.clearCache()
    yield node
    # The thousands of cells of a table are Qt's business.
    for child in [] if node.getRoleName() == "table" else node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield from walk(child)


def press(*codes):
    moves = [("keydown", code) for code in codes] + [("keyup", code) for code in reversed(codes)]
    subprocess.run(["xdotool"] + [str(word) for move in moves for word in move], check=True)


class Window:
    def __init__(self, process):
        self.root = until(lambda: next(application[0] for application in pyatspi.Registry.getDesktop(0)
                                       if application.get_process_id() == process.pid))
        self.scene = until(lambda: next(node for node in walk(self.root) if node.getRoleName() == "canvas"))
        until(self.description)
        # With no window manager, nobody else gives it the keyboard.
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "Passo$", "windowfocus", "--sync"],
                       check=True)
        until(lambda: self.root.getState().contains(pyatspi.STATE_ACTIVE) or self.root.clearCache())

    def description(self):
        self.scene.clearCache()
        return self.scene.description

    def names(self):
        return [node.name for node in walk(self.root)]


@contextlib.contextmanager
def passo(language, log=None, file=None):
    with tempfile.TemporaryDirectory() as home:
        settings = {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        command = [PASSO, "--lang", language, "--renderer", "software"]
        command += [file] if file else ["--scenario", "forces/projectile"]
        with subprocess.Popen(command, env=os.environ | settings, stderr=log) as process:
            try:
                yield Window(process)
            finally:
                process.kill()
