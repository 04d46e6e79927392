"""Checks what a screen reader is told, and the shortcuts on each keyboard layout."""

import subprocess
import unittest

from gi.repository import Gio, GLib

from desktop import ALT, CONTROL, KEY_1, KEY_COMMA, KEY_R, RIGHT, SHIFT, passo, press, until, walk

CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "slider", "text",
            "tree", "list", "table", "canvas", "chart", "image", "page tab", "menu item"}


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
                    self.assertRegex(words, r"[가-힣]|^C\+\+$|^Python$", f"{role} {name}")

    def test_the_screen_saver_stays_off_while_presenting(self):
        bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        callers = []

        def ask_bus(method, arguments):
            return bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", method, arguments,
                                 None, 0, -1).unpack()[0]

        def note(_bus, message, _incoming):
            if message.get_member() == "Inhibit":
                callers.append(message.get_sender())
            return message

        ask_bus("RequestName", GLib.Variant("(su)", ("org.freedesktop.ScreenSaver", 0)))
        bus.add_filter(note)
        with passo("en"):
            subprocess.run(["xdotool", "key", "F5"], check=True)
            caller = GLib.Variant("(s)", (until(lambda: callers[0]),))
            self.assertTrue(ask_bus("NameHasOwner", caller))
            subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Passo$",
                            "windowfocus", "--sync", "key", "--window", "0", "Escape"], check=True)
            until(lambda: not ask_bus("NameHasOwner", caller))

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
