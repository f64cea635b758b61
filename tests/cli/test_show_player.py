"""The player, in a shell inside a tmux server of its own."""

import os
import re
import select
import shlex
import subprocess
import time

from harness import BAEM, ENVIRONMENT, BaemTest, sample

PATIENCE_S = 120
SHELL = "env -u NO_COLOR PS1='ready> ' HISTFILE= sh -i"


class Player(BaemTest):
    def setUp(self):
        super().setUp()
        self.server = ["tmux", "-u", "-f", os.devnull, "-S", self.folder / "socket"]
        self.tmux("new-session", "-d", "-x", 80, "-y", 24, "-c", self.folder, SHELL)
        self.addCleanup(self.tmux, "kill-server")
        self.expect("ready>")

    def tearDown(self):
        """A hang-up during LeakSanitizer's last check would leave baem spinning for ever."""
        self.press("q", r"ready> *q?\s*$")

    def tmux(self, *arguments):
        command = [*self.server, *map(str, arguments)]
        return subprocess.check_output(command, env=ENVIRONMENT, encoding="utf-8")

    def expect(self, pattern):
        """Waits for the screen to match, and returns it."""
        deadline = time.monotonic() + PATIENCE_S
        while not re.search(pattern, screen := self.tmux("capture-pane", "-p"), re.DOTALL):
            self.assertLess(time.monotonic(), deadline, f"no {pattern!r} in\n{screen}")
            time.sleep(0.02)
        return screen

    def press(self, keys, pattern):
        self.tmux("send-keys", *keys.split())
        return self.expect(pattern)

    def run_in_shell(self, line, pattern):
        self.tmux("send-keys", "-l", line)
        return self.press("Enter", pattern)

    def start(self, *arguments, before=""):
        command = shlex.join([BAEM, "show", *map(str, arguments)])
        return self.run_in_shell(f"{before} {command}", "q (quit|종료)")

    def test_steps_and_jumps(self):
        self.assertIn("Second 0 of 9", self.start(sample(1)))
        self.press("Right Right", r"Second 2 of 9.*1 │  ·  ·  ▶  ·")
        self.press("Left", "Second 1 of")
        self.press("n", "Second 3 of.*▼.*turns right")
        self.press("n", r"Second 5 of.*length 2.*○.*eats the apple on \(3,4\)")
        self.press("p", "Second 3 of")
        self.press("End", "Second 9 of.*─X─.*the answer is 9")
        self.press("Right Left", "Second 8 of")
        self.press("Home Left F5 Right", "Second 1 of")

    def test_plays_to_the_end_at_the_speed_chosen(self):
        self.start(sample(2))
        self.press("- - -", r"paused \(1x\)")
        self.press("Space", "playing at 1x")
        self.press("+ + + + + +", r"Second 21 of 21.*paused \(64x\)")

    def test_phases(self):
        self.start(sample(2))
        self.press("End p p s", r"Second 11 .*\[1 head\].*○━━━━━┓.*◀━━┛.*stretches out")
        self.press("Right", r"\[2 collision\].*○━━━━━┓.*no wall and no body")
        self.press("Right", r"\[3 apple/tail\].*○━━┓.*◀━━┛.*the tail leaves \(1,7\)")
        self.press("Right", r"\[4 turn\].*▲━━┛.*now heads north")
        self.press("Right Left Left", r"Second 11 .*\[3 apple/tail\]")
        self.press("End Right", r"\[2 collision\].*the answer is 21")

    def test_game_from_a_pipe_and_keys_from_a_korean_input_method(self):
        self.start("--lang", "ko", before="echo 6 1 3 4 1 3 D |")
        self.press("ㅜ", "3초 / 9초.*남쪽을 봅니다")
        self.press("ㅂ", "ready> *\n")

    def test_mistake(self):
        self.start(sample(3), "--mistake", "tail-first")
        screen = self.press("m", "Second 13 of 21.*X━━┓.*◀  ○.*lives on.*q quit")
        self.assertRegex(screen, "Right game +With the mistake")
        self.press("n", "Second 21 of")
        self.press("p", "Second 13 of")

    def test_follows_the_head_across_a_huge_board_and_a_resize(self):
        self.start(before="echo 1000000000 0 1 999999999 D |")
        self.press("n Right", r"Second 1000000000 of.* 2 +· .*▼ │")
        self.press("End", r"1000000000 +· .*○ │.*─X─╯.*q quit")
        self.tmux("resize-window", "-x", 50, "-y", 14)
        self.expect(r"^ Second.*─X─╯.*q quit")

    def test_colour_unless_refused(self):
        for setting, coloured in ("", True), ("NO_COLOR=1", False):
            self.start(sample(1), before=setting)
            self.assertEqual("\033[" in self.tmux("capture-pane", "-p", "-e"), coloured)
            self.press("q", "ready> *\n")

    def test_ascii(self):
        self.assertTrue(self.start(sample(1), "--ascii").isascii())

    def test_at_prints_and_leaves(self):
        command = shlex.join([BAEM, "show", str(sample(1)), "--at", "5"])
        self.run_in_shell(command, "Second 5: .*ready>")

    def test_leaves_when_the_terminal_closes(self):
        os.mkfifo(self.folder / "held")
        with open(os.open(self.folder / "held", os.O_RDONLY | os.O_NONBLOCK), "rb") as held:
            self.start(sample(1), before="trap '' HUP; ASAN_OPTIONS=detect_leaks=0 9>held")
            self.assertEqual(select.select([held], [], [], 0)[0], [])
            self.tmux("new-window", SHELL, ";", "kill-window", "-a")
            self.assertEqual(select.select([held], [], [], PATIENCE_S)[0], [held])
        self.expect("ready>")

    def assert_restored(self, mark):
        """sh does not set the modes itself, as an editing shell would, so these are baem's."""
        line = f'clear; stty -g | cmp - modes; echo "{mark} differs=$?"'
        self.run_in_shell(line, f"{mark} differs=0")  # an earlier answer may still be on the screen
        flags = self.tmux("display", "-p", "#{alternate_on} #{cursor_flag} #{wrap_flag}")
        self.assertEqual(flags, "0 1 1\n")

    def test_restores_the_terminal(self):
        for key in "q", "C-c", "C-z":
            self.start(sample(1), before="stty -g > modes;")
            self.press("Right", "Second 1 of")
            self.press(key, "ready> *\n")
            self.assert_restored(key)
        self.run_in_shell("fg", "Second 1 of")
        self.press("Right", "Second 2 of")
        self.press("q", "ready> *\n")
        self.assert_restored("fg")
