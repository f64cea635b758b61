"""What `check` shows in a window of a given width, and how much it tells."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import unicodedata

from checking import SAMPLES, CheckTest, right, wait_until
from harness import BAEM, ENVIRONMENT

TAIL_FIRST = (SAMPLES / "mistakes" / "tail-first.py").read_text()


def width(line):
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in line)


class Window:
    def __init__(self, test, columns, *arguments, rows=100):
        self.test, self.unread = test, b""
        self.terminal, far_end = pty.openpty()
        fcntl.ioctl(far_end, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        self.child = subprocess.Popen(
            [BAEM, *arguments],
            cwd=test.folder,
            env={**ENVIRONMENT, "TERM": "xterm"},
            **dict.fromkeys(["stdin", "stdout", "stderr"], far_end),
        )
        os.close(far_end)
        for cleanup in (lambda: os.close(self.terminal), self.child.wait, self.child.terminate):
            test.addCleanup(cleanup)

    def lines(self, until=None):
        """What stays on the screen, up to some text or to the end."""
        shown = b""
        while not until or until.encode() not in shown:
            self.test.assertTrue(select.select([self.terminal], [], [], 120)[0], shown)
            try:
                more = os.read(self.terminal, 65536)
            except OSError:
                break
            if not more:
                break
            shown += more
        plain = re.sub(r"\x1b\[[\d;]*[a-zA-Z]", "", shown.decode())
        return [line.split("\r")[-1] for line in plain.rstrip().split("\r\n")]


class Width(CheckTest):
    def test_sentences_wrap_between_words_and_nothing_else_changes(self):
        self.write("a.py", TAIL_FIRST)
        for language in ("en", "ko"):
            arguments = ["check", "a.py", "--reveal", "cause", "--lang", language]
            piped = self.baem(*arguments, status=1).stdout
            self.assertGreater(max(map(width, piped.splitlines())), 80)
            lines = Window(self, 60, *arguments).lines()
            self.assertEqual(" ".join(lines).split(), piped.split())
            for line in lines:
                if width(line) > 60:
                    self.assertRegex(line, r"^    |baem show", "only boards and commands stay long")
                    self.assertIn(line, piped.splitlines())

    def test_help_fits(self):
        for language in ("en", "ko"):
            for command in ("solve", "show", "check", "mistakes", "gen", "validate", "-h"):
                lines = Window(self, 80, command, "--help", "--lang", language).lines()
                self.assertLessEqual(max(map(width, lines)), 80, lines)

    def test_the_table_fits_80_columns_and_cuts_no_path(self):
        names = ["study/김민수/week03/BOJ_3190_뱀.py", "study/" + "long/" * 12 + "3190.py"]
        self.write(names[0], TAIL_FIRST)
        self.write(names[1], "print(")
        self.write("study/lee/3190.js", right("array.js"))
        for options in (["--lang", "ko"], ["--members"]):
            table = self.baem("check", "study", *options, status=1).stdout.split("\n\n")[0]
            self.assertLessEqual(max(map(width, table.splitlines())), 80, table)
            name = "충돌 검사보다 꼬리를 먼저 옮김" if "ko" in options else "tail-first"
            self.assertRegex(table, rf"week03/BOJ_3190_뱀.py\s.* WA .* {name}")
            self.assertRegex(table, "long/" * 11 + r"3190.py\n +.*CE")


class Telling(CheckTest):
    def test_the_verdict_is_said_again_only_once_it_has_left_the_window(self):
        self.write("a.py", TAIL_FIRST)
        arguments = "check", "a.py", "--reveal", "cause"
        lines = Window(self, 80, *arguments).lines()
        self.assertEqual(lines.count("a.py: wrong answer"), 1)
        for rows, count in ((len(lines) + 1, 1), (len(lines), 2)):
            shown = Window(self, 80, *arguments, rows=rows).lines()
            self.assertEqual(shown.count("a.py: wrong answer"), count, shown)

    def test_one_screen_has_the_input_the_fault_the_line_and_a_step(self):
        path = SAMPLES / "unexplained" / "tail-turns-by-clock.py"
        self.write("a.py", path.read_text())
        for language, step in (("en", "Next: check how the tail"), ("ko", "다음 할 일: 꼬리의")):
            lines = Window(self, 80, "check", "a.py", "--lang", language, rows=40).lines()
            self.assertLess(len(lines), 40, lines)
            self.assertRegex("\n".join(lines), rf"(?s)\n4 D\n.*\(1,2\).*\na.py:2[25]:.*\n{step}")

    def test_at_input_no_cause_is_told_anywhere(self):
        self.write("a.py", TAIL_FIRST)
        self.write("b.py", "n = int(input())\nprint(n)\n")
        for reveal in ("input", "cause"):
            words = ["check", "a.py", "b.py", "--reveal", reveal, "-o", "r.html", "-o", "r.csv"]
            told = [
                self.baem(*words, status=1).stdout,
                self.baem(*words, "--json", status=1).stdout,
            ]
            for text in told + [(self.folder / name).read_text() for name in ("r.html", "r.csv")]:
                cause = re.search("tail-first|look for|behaves like", text)
                self.assertEqual(bool(cause), reveal == "cause", text[-500:])


class Watch(CheckTest):
    def test_each_save_is_checked_however_it_is_made(self):
        path = self.write("a.py", "print(")
        window = Window(self, 80, "check", "--watch", "a.py")
        self.assertIn("a.py: compile error", window.lines(until="Ctrl-C"))
        path.unlink()
        self.write("a.py~", right("deque.py")).rename(path)
        self.assertIn("a.py: accepted", window.lines(until="Ctrl-C"))
        with path.open("r+") as in_place:  # not emptied first, which could be seen as a save
            in_place.write(")")
        self.assertIn("a.py: compile error", window.lines(until="Ctrl-C"))
        window.child.send_signal(signal.SIGINT)
        self.assertEqual(window.child.wait(120), -signal.SIGINT)

    def test_a_save_cancels_the_check_that_is_under_way(self):
        started = self.folder / "started"
        self.write("a.py", f"import time\nopen({str(started)!r}, 'w')\ntime.sleep(9999)\n")
        window = Window(self, 80, "check", "--watch", "--time-limit", "3600", "a.py")
        wait_until(started.exists, window.child)
        self.write("a.py~", "print(").rename(self.folder / "a.py")
        shown = "\n".join(window.lines(until="Ctrl-C"))
        self.assertRegex(shown, r"(?s)a.py was saved.*a.py: compile error")
        self.assertNotIn("interrupted", shown)
