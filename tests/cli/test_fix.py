"""The line to change: a proven fix, evidence without one, and the learner's own snake."""

import subprocess

from checking import SAMPLES, CheckTest, edited, line_of, right

DEQUE = right("deque.py")
START_MARK = "board[row][col] = BODY\n\nwhile"
LOOSE_WALL = edited(DEQUE, "0 <= col < n", "0 <= col <= n")


class FixTest(CheckTest):
    def fix(self, name, source, verdict="WA"):
        return self.check(name, source, verdict, "--reveal", "fix")

    def patched(self, name, report):
        """Applies the report's patch to the file as it is saved, and returns the new bytes."""
        patch = report["patch"].encode()
        for command in (["git", "apply", "--check"], ["patch", "-s", "--binary", name]):
            subprocess.run(command, input=patch, cwd=self.folder, check=True)
        return (self.folder / name).read_bytes()


class Fixes(FixTest):
    def test_each_level_tells_more(self):
        self.write("a.py", LOOSE_WALL)
        line = line_of(LOOSE_WALL, "col <= n")
        parts = ["Smallest failing input", "behaves like", f"a.py:{line}:", "0 <= col < n"]
        for count, level in enumerate(["input", "cause", None, "fix"], 1):
            told = self.baem("check", "a.py", *(["--reveal", level] if level else []), status=1)
            self.assertEqual([part for part in parts if part in told.stdout], parts[:count], level)
        (report,) = self.objects("check", "a.py", status=1)
        self.assertEqual((report["lines"], report["patch"]), ([line], None))

    def test_a_group_tells_no_line(self):
        self.write("group/a.py", LOOSE_WALL)
        self.write("group/b.py", DEQUE)
        self.assertEqual([r["lines"] for r in self.objects("check", "group", status=1)], [[], []])

    def test_two_bugs(self):
        source = edited(LOOSE_WALL, '== "D"', '== "R"')
        self.assertEqual(self.patched("a.py", self.fix("a.py", source, "RE")), DEQUE.encode())

    def test_a_cap_is_removed_and_not_raised(self):
        report = self.fix("a.py", edited(DEQUE, "while True", "while second < 5000"))
        self.assertEqual(self.patched("a.py", report).decode(), DEQUE)

    def test_a_search_that_finds_nothing_says_so(self):
        for path in ("mistakes/rigid-body.py", "forms/never-called.py"):
            told = self.baem("check", SAMPLES / path, "--reveal", "fix", status=1).stdout
            self.assertIn("No small change was found", told)

    def test_a_source_past_the_limit_is_refused_with_the_figure(self):
        self.write("a.py", DEQUE + "x = 1\n" * 50_000)
        self.assertIn("256 KB", self.trouble("a.py"))
