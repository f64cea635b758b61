"""The trace in every language, and that nothing it says is false."""

import ast
import io
import random
import re
import sys

from checking import SAMPLES, edited
from mutation import mutants_of
from test_trace import TraceTest

SHAPES = sorted([*SAMPLES.glob("shapes/*.py"), *SAMPLES.glob("right/*.py")])
GAMES = [(SAMPLES.parent / "examples" / f"sample-{n}.in").read_text() for n in (1, 2, 3)]
MUTANTS_PER_SHAPE = 3


class Endless(BaseException):
    pass


def run(source, game):
    """What a program prints, and for each line the variables that it began with, each time."""
    seen, out, left = {}, io.StringIO(), iter(range(20000))

    def watch(frame, event, _):
        if frame.f_code.co_filename != "mutant":
            return None
        if next(left, None) is None:
            raise Endless
        if event == "line":
            variables = {**frame.f_globals, **frame.f_locals}
            plain = {name: v for name, v in variables.items() if isinstance(v, (int, str))}
            seen.setdefault(frame.f_lineno, []).append(plain)
        return watch

    streams = sys.stdin, sys.stdout
    sys.stdin, sys.stdout = io.StringIO(game), out
    sys.settrace(watch)
    try:
        exec(compile(source, "mutant", "exec"), {"__name__": "__main__"})
    except (Exception, SystemExit):
        out.write("crash")
    finally:
        sys.settrace(None)
        sys.stdin, sys.stdout = streams
    return out.getvalue(), seen


def answers_wrongly(source, original):
    """Those that crash at once or never end have little to tell, or take long."""
    try:
        answers = [run(source, game)[0] for game in GAMES]
    except Endless:
        return False
    return "crash" not in answers and answers != [run(original, game)[0] for game in GAMES]


class Languages(TraceTest):
    def test_each_has_its_own_snake(self):
        for path, *expected in [
            ("unexplained/tail-follows-head.cpp", "body", 2, "tail", "tail.y += dy[dir]"),
            ("mistakes/tail-never-freed.c", "body", 1, "map", "if (x < 1"),
            ("drafts/tail-left-as-apple.js", "body", 5, "map", "if (cell !== 'A')"),
            ("unexplained/last-run-frees-the-neck.java", "body", 10, "grid", "grid[nose] = 0"),
        ]:
            with self.subTest(path):
                snake = self.assert_departs(path, *expected)["own_snake"]
                self.assertNotEqual(snake["got"], snake["expected"])

    def test_java(self):
        for name, *expected in [
            ("contains-without-equals", "missed-death", 4, None, "snake.contains(next)"),
            ("history-of-n-squared", "crash", 4, "clock", "int[] rowAt"),
            ("strings-by-identity", "heading", 1, "dir", '== "D"'),
        ]:
            with self.subTest(name):
                self.assert_departs(f"unexplained/{name}.java", *expected)


class NothingFalse(TraceTest):
    def test_a_right_game_shows_no_departure_before_its_answer(self):
        """Each shape prints one too many for one answer, and so is traced on a game that long."""
        chance = random.Random(1)
        for path in SHAPES:
            source = path.read_text()
            printing = re.findall(r"print\(.*\)", source)[-1]
            for number, answer in enumerate(chance.sample(range(6, 25), 2)):
                spoilt = f"print((lambda t: t + (t == {answer})){printing[5:]})"
                self.write(f"{path.stem}-{number}.py", edited(source, printing, spoilt))
        for report in self.objects("check", ".", "--match", "*", status=1):
            with self.subTest(report["file"]):
                found, right = report["departure"], report["counterexample"]["expected"]
                self.assertEqual((found["kind"], found["second"]), ("answer", right), found["text"])

    def test_each_value_told_of_a_mutant_is_one_that_it_had(self):
        chance, mutants, facts, near = random.Random(1), {}, 0, 0
        for path in SHAPES:
            shuffled = chance.sample(mutants_of(path), len(mutants_of(path)))
            wrong = (m for m in shuffled if answers_wrongly(m.source, path.read_text()))
            for number, mutant in zip(range(MUTANTS_PER_SHAPE), wrong):
                mutants[self.write(f"{path.stem}-{number}.py", mutant.source).name] = mutant
        arguments = "--match", "*", "--reveal", "line", "--time-limit", 1
        for report in self.objects("check", ".", *arguments, status=1):
            mutant, found = mutants[report["file"].removeprefix("./")], report["departure"]
            fault = int(re.search(r":(\d+)", mutant.name)[1])
            near += any(abs(line - fault) <= 2 for line in report["lines"][:1])
            if not found or report["verdict"] == "TLE":
                continue
            seen = run(mutant.source, found["input"])[1]
            for line, told in re.findall(
                r"Line (\d+) (?:(?!Line ).)*?(?:There|Just before it), (.*?)\.(?: |$)",
                found["text"],
            ):
                values = re.findall(r"`(\w+)` = (-?\d+|'\w*'|True|False)(?:,|$)", told)
                had = [
                    all(
                        name not in then or then[name] == ast.literal_eval(value)
                        for name, value in values
                    )
                    for then in seen[int(line)]
                ]
                self.assertTrue(any(had), (mutant.name, found["text"]))
                facts += len(values)
        self.assertGreater(facts, len(mutants) / 2)
        self.assertGreaterEqual(near / len(mutants), 0.8)
