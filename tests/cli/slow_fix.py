"""The samples get the fixes that docs/performance.md counts, and each of those holds."""

import shutil

from checking import SAMPLES, edited, right
from test_fix import FixTest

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
