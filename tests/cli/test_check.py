"""One solution, as learners save them."""

import os

from checking import SAMPLES, SOLUTION_C, CheckTest, c_program, edited, right
from harness import game


class AsSaved(CheckTest):
    def test_the_worked_solution_agrees_with_the_library(self):
        report = self.check("solution.c", SOLUTION_C, "AC", "--strict", "--runs", 500)
        self.assertGreater(report["runs"], 600)
        self.assertEqual(
            (report["counterexample"], report["mistakes"], report["lead"]), (None, [], None)
        )

    def test_javascript_from_windows(self):
        reading = 'readFileSync(__dirname + "/in.txt", "utf8")'
        reading += '.split("\\r\\n").join(" ").trim().split(" ")'
        source = edited(right("array.js"), 'readFileSync(0, "utf8").trim().split(/\\s+/)', reading)
        self.assert_warnings(self.check("a.js", source, "AC"), "input file", "\\r\\n")

    def test_a_file_is_a_fault_only_if_the_judge_would_open_it(self):
        opening = 'freopen("input.txt", "r", stdin);\nfreopen("output.txt", "w", stdout);\n'
        start = "int main(void) {\n"
        source = edited(SOLUTION_C, start, start + opening)
        self.assert_warnings(self.check("a.c", source, "AC"), "input file", "to a file")
        self.baem("check", "--strict", "a.c", status=1)
        guarded = edited(source, opening, f"#ifndef ONLINE_JUDGE\n{opening}#endif\n")
        self.assert_warnings(self.check("-b.c", guarded, "AC", "--strict"))

    def test_a_crash_is_the_programs_own_and_not_its_missing_file(self):
        report = self.check("a.py", "import sys\nsys.stdin = open('in.txt')\n[][0]\n", "RE")
        self.assertIn("IndexError", report["message"])

    def test_an_output_file_beside_the_source_is_left_alone(self):
        kept = self.write("out.txt", "mine")
        self.check("a.c", c_program(f'freopen("{kept}", "w", stdout);'), "AC")
        self.assertEqual(kept.read_text(), "mine")

    def test_a_missing_compiler(self):
        self.write("a.java", "")
        done = self.baem("check", "a.java", env={"PATH": str(self.scratch)}, status=2)
        self.assertIn("apt install default-jdk", done.stderr)


class Options(CheckTest):
    def test_own_cases_and_saving(self):
        self.write("mine/a.in", "ex)\n" + game("77/0/1/4321 L") + game("4/0/0"))
        self.write("a.c", c_program("if (turn_second[0] == 4321) return 0;"))
        self.baem("check", "a.c")
        self.write("saved/a.in", game("3/0/1/1 L"))
        for told in ("Saved as saved/a-2.in", "Already saved as saved/a-2.in"):
            options = "--reveal", "cause", "--cases", "mine", "--save", "saved"
            done = self.baem("check", "a.c", *options, status=1)
            self.assertIn("a.in:6: warning: this game is left out", done.stderr)
            self.assertIn(told, done.stderr)
        saved = {path.name: path.read_text() for path in (self.folder / "saved").iterdir()}
        self.assertEqual(
            saved, {"a.in": game("3/0/1/1 L"), "a-2.in": game("2/0/1/4321 L"), "a-2.out": "2\n"}
        )

    def test_the_words_of_a_diagnosis(self):
        path = SAMPLES / "mistakes" / "tail-never-freed.c"
        english = self.told(path)
        for part in [
            "wrong answer",
            "(right answer 5, yours 4):\n" + game("2/0/3/1 D/2 D/3 D"),
            "behaves like one in which the tail never frees its cell [tail-never-freed].",
            "In second 4",
            "Next: look for a mark that stays",
        ]:
            self.assertIn(part, english)
        self.assertEqual(self.told(path, "--jobs", 1), english)
        self.assertIn("틀렸습니다", self.told(path, "--lang", "ko"))

    def test_quoted_output_is_escaped(self):
        self.write("a.c", c_program('puts("\\033[2Jx"); fputs("\\033]0;x\\007", stderr); abort();'))
        said = self.told("a.c")
        self.assertIn("signal 6", said)
        self.assertIn("\\x1b]0;x\\x07", said)
        self.assertNotIn("\033", said)

    def test_bad_options(self):
        self.write("a.c", SOLUTION_C)
        for options in (
            ["--jobs", "0"],
            ["--time-limit", "nan"],
            ["-o", "a.txt"],
            ["-o", "absent/a.csv"],
            ["--cases", "absent"],
        ):
            self.baem("check", "a.c", *options, status=2)
        os.symlink("a.c", self.folder / "a.csv")
        self.assertIn("is the input", self.baem("check", "a.c", "-o", "a.csv", status=2).stderr)
        self.baem("check", status=2)
