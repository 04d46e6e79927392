"""Types Korean and Japanese into Passo through IBus, with the engines ibus-hangul and ibus-anthy."""

import contextlib
import os
import re
import subprocess
import tempfile
import unittest

import pyatspi

from desktop import passo, until, walk

TITLE, QUESTION, NOTE = "Title", "Question for the audience", "Your own notes"
EDITOR = "Program"
# The keys of the Korean two-set layout that type these words.
PENDULUM, PERIOD = "w l s w k", "w n r l"  # 진자, 주기


@contextlib.contextmanager
def ibus():
    """An IBus of the test's own, which neither reads nor changes the user's settings."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(HOME=home, XDG_CONFIG_HOME=home, XDG_CACHE_HOME=home, GSETTINGS_BACKEND="memory",
                          IBUS_ADDRESS_FILE=home + "/address", QT_IM_MODULE="ibus",
                          QT_LOGGING_RULES="qt.qpa.input.methods.debug=true")
        os.environ.pop("IBUS_ADDRESS", None)
        os.environ["PATH"] = "/usr/bin:" + os.environ["PATH"]  # Anthy needs Debian's own Python.
        with subprocess.Popen(["ibus-daemon", "--panel=disable", "--emoji-extension=disable",
                               "--config=/usr/libexec/ibus-memconf"]) as daemon:
            try:
                until(lambda: os.path.getsize(home + "/address"))
                yield
            finally:
                daemon.terminate()


class Typist:
    def __init__(self, window, log):
        self.window = window
        self.log = log

    def find(self, name):
        return until(lambda: next(node for node in walk(self.window.root)
                                  if node.name == name and node.getRoleName() in ("text", "label")
                                  and node.getState().contains(pyatspi.STATE_FOCUSABLE)))

    def text(self, name):
        return self.find(name).queryText().getText(0, -1)

    def click(self, name, across=0.9):
        box = self.find(name).queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
        subprocess.run(["xdotool", "mousemove", str(box.x + round(box.width * across)), str(box.y + 10),
                        "click", "1"], check=True)
        self.wait_for_focus(name)

    def wait_for_focus(self, name):
        until(lambda: self.find(name).getState().contains(pyatspi.STATE_FOCUSED))

    def shortcut(self, keys):
        subprocess.run(["xdotool", "key", *keys.split()], check=True)

    def answers(self):
        with open(self.log.name, encoding="utf-8") as log:
            return len(re.findall(r"filterEvent(Finished)? return", log.read()))

    def type(self, keys):
        """Waits until IBus has answered each press and release. Only Qt's log tells that, because screen
        readers don't see unfinished text."""
        expected = self.answers() + 2 * len(re.split("[ +]", keys))
        subprocess.run(["xdotool", "key", *keys.split()], check=True)
        until(lambda: self.answers() >= expected)


def choose(engine):
    until(lambda: subprocess.run(["ibus", "engine", engine], capture_output=True) and
          subprocess.run(["ibus", "engine"], capture_output=True, text=True).stdout.strip() == engine)


@contextlib.contextmanager
def typist(engine):
    """Someone who has added a bookmark, and is about to type its title with an engine."""
    with tempfile.NamedTemporaryFile() as log, passo("en", log) as window:
        user = Typist(window, log)
        user.shortcut("m")
        user.click(TITLE)
        choose(engine)
        yield user


class InputMethodTest(unittest.TestCase):
    def expect(self, user, name, text):
        """A space ends the word, so all that IBus had to send has come once the space is there."""
        user.type("space")
        until(lambda: " " in user.text(name))
        self.assertEqual(user.text(name).replace(" ", ""), text)

    def test_korean(self):
        with typist("hangul") as user:
            with self.subTest("A syllable stays in the field where it was typed"):
                user.type("Hangul " + PENDULUM)
                user.click(QUESTION)
                user.type(PERIOD)
                user.click(NOTE)
                user.type(PERIOD)
                self.expect(user, NOTE, "주기")
                self.assertEqual([user.text(TITLE), user.text(QUESTION)], ["진자", "주기"])

            with self.subTest("A click in the same field doesn't repeat it, but typing it again does"):
                user.click(TITLE)
                user.type("w k w k")
                user.click(TITLE, across=0.02)
                user.type("w k")
                self.expect(user, TITLE, "자진자자자")

            with self.subTest("The lesson takes no text, and its keys are shortcuts"):
                user.shortcut("ctrl+8")
                user.wait_for_focus("Lesson")
                lesson = user.text("Lesson")
                user.click("Search")
                user.type(PENDULUM)
                user.click("Lesson")
                user.shortcut("m")
                until(lambda: user.text(TITLE) == "")  # That of a second bookmark.
                self.assertEqual([user.text("Search"), user.text("Lesson")], ["진자", lesson])

    def test_korean_in_a_program(self):
        with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile() as log:
            with open(folder + "/a.py", "w", encoding="utf-8") as program:
                program.write("#")
            with passo("en", log, folder + "/a.py") as window:
                user = Typist(window, log)
                user.click(EDITOR)
                choose("hangul")
                user.type("Hangul " + PENDULUM)
                self.expect(user, EDITOR, "#진자")

    def test_japanese(self):
        with typist("anthy") as user:
            user.type("ctrl+j")
            user.type("b a n e")
            user.click(QUESTION)
            user.type("n a m i Return")
            until(lambda: user.text(QUESTION))
            self.assertEqual([user.text(TITLE), user.text(QUESTION)], ["ばね", "なみ"])


with ibus():
    unittest.main()
