"""Programs that do not end, or leave something behind."""

import signal
import subprocess
import sys
import unittest

from checking import CheckTest, c_program, edited, right, wait_until


def running_pids():
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=", "-o", "stat="], text=True)
    return {pid for pid, state in map(str.split, listing.splitlines()) if state[0] != "Z"}


class Runaways(CheckTest):
    def test_a_sleep(self):
        self.check("a.c", c_program("sleep(1000);"), "TLE", "--time-limit", "0.3")

    def test_a_slow_program_is_held_to_the_real_limit_only(self):
        self.check("a.c", c_program("if (size == 2 && turn_count > 50) sleep(1);"), "AC")

    def test_a_flood_is_debug_output_only_on_a_long_game(self):
        report = self.check("a.c", c_program('for (;;) printf("%999d\\n", size);'), "OLE")
        self.assertIn("loops for ever", report["hint"])
        flood = 'if (turn_count == 100 && size == 100) for (;;) printf("%999d\\n", size);'
        self.assertIn("debug output", self.check("a.c", c_program(flood), "OLE")["hint"])

    def test_a_flood_on_standard_error_is_no_fault(self):
        flood = 'if (size == 99) for (int i = 0; i < 200; i++) fprintf(stderr, "%99999d", i);'
        self.assert_warnings(self.check("a.c", c_program(flood), "AC"))

    def test_two_answers_to_one_game(self):
        self.write("a.c", c_program('printf("%d\\n", getpid()); return 0;'))
        self.assertIn("answers this same game in two ways", self.told("a.c"))

    def note_pid(self):
        return (
            f'FILE *f = fopen("{self.folder}/pids", "a"); fprintf(f, "%d\\n", getpid()); fclose(f);'
        )

    def python_noting_pids(self):
        """The runner is either the game's process or its parent."""
        return (
            f"import os, time\npids = open('{self.folder}/pids', 'a')\n"
            "print(os.getpid(), os.getppid(), file=pids, flush=True)\n"
        )

    def interrupt(self, child):
        pids = self.folder / "pids"
        wait_until(lambda: pids.exists() and pids.read_text(), child)
        child.send_signal(signal.SIGINT)
        said = child.communicate()
        self.assertEqual(child.returncode, -signal.SIGINT)
        return said

    def assert_none_running(self):
        pids = set((self.folder / "pids").read_text().split())
        self.assertTrue(pids)
        self.assertEqual(pids & running_pids(), set())

    @unittest.skipUnless(
        sys.platform == "linux", "only Linux can find a process that leaves its group"
    )
    def test_children_left_behind(self):
        escape = f"if (turn_count % 2) setsid(); {self.note_pid()} write(ready[1], ready, 1);"
        fork = f"int ready[2]; pipe(ready); if (!fork()) {{ {escape} sleep(100); }}"
        self.write("a.c", c_program(fork + "read(ready[0], ready, 1);"))
        self.baem("check", "a.c", "--jobs", 1)
        self.assert_none_running()

    def test_ctrl_c_stops_everything_and_reports_what_was_finished(self):
        self.write("group/a.c", c_program(""))
        self.write("group/b.c", c_program(f"{self.note_pid()} sleep(100);"))
        self.write("group/c.c", c_program(""))
        reports = "-o", "report.csv", "-o", "report.html"
        with self.started("group", "--no-sandbox", "--jobs", "1", *reports) as child:
            table, said = self.interrupt(child)
        self.assertRegex(table, r"group/a.c +C +AC")
        self.assertIn("after 1 of 3 files", said)
        self.assertIn("group/a.c", (self.folder / "report.csv").read_text())
        self.assertIn("only 1 of the 3 solutions", (self.folder / "report.html").read_text())
        self.assert_none_running()

    def test_ctrl_c_ends_a_warm_runner(self):
        self.write("a.py", self.python_noting_pids() + "time.sleep(100)\n")
        with self.started("a.py") as child:
            self.interrupt(child)
        self.assert_none_running()

    def test_a_warm_runner_leaves_no_child_behind(self):
        child = "if n == 6:\n    print(os.fork() or time.sleep(100), file=pids, flush=True)\n"
        source = edited(right("deque.py"), "board = ", child + "board = ")
        self.check("own/a.py", self.python_noting_pids() + source, "AC")
        self.assert_none_running()
