"""The samples get the fixes that docs/performance.md counts, and each of those holds."""

import builtins
import keyword
import re
import shutil
from textwrap import indent

from checking import SAMPLES, SOLUTION_C, c_program, edited, form, line_of, right
from test_fix import DEQUE, LOOSE_WALL, START_MARK, FixTest

# These need a new statement or a rewrite.
UNFIXED = {
    "rigid-body.py",
    "tail-by-neighbour.py",
    "times-as-delays.py",
}


class Samples(FixTest):
    def test_python(self):
        for path in [*SAMPLES.glob("mistakes/*.py"), *SAMPLES.glob("drafts/*.py")]:
            shutil.copy(path, self.folder)
        reports = self.objects("check", ".", "--reveal", "fix", status=1)
        fixed = {report["file"].removeprefix("./"): report for report in reports if report["patch"]}
        self.assertEqual({path.name for path in self.folder.glob("*.py")} - set(fixed), UNFIXED)
        for name, report in fixed.items():
            self.patched(name, report)
        self.baem("check", *fixed)

    def test_compiled_languages(self):
        for name, change in [
            ("turn-array-too-small.java", "+        char[] turns = new char[10001];"),
            ("eaten-cell-deadly.java", "+                map[x][y] = 1; // 사과를 먹었다"),
            ("stops-at-last-turn.cpp", "+    turns.push_back({1000000000, 'D'});"),
            ("start-ahead.cpp", "-    snake.push_back({1, 2}); // head"),
        ]:
            with self.subTest(name):
                path = SAMPLES / "mistakes" / name
                (report,) = self.objects("check", path, "--reveal", "fix", status=1)
                self.assertIn(change, report["patch"].splitlines())

    def test_a_fix_cures_undefined_behaviour_and_does_not_hide_it(self):
        source = edited(right("queue.cpp"), "!turns.empty() && ", "")
        (report,) = self.objects(
            "check", self.write("a.cpp", edited(source, "'D'", "'R'")), "--reveal", "fix", status=1
        )
        self.assertIn("!turns.empty() && ", report["patch"])


class Patches(FixTest):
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

    def test_c_and_javascript(self):
        for name, slip, mended in [
            ("timestamps.c", "'R'", "'D'"),
            ("array.js", "snake.pop()", "snake.shift()"),
        ]:
            with self.subTest(name):
                report = self.fix(name, edited(right(name), mended, slip))
                self.assertEqual(self.patched(name, report).decode(), right(name))

    def test_a_table_and_unused_functions_leave_the_budget_alone(self):
        unused = "".join(f"def f{i}(a, b):\n    return a < b + {i % 9}\n" for i in range(300))
        ballast = f"TABLE = {[i % 7 for i in range(4000)]}\n{unused}"
        report = self.fix("a.py", ballast + LOOSE_WALL, "RE")
        self.assertEqual(self.patched("a.py", report).decode(), ballast + DEQUE)

    def test_a_fix_does_not_depend_on_how_names_are_spelt(self):
        kept = {*keyword.kwlist, *dir(builtins), "sys", "collections", "deque"}

        def renamed(text):
            def rename(word):
                return word[0] if word[0] in kept else "v" + word[0][::-1].swapcase()

            return re.sub(r"(?<![\w.'\"])[A-Za-z_]\w*", rename, text)

        for name in ["row-tested-twice.py", "head-never-moves.py"]:
            with self.subTest(name):
                source = (SAMPLES / "drafts" / name).read_text()
                fixed = []
                for text in source, renamed(source):
                    self.write("a.py", text)
                    (report,) = self.objects("check", "a.py", "--reveal", "fix", status=1)
                    fixed.append(self.patched("a.py", report).decode())
                self.assertEqual(renamed(fixed[0]), fixed[1])


class ReadyToSubmit(FixTest):
    def test_the_patch_leaves_nothing_to_warn_of(self):
        java = edited(right("Snake.java"), "class Main", "class Snake")
        for name, source, verdict in [
            ("Snake.java", f"package boj.gold;\n{java}", "AC"),
            ("fenced.py", f"```python\nimport no_such_module\n{DEQUE}```\n", "AC"),
            ("pause.c", c_program('system("pause");'), "AC"),
            ("input-file.py", form("input-file.py"), "AC"),
            ("no-break-spaces.py", form("no-break-spaces.py"), "AC"),
            ("case-count.py", form("case-count.py"), "AC"),
            ("prompt.py", form("prompt.py"), "WA"),
            ("elapsed-time-after.py", form("elapsed-time-after.py"), "WA"),
        ]:
            with self.subTest(name):
                report = self.fix(name, source, verdict)
                self.assert_warnings(self.check(name, self.patched(name, report), "AC"))
