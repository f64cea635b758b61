"""`baem trace`, and the steps that a saved page holds."""

import json
import re

from checking import SAMPLES, CheckTest, edited, line_of, right
from harness import game, sample

DEQUE = right("deque.py")
POPS_THE_HEAD = SAMPLES / "drafts" / "pops-the-head.py"
ITS_GAME = game("2/1/1 2/3/1 D/2 D/3 D")

READING = """\
n = int(input())
apples = {complex(*map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
"""

# No recorder shows a complex number, so nothing here can be taken for the head.
COMPLEX = f"""{READING}\
snake, way, t = [1 + 1j], 1j, 0
while True:
    t += 1
    head = snake[-1] + way
    if head in snake or not (0 < head.real <= n and 0 < head.imag <= n):
        break
    snake = snake[head not in apples :] + [head]
    apples.discard(head)
    way *= {{"D": -1j, "L": 1j}}.get(turns.get(str(t)), 1)
print(t)
"""


def circling(laps):
    """A game on 10 by 10 cells that goes round the edge."""
    turns = [f"{9 * side} D" for side in range(1, 4 * laps + 1)]
    return game("/".join(["10", "0", str(len(turns)), *turns]))


class StepsTest(CheckTest):
    def table(self, *arguments, **options):
        """What it prints, and the words of each row by its first."""
        text = self.baem("trace", *arguments, **options).stdout
        rows = re.findall(r"^([> ]) +(\d+)  (.*)", text, re.MULTILINE)
        return text, {int(first): [mark, *re.split(r"  +", rest)] for mark, first, rest in rows}

    def saved(self, *arguments, status=0):
        self.baem(*arguments, "-o", "a.html", status=status)
        return self.steps_in("a.html")

    def steps_in(self, name):
        page = (self.folder / name).read_text()
        found = re.search(r'<section class="trace"><script[^>]*>(.*?)</script>', page)
        return found and json.loads(found[1])

    def views(self, source, name="a.py"):
        """For each step: its line, its tests and operands, and the variables that it shows."""
        steps = self.saved("trace", self.write(name, source), sample(1))["steps"]
        for at, (line, _, scope, _) in enumerate(steps["steps"]):
            parts = {code: value for step, code, value in steps["parts"] if step == at}
            shown = [steps["variables"][index] for index in steps["scopes"][scope]]
            values = {
                one["name"]: [value for step, value in one["changes"] if step <= at][-1]
                for one in shown
            }
            yield line, parts, values


class Table(StepsTest):
    def test_the_failing_input_with_its_first_difference_marked(self):
        text, rows = self.table(POPS_THE_HEAD)
        self.assertIn("Failing input:  2  1  1 2  3  1 D  2 D  3 D\n", text)
        self.assertRegex(text, r"second +time +\S+, \S+ +right +d +right +(graph|snake) +right\n")
        self.assertEqual([second for second, row in rows.items() if row[0] == ">"], [2])
        expected = ["2", "(2,2)", "(2,2)", "← 2", "←", "(2,2) (1,1)", "(2,2) (1,2)"]
        self.assertEqual(rows[2][1:], expected)
        self.assertIn("The program answers 4. The right answer is 5.", text)

    def test_a_right_program_plays_sample_1(self):
        text, rows = self.table(SAMPLES / "right" / "array.js", "--lang", "ko")
        self.assertIn("예제 1:  6  3  3 4", text)
        self.assertEqual(
            [(second, row[0]) for second, row in rows.items()], [(k, " ") for k in range(10)]
        )
        self.assertIn("풀이의 답은 9, 정답과 같습니다.", text)

    def test_each_level_tells_more(self):
        told = [
            self.table(POPS_THE_HEAD, "-", "--reveal", level, stdin=ITS_GAME)[0]
            for level in ("input", "cause", "line")
        ]
        self.assertEqual(["the tail leaves" in text for text in told], [False, True, True])
        self.assertEqual(["ine 39" in text for text in told], [False, False, True])
        self.assertIn("It first leaves the right game in second 2.", told[0])

    def test_a_long_game_gets_a_window(self):
        self.write(
            "a.py", edited(DEQUE, "turns.get(second, 0)", "turns.get(second, 0) * (second != 72)")
        )
        text, rows = self.table("a.py", self.write("long.in", circling(3)))
        self.assertEqual((min(rows), rows[72][0], max(rows)), (49, ">", 73))
        self.assertIn("These are seconds 49 to 73.", text)

    def test_a_recording_that_is_full_says_so(self):
        self.write("a.py", edited(DEQUE, "    second += 1", "    second += 1" + "; n += 0" * 40))
        done = self.baem("trace", "a.py", self.write("long.in", circling(20)), "--json")
        last = json.loads(done.stdout.splitlines()[-1])
        self.assertEqual(last["second"], last["variables"]["second"])
        self.assertIn(f"The recording is full in second {last['second'] + 1},", done.stderr)

    def test_a_body_that_follows_a_second_late_is_said_to(self):
        text, _ = self.table(SAMPLES / "shapes" / "test_first.py", sample(1))
        self.assertIn("holds the snake of the second before", text)

    def test_unknown_roles_are_said_to_be(self):
        text, rows = self.table(self.write("a.py", COMPLEX), sample(1))
        self.assertIn("could not tell which variables are the snake", text)
        self.assertEqual(rows[4], [" ", "(2,4)", "t = 4"])
        third = self.objects("trace", "a.py", sample(1))[3]
        self.assertEqual([third[key] for key in ("second", "head", "body")], [3, None, None])
        self.assertEqual(third["variables"]["t"], 3)

    def test_a_program_without_seconds_has_its_changes_listed(self):
        self.write("a.py", "cells = [[0] * 9 for _ in range(9)]\ncells[2][7] = 'a\\n'\nprint(1)\n")
        _, rows = self.table("a.py", sample(1))
        self.assertEqual(rows[3], [" ", r"cells[2][7] = 'a\n'"])
        last = self.objects("trace", "a.py", sample(1))[-1]
        self.assertEqual((last["second"], last["variables"]["cells"][2][7]), (None, "a\n"))

    def test_troubles(self):
        self.write("a.py", "print(")
        self.write("games.txt", ITS_GAME * 2)
        for arguments, cause in [
            ([], "name a solution"),
            (["none.py"], "none.py: "),
            (["a.py", sample(1)], "does not compile.*\n.*a.py"),
            (["a.py", self.write("bad.in", "4\n1\n9 9\n0\n")], "bad.in:3: "),
            (["a.py", "games.txt", "--game", "3"], "no game 3"),
            (["a.py", "--game", "2"], "picks from a file"),
            (["-", "-"], "both"),
            (["a.py", "-o", "a.csv"], r"\.html"),
            (["a.py", "--json", "-o", "a.html"], "--json"),
        ]:
            with self.subTest(arguments):
                done = self.baem("trace", *arguments, status=2)
                self.assertRegex(done.stderr, cause)
                self.assertEqual(done.stdout, "")


