"""The machine's trouble is never the learner's verdict."""

import os
import signal
import sys
import unittest

from checking import SAMPLES, SOLUTION_C, CheckTest, path_with, right, under_limit
from harness import SANITIZED


class Runs(CheckTest):
    def test_parallel_runs_do_not_share_a_folder(self):
        self.assert_warnings(self.check_sample("machine/temp-file.c", "AC", "--jobs", 8))

    def test_build_runs_once_and_outside_the_time_limit(self):
        build = "echo built >> log; sleep 1.3; gcc -x c {} -o snake"
        self.write("a.src", SOLUTION_C)
        self.told("a.src", "--build", build, "--run", "./snake", "--time-limit", 0.1, status=0)
        self.assertEqual((self.folder / "log").read_text(), "built\n")

    def test_a_build_that_fails(self):
        report = self.check(
            "a.src", "int x = ;", "CE", "--build", "gcc -x c {}", "--run", "./a.out"
        )
        self.assertIn("a.src:1:", report["message"])
        self.assertIn("does not start", self.trouble("a.src", "--build", "./absent", "--run", "x"))


class Troubles(CheckTest):
    def setUp(self):
        super().setUp()
        self.write("a.c", SOLUTION_C)

    def test_a_scratch_folder_that_cannot_be_made(self):
        said = self.trouble("a.c", env={"TMPDIR": str(self.folder / "a.c")})
        self.assertRegex(said, r"cannot work in .*a\.c \(Not a directory\); set TMPDIR")

    def test_a_scratch_folder_that_cannot_take_the_source(self):
        self.assertIn("set TMPDIR", self.trouble("a.c", **under_limit("-f", 1)))

    def test_a_scratch_folder_that_fills_during_the_build(self):
        full = "echo 'ld: final link failed: No space left on device' >&2; exit 1"
        said = self.trouble("a.c", env=path_with(self.stand_in("bin/gcc", full)))
        self.assertIn("(no space left on the disk); set TMPDIR", said)

    @unittest.skipIf(sys.platform != "linux", "bubblewrap makes the small disk")
    def test_a_full_disk_is_named_whatever_the_tool_says(self):
        small = ["bwrap", "--dev-bind", "/", "/", "--size", "999999", "--tmpfs", self.scratch]
        dies = "echo 'collect2: fatal error: ld terminated with signal 7 [Bus error]' >&2; exit 1"
        said = self.trouble("a.c", env=path_with(self.stand_in("bin/gcc", dies)), launcher=small)
        self.assertIn("(no space left on the disk); set TMPDIR", said)
        self.write("b.c", "?")
        self.assertIn("compile error", self.told("b.c", launcher=small))

    def test_a_compiler_without_its_headers(self):
        tools = self.stand_in("bin/gcc", 'PATH=${PATH#*:} exec gcc -nostdinc "$@"')
        said = self.trouble("a.c", env=path_with(tools))
        self.assertIn("cannot build even an empty program", said)
        self.assertRegex(said, r"They said: .*stdio\.h.*\n$")
        self.assertNotIn("\\x0a", said)

    def test_apparmor_stops_bubblewrap(self):
        refusal = "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1"
        said = self.trouble("a.c", "--sandbox", env=path_with(self.stand_in("bin/bwrap", refusal)))
        self.assertIn("uid map: Permission denied. On Ubuntu 24.04 and later, AppArmor", said)
        self.assertIn("sysctl", said)

    @unittest.skipIf(SANITIZED or sys.platform != "linux", "baem itself must start under the limit")
    def test_a_sanitizer_that_cannot_start(self):
        report = self.check("a.c", SOLUTION_C, "AC", **under_limit("-v", 4 << 20))
        self.assertIn("undefined behaviour was skipped", report["notes"][0])


class Fifo(CheckTest):
    def setUp(self):
        super().setUp()
        self.fifo = self.folder / "a.py"
        os.mkfifo(self.fifo)

    def test_without_a_writer(self):
        self.assertIn("a pipe (FIFO) that nothing writes to", self.trouble("a.py"))

    def test_with_a_writer(self):
        with self.started("a.py") as child:
            self.fifo.write_text(right("deque.py"))
            self.assertIn("a.py: accepted", child.communicate()[0])

    def test_ctrl_c_while_the_writer_is_silent(self):
        with self.started("a.py") as child, self.fifo.open("w"):
            child.send_signal(signal.SIGINT)
            child.communicate()
        self.assertEqual(child.returncode, -signal.SIGINT)


class MissingTools(CheckTest):
    def test_a_folder_passes_over_languages_whose_compilers_are_missing(self):
        for name in ("right.go", "right.kt", "right.rs"):
            self.write(f"class/{name}", (SAMPLES / "languages" / name).read_text())
        self.write("class/a.py", right("deque.py"))
        python = {"PATH": str(self.stand_in("bin/python3", f'exec "{sys.executable}" "$@"'))}
        reports = self.objects("check", "--no-sandbox", "class", env=python)
        self.assertEqual([report["file"] for report in reports], ["class/a.py"])
        for name, package in [("right.go", "go"), ("right.kt", "kotlin"), ("right.rs", "rust")]:
            self.assertIn(f"brew install {package})", self.trouble(f"class/{name}", env=python))
