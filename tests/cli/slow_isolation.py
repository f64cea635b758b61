"""What a checked program, and baem's changed copies of it, can get at."""

import shutil

from checking import CheckTest, c_program, edited, path_with, right

ONE_TOO_HIGH = edited(right("deque.py"), "print(second)", "print(second + 1)")
WRONG_TURN = edited(right("timestamps.c"), "'D'", "'R'")


class ChangedCopies(CheckTest):
    def setUp(self):
        super().setUp()
        self.notes = self.write("kept/notes.txt", "my notes")
        self.no_sandbox = path_with(self.stand_in("tools/bwrap", "exit 1"))

    def guarded_programs(self):
        """Each has a call that the program itself never reaches, and that one small edit does."""
        for call in [f'log = open("{self.notes}", "w")', f'import os; os.remove("{self.notes}")']:
            yield "a.py", f"DEBUG = False\nif DEBUG: {call}\nprint(int(input()))\n"
        opens = f'int debug = 0;\nif (debug) fopen("{self.notes}", "w");\n'
        yield "a.c", edited(WRONG_TURN, "    int n, k, l;", opens + "    int n, k, l;")

    def test_in_the_sandbox_they_harm_nothing(self):
        for name, source in self.guarded_programs():
            report = self.check(name, source, "WA", reveal="line")
            self.assertEqual(self.notes.read_text(), "my notes")
        self.assertEqual(len(report["lines"]), 1)

    def test_without_one_they_are_not_run(self):
        for name, source in self.guarded_programs():
            report = self.check(name, source, "WA", reveal="line", env=self.no_sandbox)
            self.assertEqual(self.notes.read_text(), "my notes")
            self.assertIn("No fix was searched for", " ".join(report["notes"]))

    def test_without_one_a_program_that_has_no_such_call_still_gets_its_fix(self):
        report = self.check("a.py", ONE_TOO_HIGH, "WA", reveal="fix", env=self.no_sandbox)
        self.assertIn("+print(second)\n", report["patch"])

    def test_a_toolchain_that_the_sandbox_breaks_counts_as_no_sandbox(self):
        settings = self.write("kept/settings", "")
        wrapper = self.stand_in("wrapper/gcc", f'. {settings} && exec {shutil.which("gcc")} "$@"')
        name, source = list(self.guarded_programs())[-1]
        report = self.check(name, source, "WA", reveal="line", env=path_with(wrapper))
        self.assertEqual(self.notes.read_text(), "my notes")
        self.assertIn("No fix was searched for", " ".join(report["notes"]))


class Environment(CheckTest):
    def test_a_program_gets_no_secret(self):
        secret = {"STUDY_TOKEN": "secret"}
        self.check("a.c", c_program('if (getenv("STUDY_TOKEN")) return 1;'), "AC", env=secret)
        command = 'test -z "$STUDY_TOKEN" && echo 1'
        (report,) = self.objects("check", "--run", command, status=1, env=secret)
        self.assertEqual(report["verdict"], "WA")
