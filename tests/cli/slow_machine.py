"""Checks that start a process for each game, or that need the machine to be busy."""

import contextlib
import os
import re
import subprocess
import sys

from checking import SAMPLES, CheckTest, c_program, edited, right
from harness import BAEM

SOLVING = f'exec "{BAEM}" solve\n'


@contextlib.contextmanager
def busy_machine():
    """More loops than cores. Each ends by itself, should the test be killed."""
    loop = "import time\nend = time.time() + 120\nwhile time.time() < end: pass"
    count = min(os.cpu_count() + 1, 16)
    loops = [subprocess.Popen([sys.executable, "-c", loop]) for _ in range(count)]
    try:
        yield
    finally:
        for process in loops:
            process.kill()
            process.wait()


def without_times(report):
    return {**report, "time_ms": 0, "detail": re.sub(r"took \d+ ms", "", report["detail"] or "")}


class Machine(CheckTest):
    def test_a_slow_program_on_a_busy_machine(self):
        with busy_machine():
            self.assert_warnings(self.check_sample("machine/slow-right.c", "AC", "--jobs", 8))
            report = self.check_sample("machine/past-the-array.c", "AC", "--jobs", 8)
        self.assertRegex(report["warnings"][0], r"\.c:20: warning: .* index 100 is outside `X`")
        alone = self.check_sample("machine/past-the-array.c", "AC", "--jobs", 1)
        self.assertEqual(alone["warnings"], report["warnings"])

    def test_a_slow_start_keeps_its_warning(self):
        report = self.check_sample("machine/slow-start-input-file.c", "AC", "--jobs", 64)
        self.assert_warnings(report, ".c:9: warning: this opens an input file")

    def test_an_endless_loop_is_shrunk(self):
        report = self.check(
            "a.c", c_program("if (turn_count > 2) for (volatile int spin = 1; spin;) {}"), "TLE"
        )
        self.assertEqual(report["counterexample"]["input"].count("\n"), 6)

    def test_memory(self):
        hog = "for (int i = 0; i < 200; i++) memset(kept = malloc(1 << 20), 1, 1 << 20);"
        source = c_program(f"if (size == 2 && turn_count > 50) {hog}", "char *volatile kept;\n")
        self.check("a.c", source, "MLE")
        self.check("a.c", source, "AC", "--memory-limit", 300)
        self.check("b.py", "a = []\nwhile True:\n    a.append('x' * 10**6 + str(len(a)))\n", "MLE")


class OwnCommands(CheckTest):
    def test_run(self):
        self.write("it's $HOME.sh", f'exec "{BAEM}" solve --mistake tail-first\n')
        for command in ("sh {}", "sh '{}'", "sh"):
            (report,) = self.objects("check", "it's $HOME.sh", "--run", command, status=1)
            self.assertEqual((report["language"], report["mistakes"]), ("other", ["tail-first"]))
        self.baem("check", "--run", f"'{BAEM}' solve")
        self.assertIn("does not start", self.baem("check", "--run", "./absent", status=2).stderr)
        self.assertIn("--run", self.trouble("it's $HOME.sh"))

    def test_the_file_reaches_a_nested_shell(self):
        self.check("a.sh", SOLVING, "AC", "--run", "bash -c 'sh {}'")

    def test_a_file_whose_name_is_within_the_command(self):
        self.write("sh", SOLVING)
        self.assertIn("accepted", self.told("./sh", "--run", "bash", status=0))

    def test_a_command_that_builds_before_each_run(self):
        """Side by side its runs spoil each other's file, as with `gcc {} -o a && ./a`."""
        self.write("a.sh", SOLVING)
        command = "rm -f a && cp {} a && chmod +x a && ./a"
        self.assertIn("a.sh: accepted\n", self.told("a.sh", "--run", command, "-j", 4, status=0))


class Cold(CheckTest):
    def assert_same_when_cold(self, name, source, verdict):
        warm, cold = (self.check(name, source, verdict, *how) for how in ([], ["--cold"]))
        self.assertEqual(without_times(warm), without_times(cold))

    def test_c(self):
        for path, verdict in [
            ("machine/past-the-array.c", "AC"),
            ("forms/prints-twice.c", "WA"),
            ("mistakes/tail-never-freed.c", "WA"),
        ]:
            with self.subTest(path):
                self.assert_same_when_cold("a.c", (SAMPLES / path).read_text(), verdict)

    def test_python(self):
        self.assert_same_when_cold("a.py", (SAMPLES / "forms" / "prompt.py").read_text(), "WA")

    def test_javascript(self):
        self.assert_same_when_cold("a.js", edited(right("array.js"), "? 1 : 3", "? 3 : 1"), "WA")
