"""Meets Passo as a screen reader and a keyboard do: through AT-SPI and real X key codes.

Runs inside xvfb-run and dbus-run-session, with the program's path as its argument.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
import unittest

import pyatspi

PASSO = sys.argv.pop()
CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "slider", "text",
            "tree", "list", "table", "canvas", "chart", "image", "page tab", "menu item"}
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
def passo(language):
    with tempfile.TemporaryDirectory() as home:
        settings = {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        command = [PASSO, "--lang", language, "--scenario", "forces/projectile", "--renderer", "software"]
        with subprocess.Popen(command, env=os.environ | settings) as process:
            try:
                yield Window(process)
            finally:
                process.kill()


class DesktopTest(unittest.TestCase):
    def test_every_control_has_a_name_in_the_language(self):
        subprocess.run(["setxkbmap", "us"], check=True)
        with passo("ko") as window:
            press(RIGHT)
            for digit, title in enumerate(["스텝 내부", "그래프", "표", "스윕", "책갈피"], 2):
                press(CONTROL, KEY_1 + digit)
                until(lambda: any(name.startswith(title + ":") for name in window.names()))
                controls = until(lambda: [(node.getRoleName(), node.name, node.description)
                                          for node in walk(window.root) if node.getRoleName() in CONTROLS])
                self.assertGreater(len(controls), 40)
                for role, name, description in controls:
                    # A drop-down list's name is its entry, and its purpose is in the description.
                    words = description if role == "combo box" else name
                    self.assertRegex(words, "[가-힣]", f"{role} {name}")

    def test_shortcuts_work_on_each_layout(self):
        # The place of Z, then that of the plus sign.
        layouts = [("it", ["it"], 52, [35]), ("de", ["de"], 29, [35]), ("ko", ["kr"], 52, [SHIFT, 21]),
                   ("ja", ["jp"], 52, [SHIFT, 47]), ("ja", ["jp", "kana"], 52, [SHIFT, 47])]
        for language, layout, key_z, plus in layouts:
            subprocess.run(["setxkbmap", layout[0], "-variant", "".join(layout[1:])], check=True)
            with self.subTest(layout), passo(language) as window:
                press(ALT, KEY_1)
                until(lambda: "step 0" in window.description())
                press(SHIFT, RIGHT)
                until(lambda: "step 10" in window.description())
                press(KEY_R)
                until(lambda: "Ruler" in window.description())
                press(CONTROL, KEY_R)
                until(lambda: "step 0" in window.description())
                press(CONTROL, key_z)
                until(lambda: "step 10" in window.description())
                press(*plus)
                until(lambda: any("2×" in node.description for node in walk(window.root)))
                press(KEY_COMMA)
                until(lambda: "Next phase" in window.names())


unittest.main()
