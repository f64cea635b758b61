"""The largest inputs, and a system that lets baem down."""

import fcntl
import os
import resource
import signal
import subprocess
import sys
import unittest
from itertools import product

from harness import BAEM, ENVIRONMENT, SANITIZED, BaemTest, sample

MOST = 10**7


def capped(limit, value):
    def apply():
        resource.setrlimit(resource.RLIMIT_CPU, (120, 120))
        resource.setrlimit(limit, (value, value))

    return {"preexec_fn": apply}


@unittest.skipIf(SANITIZED, "a sanitizer cannot start under a cap on address space")
class LimitsTest(BaemTest):
    def solve(self, *arguments, megabytes=64, **options):
        return self.baem(
            "solve", *arguments, **capped(resource.RLIMIT_AS, megabytes << 20), **options
        )


class Limits(LimitsTest):
    def test_one_past_each_limit(self):
        self.assertEqual(self.solve(stdin=f"{10**9} 0 1 {10**18} L").stdout, f"{10**9}\n")
        for text, line in [
            (f"{10**9 + 1}\n0\n0\n", 1),
            (f"5\n{MOST + 1}\n1 2\n", 2),
            (f"5\n0\n{MOST + 1}\n1 D\n", 3),
            (f"5\n0\n1\n{10**18 + 1} D\n", 4),
        ]:
            self.assertRegex(self.solve(stdin=text, status=2).stderr, f":{line}: .*must be from")

    def test_a_promised_count_takes_no_memory(self):
        self.assertIn("apples end after 1", self.solve(stdin=f"5\n{MOST}\n1 2\n", status=2).stderr)


class Failures(BaemTest):
    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_full_disk(self):
        with open("/dev/full", "w") as full:
            for command in (["solve", sample(1)], ["gen", "--count", "100000"], ["mistakes"]):
                self.assertIn("no space left", self.baem(*command, stdout=full, status=2).stderr)

    def test_a_file_that_does_not_fit_leaves_the_old_one(self):
        old = self.write("game.html", "old")
        said = self.baem(
            "show", sample(1), "-o", old, status=2, **capped(resource.RLIMIT_FSIZE, 2000)
        )
        self.assertIn("cannot write", said.stderr)
        self.assertEqual((old.read_text(), os.listdir(self.folder)), ("old", ["game.html"]))

    def test_a_closed_pipe(self):
        reading, writing = os.pipe()
        os.close(reading)
        done = self.baem("gen", "--count", "2000000000", stdout=writing, status=2)
        os.close(writing)
        self.assertIn("the pipe was closed", done.stderr)

    def test_an_unwritable_folder(self):
        self.write("file", "")
        self.assertIn("cannot write", self.baem("gen", "-o", "file/below", status=2).stderr)
        self.write("a.c", "")
        said = self.baem("check", "a.c", env={"TMPDIR": str(self.folder / "absent")}, status=2)
        self.assertIn("set TMPDIR", said.stderr)

    @unittest.skipIf(os.geteuid() == 0, "root may write anywhere")
    def test_a_folder_without_permission(self):
        (self.folder / "locked").mkdir(0o500)
        self.assertIn("permission denied", self.baem("gen", "-o", "locked", status=2).stderr)

    @unittest.skipUnless(sys.platform == "linux", "needs F_NOTIFY")
    def test_a_signal_in_mid_write(self):
        """The kernel sends it, just as the file is made or first written to, so nothing races."""
        for name, moment in product(["game.gif", "game.svg"], [fcntl.DN_CREATE, fcntl.DN_MODIFY]):
            old = self.write(f"{name}-{moment}/{name}", "old")
            folder = os.open(old.parent, os.O_RDONLY)
            self.addCleanup(os.close, folder)
            pipes = dict.fromkeys(["stdin", "stderr"], subprocess.PIPE)
            with subprocess.Popen([BAEM, "show", "-o", old], env=ENVIRONMENT, **pipes) as child:
                fcntl.fcntl(folder, fcntl.F_NOTIFY, moment)
                fcntl.fcntl(folder, fcntl.F_SETSIG, signal.SIGTERM)
                fcntl.fcntl(folder, fcntl.F_SETOWN, child.pid)
                said = child.communicate(sample(2).read_bytes())[1].decode()
            self.assertIn(f"{name} was not written", said)
            self.assertEqual(child.returncode, -signal.SIGTERM)
            self.assertEqual((os.listdir(old.parent), old.read_text()), ([name], "old"))
