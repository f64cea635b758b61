"""What each sample solution should be told, for the quick test and the slow one."""

from checking import SAMPLES, CheckTest
from harness import SANITIZED

# Model-labelled: what each draft does. None is for a bug that the catalogue lacks, or whose
# answers another mistake gives too.
DRAFTS = {
    "abs-for-modulo": "wrong-turn",
    "apple-column-as-given": "apples-shifted",
    "apple-marked-as-body": "apple-kills",
    "cell-read-before-wall": "cell-read-before-wall",
    "clock-never-raised": "same-answer",
    "compares-for-assigns": "tail-never-freed",
    "continue-after-apple": "meal-skips-turn",
    "digit-for-letter": "first-turn-only",
    "directions-out-of-order": "wrong-step",
    "flat-deque": "tail-move-crashes",
    "head-never-moves": "head-never-moves",
    "last-apple-unplaced": "apples-dropped",
    "last-turn-dropped": "turns-dropped",
    "length-from-two": "tail-lingers",
    "list-among-tuples": "no-self-collision",
    "marks-before-apple-test": None,
    "marks-only-after-a-meal": "plain-cell-unmarked",
    "missing-break": "wrong-turn",
    "modulo-precedence": "left-turn-no-wrap,right-turn-no-wrap",
    "negative-modulo": "left-turn-no-wrap",
    "newline-in-letter": "turns-one-way",
    "no-near-walls": "wall-misplaced",
    "one-digit-times": "time-first-digit",
    "pop-before-front": "next-turns-letter",
    "pops-the-head": "head-removed",
    "queues-old-head": "wrong-cell-freed",
    "reads-tail-as-head": "head-from-tail",
    "right-wall-tight": "wall-misplaced",
    "row-tested-twice": "wall-misplaced",
    "several-bugs": "turn-list-overrun,head-removed",
    "shared-apple-rows": "shared-rows",
    "shared-rows": "dies-after-turn",
    "starts-downward": "start-heading",
    "starts-upward": None,
    "tail-by-neighbour": None,
    "tail-left-as-apple": "tail-leaves-apple",
    "tail-overwrites-head": None,
    "tail-transposed": "wrong-cell-freed",
    "tests-for-r": "letter-ignored",
    "time-kept-as-string": "never-turns",
    "times-sorted-as-strings": "times-sorted-as-text",
    "times-sorted-as-text": "times-sorted-as-text",
    "top-wall-untested": "wall-misplaced",
    "turn-discarded": "never-turns",
    "turn-index-stuck": "first-turn-only",
    "turn-returns-nothing": "turn-crashes",
    "turn-skipped-on-meal": "meal-skips-turn",
    "turn-table-typo": "wrong-turn",
    "two-bugs": "apples-transposed,time-first-digit",
}

# Model-labelled: words that a lead must have if it is to point at the sample's true cause.
# "^$" is for those of which nothing is both true and telling.
LEADS = {
    "boxed-time-comparison": r"turns in second 1\d\d or later",
    "crash-without-apples": r"no apples \(K = 0\)",
    "joined-cell-key": "^$",
    "letter-at-fixed-column": r"second \d\d+ or later",
    "one-digit-apples": "row or column is",
    "recursion-depth": r"lasts to second \d{3}",
    "ring-buffer-too-small": "grows to length",
    "stale-turn-marks": "^$",
    "stamp-in-a-byte": r"second 2\d\d",
    "wrong-apple-removed": "^$",
}


def stem(report):
    return report["file"].rsplit("/", 1)[1].rsplit(".", 1)[0]


class SampleTest(CheckTest):
    def check_folder(self, name, status, pattern="*"):
        """A sanitized baem is tried on the samples that start fastest."""
        paths = sorted((SAMPLES / name).glob("*.c" if SANITIZED else pattern))
        return self.objects("check", "--reveal", "cause", *paths, status=status)

    def assert_mistakes_named(self, pattern="*"):
        small_games = {entry["id"]: entry["input"] for entry in self.objects("mistakes")}
        for report in self.check_folder("mistakes", 1, pattern):
            with self.subTest(stem(report)):
                self.assertEqual(report["mistakes"], [stem(report)])
                lines = report["counterexample"]["input"].count("\n")
                self.assertLessEqual(lines, small_games[stem(report)].count("\n") + 2)
