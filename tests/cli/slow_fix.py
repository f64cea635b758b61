"""The samples get the fixes that docs/performance.md counts, and each of those holds."""

import builtins
import keyword
import re
import shutil

from checking import SAMPLES, c_program, edited, form, right
from test_fix import DEQUE, FixTest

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


class Spelling(FixTest):
    def test_a_fix_does_not_depend_on_how_names_are_spelt(self):
        kept = {*keyword.kwlist, *dir(builtins), "sys", "collections", "deque"}

        def renamed(text):
            def rename(word):
                return word[0] if word[0] in kept else "v" + word[0][::-1].swapcase()

            return re.sub(r"(?<![\w.'\"])[A-Za-z_]\w*", rename, text)

        for name in ["row-tested-twice.py", "reads-tail-as-head.py", "head-never-moves.py"]:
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
