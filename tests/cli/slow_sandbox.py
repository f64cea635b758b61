"""Each kind of verdict, under bubblewrap."""

import sys
import unittest

from checking import CheckTest, c_program, right


@unittest.skipUnless(sys.platform == "linux", "bubblewrap is for Linux")
class Sandbox(CheckTest):
    def test_verdicts_are_the_same_inside(self):
        self.write("class/a.py", right("deque.py"))
        self.write("class/b.java", right("Snake.java"))
        self.write("class/c.js", right("array.js"))
        self.write("class/d.c", c_program("abort();"))
        self.write("class/e.c", c_program("for (volatile int spin = 1; spin;) {}"))
        self.write(
            "class/f.c",
            c_program(
                "for (;;) memset(kept = malloc(1 << 20), 1, 1 << 20);", "char *volatile kept;\n"
            ),
        )
        reports = self.objects("check", "class", status=1)
        self.assertEqual(
            [report["verdict"] for report in reports], ["AC"] * 3 + ["RE", "TLE", "MLE"]
        )
        self.assertIn("signal 6", reports[3]["detail"])
