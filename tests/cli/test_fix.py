"""The line to change: a proven fix, evidence without one, and the learner's own snake."""

import subprocess
from textwrap import indent

from checking import SAMPLES, SOLUTION_C, CheckTest, edited, line_of, right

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

    def test_a_patch_fits_the_file_as_saved(self):
        def from_windows(source):
            source = source.replace("    ", "\t").replace("\nwhile True:", "\nwhile True: # 뱀")
            return source.replace("\n", "\r\n").rstrip()

        for name, saved in [
            ("cp949.py", lambda source: from_windows(source).encode("cp949")),
            ("with bom.py", lambda source: from_windows(source).encode("utf-8-sig")),
            ("인용.md", lambda source: indent(f"```\n{source}```\n", "> ", bool).encode()),
            ("post.md", lambda source: f"# 뱀\n\n```python\n{source}```\n끝\n".encode()),
        ]:
            with self.subTest(name):
                report = self.fix(name, saved(LOOSE_WALL), "RE")
                self.assertEqual(self.patched(name, report), saved(DEQUE))

    def test_no_patch_is_better_than_one_that_does_not_apply(self):
        source = edited(LOOSE_WALL, "== BODY:", "== BODY:  # 벽")
        report = self.fix("a.py", source.encode("cp949"), "RE")
        self.assertEqual((report["lines"], report["patch"]), ([line_of(source, "벽")], None))

    def test_a_missing_statement(self):
        report = self.fix("a.py", edited(DEQUE, START_MARK, "\nwhile"))
        self.assertIn("One more line", self.baem("check", "a.py", status=1).stdout)
        self.check("a.py", self.patched("a.py", report), "AC")
        self.assertRegex(report["patch"], r"\n\+board\[0\]\[0\] = BODY\n")

    def test_a_lone_brace_is_never_quoted(self):
        source = edited(SOLUTION_C, "        board[head.row][head.column] = BODY;\n", "")
        lines = self.fix("a.c", source)["lines"]
        self.assertEqual(lines, sorted(set(lines)))
        self.assertIn(line_of(source, "!= APPLE"), lines)
        self.assertNotIn("}", [source.splitlines()[line - 1].strip() for line in lines])

    def test_two_bugs(self):
        source = edited(LOOSE_WALL, '== "D"', '== "R"')
        self.assertEqual(self.patched("a.py", self.fix("a.py", source, "RE")), DEQUE.encode())

    def test_c_and_javascript(self):
        for name, slip, mended in [
            ("timestamps.c", "'R'", "'D'"),
            ("array.js", "snake.pop()", "snake.shift()"),
        ]:
            with self.subTest(name):
                report = self.fix(name, edited(right(name), mended, slip))
                self.assertEqual(self.patched(name, report).decode(), right(name))

    def test_a_cap_is_removed_and_not_raised(self):
        report = self.fix("a.py", edited(DEQUE, "while True", "while second < 5000"))
        self.assertEqual(self.patched("a.py", report).decode(), DEQUE)

    def test_a_table_and_unused_functions_leave_the_budget_alone(self):
        unused = "".join(f"def f{i}(a, b):\n    return a < b + {i % 9}\n" for i in range(300))
        ballast = f"TABLE = {[i % 7 for i in range(4000)]}\n{unused}"
        report = self.fix("a.py", ballast + LOOSE_WALL, "RE")
        self.assertEqual(self.patched("a.py", report).decode(), ballast + DEQUE)

    def test_a_search_that_finds_nothing_says_so(self):
        for path in ("mistakes/rigid-body.py", "forms/never-called.py"):
            told = self.baem("check", SAMPLES / path, "--reveal", "fix", status=1).stdout
            self.assertIn("No small change was found", told)

    def test_a_source_past_the_limit_is_refused_with_the_figure(self):
        self.write("a.py", DEQUE + "x = 1\n" * 50_000)
        self.assertIn("256 KB", self.trouble("a.py"))