class Json(StepsTest):
    def test_a_right_program_has_the_true_snake(self):
        pasted = self.write("pasted.txt", f"예제 입력 2\n{sample(2).read_text()}\n예제 출력 2\n21\n")
        true = self.objects("show", "--body", sample(2))
        for name in ["right/array.js", "shapes/in_a_class.py", "shapes/head_and_tail.py"]:
            with self.subTest(name):
                own = self.objects("trace", SAMPLES / name, pasted)
                self.assertEqual(list(own[0]), ["second", "head", "body", "variables"])
                for key in ("second", "head", "body"):
                    self.assertEqual(
                        [one[key] for one in own[1:-1]], [one[key] for one in true[1:-1]]
                    )
                self.assertEqual(len(own), len(true))


class Steps(StepsTest):
    def test_a_loop_is_tested_on_the_values_that_are_shown(self):
        source = (
            "i = 0\nwhile i < 2:\n    i += 1\nif i == 0:\n    pass\nelif i > 1:\n    print(i)\n"
        )
        tested = [view for view in self.views(source) if view[1]]
        self.assertEqual([line for line, _, _ in tested], [2, 2, 2, 4, 6])
        self.assertEqual([parts["i"] for _, parts, _ in tested], ["0", "1", "2", "2", "2"])
        self.assertEqual([values["i"] for _, _, values in tested], ["0", "1", "2", "2", "2"])
        self.assertEqual([parts["i < 2"] for _, parts, _ in tested[:3]], [True, True, False])

    def test_a_counter_is_set_before_its_first_test(self):
        source = "let i = 7;\nfor (i = 0; i < 1; i++) if (i) break;\nconsole.log(i);\n"
        tested = [view for view in self.views(source, "a.js") if "i < 1" in view[1]]
        self.assertEqual([parts["i"] for _, parts, _ in tested], ["0", "1"])
        self.assertEqual([values["i"] for _, _, values in tested], ["0", "1"])

    def test_a_variable_is_shown_only_while_it_exists(self):
        source = "def f(a):\n    b = 7\n    return a\na = 1\nf(2)\nf(3)\nprint(a)\n"
        shown = [(line, values) for line, _, values in self.views(source) if line != 1]
        first, second = ([(2, {"a": a}), (3, {"a": a, "b": "7"})] for a in "23")
        outer = {"a": "1"}
        self.assertEqual(shown, [(4, {}), (5, outer), *first, (6, outer), *second, (7, outer)])


class Saved(StepsTest):
    def test_the_line_is_held_only_where_it_may_be_told(self):
        line = line_of(POPS_THE_HEAD.read_text(), "snake.pop()")
        self.write("game.in", ITS_GAME)
        for command, level, told, status in [
            (["check", POPS_THE_HEAD], "input", 0, 1),
            (["check", POPS_THE_HEAD], "cause", 0, 1),
            (["trace", POPS_THE_HEAD, "game.in"], "line", line, 0),
        ]:
            with self.subTest(level):
                data = self.saved(*command, "--reveal", level, status=status)
                departure = data["departure"]
                self.assertEqual(departure["line"], told)
                self.assertEqual(data["steps"]["steps"][departure["step"]][0] == line, bool(told))
                self.assertEqual(
                    "snake" in departure["text"] and "39" in departure["text"], bool(told)
                )
                self.assertNotIn('class="player"', (self.folder / "a.html").read_text())

    def test_a_member_has_the_steps_at_the_level_of_lines(self):
        self.write("study/kim/3190.py", DEQUE)
        self.write("study/lee/3190.py", edited(DEQUE, "print(second)", "print(second + 1)"))
        words = "check --members study --no-sandbox --feedback out -o a.html --reveal".split()
        self.baem(*words, "cause", status=1)
        self.assertIsNone(self.steps_in("out/lee.html"))
        self.baem(*words, "line", status=1)
        self.assertEqual(self.steps_in("out/lee.html")["steps"]["label"], "Failing input:")
        self.assertEqual(self.steps_in("out/kim.html")["steps"]["label"], "Sample 1:")
        self.assertIsNone(self.steps_in("a.html"))
