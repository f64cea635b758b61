"""The trace in every language, and that nothing it says is false."""

import ast
import io
import random
import re
import sys
from collections import deque

from checking import SAMPLES, edited, line_of, right
from mutation import mutants_of
from test_trace import TraceTest

SHAPES = sorted([*SAMPLES.glob("shapes/*.py"), *SAMPLES.glob("right/*.py")])
GAMES = [(SAMPLES.parent / "examples" / f"sample-{n}.in").read_text() for n in (1, 2, 3)]
MUTANTS_PER_SHAPE = 3


class Endless(BaseException):
    pass


def run(source, game, look=lambda frame: None):
    """What a program prints. `look` is given its frame before each line."""
    out, left = io.StringIO(), iter(range(20000))

    def watch(frame, event, _):
        if frame.f_code.co_filename != "mutant":
            return None
        if next(left, None) is None:
            raise Endless
        if event == "line":
            look(frame)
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
    return out.getvalue()


def ever_has(source, game, line, facts):
    """Whether the line, or any for None, once begins with each expression at its value."""
    seen = []

    def look(frame):
        if line not in (None, frame.f_lineno):
            return
        scope = {**frame.f_globals, **frame.f_locals}
        for code, value in facts:
            try:
                had = eval(code, copy_of(scope) if "(" in code else scope)
            except Exception:
                return
            if (list(had) if isinstance(had, deque) else had) != value:
                return
        seen.append(frame.f_lineno)

    run(source, game, look)
    return bool(seen)


def copy_of(scope):
    """For a call that may change its list."""
    return {name: v.copy() if isinstance(v, (list, deque)) else v for name, v in scope.items()}


def values_told(text):
    """Each line, or None, with the expressions that are said to have some values there."""
    for line, told in re.findall(
        r"Line (\d+) (?:(?!Line ).)*?(?:There|Just before it), (`.*?)\.(?: |$)", text
    ):
        pairs = re.findall(r"`([^`]+)` = (.*?)(?=, `|$)", told)
        # An object's fields are no Python.
        yield int(line), [(c, ast.literal_eval(v)) for c, v in pairs if not re.match(r"{[a-z]", v)]
    for name, *values in re.findall(
        r"`(\w+)` (?:changed from (\S+) to|stayed|ends at) ([^\s,.]+)", text
    ):
        for value in filter(None, values):
            own = f"(self.{name} if 'self' in dir() else {name})"
            yield None, [(own, ast.literal_eval(value))]


def answers_wrongly(source, original):
    """Those that crash at once or never end have little to tell, or take long."""
    try:
        answers = [run(source, game) for game in GAMES]
    except Endless:
        return False
    return "crash" not in answers and answers != [run(original, game) for game in GAMES]


class Languages(TraceTest):
    def test_each_has_its_own_snake(self):
        for path, *expected in [
            ("unexplained/tail-follows-head.cpp", "body", 2, "tail", "tail.y += dy[dir]"),
            ("mistakes/tail-never-freed.c", "body", 1, "map", "front++"),
            ("drafts/tail-left-as-apple.js", "body", 5, "map", "if (cell !== 'A')"),
            ("mistakes/growth-late.c", "body", 1, "snake", "snake[0] = next"),
            ("unexplained/last-run-frees-the-neck.java", "body", 10, "grid", "grid[nose] = 0"),
        ]:
            with self.subTest(path):
                snake = self.assert_departs(path, *expected)["own_snake"]
                self.assertNotEqual(snake["got"], snake["expected"])

    def test_a_linked_list_in_c(self):
        source = (SAMPLES / "mistakes" / "turns-swapped.c").read_text()
        source = edited(source, "{0, -1, 0, 1}", "{0, 1, 0, -1}")
        source = edited(source, "board[old->y][old->x] = 0;", "")
        source = edited(source, "board[y][x] = 'S';", "board[y][x] = 0;")
        source = edited(source, "board[ny][nx] == 'S'", "bites(ny, nx)")
        source = edited(source, "if (!grow) pop();", "if (!grow || count % 2) pop();")
        bites = """int bites(int y, int x) {
            for (Node *at = tail; at; at = at->next)
                if (at->y == y && at->x == x) return 1;
            return 0;
        }
        int main"""
        self.write("a.c", edited(source, "int main", bites))
        found, _ = self.departure("a.c", "--reveal", "cause")
        self.assertIn("so its tail should stay. But `tail` loses (1,1).", found["text"])

    def test_input_that_is_read_in_the_wrong_order(self):
        path = "unexplained/turn-count-read-before-apples.cpp"
        self.assert_departs(path, "input", 2, "turns", "&side, &fruits, &turns")

    def test_java(self):
        for name, *expected in [
            ("contains-without-equals", "missed-death", 4, None, "snake.contains(next)"),
            ("history-of-n-squared", "crash", 4, "clock", "int[] rowAt"),
            ("strings-by-identity", "heading", 1, "dir", '== "D"'),
        ]:
            with self.subTest(name):
                self.assert_departs(f"unexplained/{name}.java", *expected)


class Origins(TraceTest):
    def test_a_wrong_value_is_followed_back(self):
        for path, *expected in [
            ("unexplained/tail-turns-by-clock.py", "body", 3, "tr", "td = (td +"),
            ("drafts/one-digit-times.py", "input", 1, "info", "info.append"),
            ("drafts/apple-column-as-given.py", "input", 1, "graph", "graph[a-1][b] = 2"),
            ("drafts/starts-downward.py", "head", 1, "nx", "d = 1\n"),
            ("drafts/turn-returns-nothing.py", "crash", 2, "d", "d = turn("),
        ]:
            with self.subTest(path):
                self.assert_departs(path, *expected)

    def test_a_program_that_never_ends(self):
        source = (SAMPLES / "unexplained" / "break-leaves-inner-loop.py").read_text()
        source = edited(
            source, "    d = (d + 1)", "    while r < 1 or c > n: pass\n    d = (d + 1)"
        )
        source = edited(source, "            break", "            t -= 1; continue")
        found, report = self.departure(self.write("a.py", source), "--time-limit", 0.5)
        self.assertEqual((report["verdict"], found["kind"]), ("TLE", "played-past"))

    def test_the_recording_overrules_a_name(self):
        told = self.told(SAMPLES / "unexplained" / "mark-before-apple.cpp")
        self.assertIn("so its tail should stay. But `a` loses (1,1).", told)
        self.assertNotIn("no-self-collision", told)

    def test_code_that_is_missing(self):
        legs, last_leg = right("per_leg.py"), " + [(math.inf, None)]"
        stops = edited(edited(legs, last_leg, ""), "% 4\n", "% 4\n    return second + 1\n")
        freeing = "            else:\n                taken.remove(snake.popleft())\n"
        late = "        while len(snake) > size:\n            taken.remove(snake.popleft())\n"
        frees_late = edited(legs, freeing, "                size += 1\n" + late)
        frees_late = edited(frees_late, "    taken = {", "    size = 1\n    taken = {")
        for source, kind, code, words in [
            (stops, "early-death", "return second + 1", "lives on after the last turn"),
            (frees_late, "body", "taken.remove(", "nothing in it does that"),
        ]:
            with self.subTest(code):
                found, _ = self.departure(self.write("a.py", source))
                self.assertEqual((found["kind"], found["line"]), (kind, line_of(source, code)))
                self.assertIn(words, found["text"])


class NothingFalse(TraceTest):
    def test_a_right_game_shows_no_departure_before_its_answer(self):
        """Each shape prints one too many for one answer, and so is traced on a game that long."""
        chance = random.Random(1)
        for path in SHAPES:
            source = path.read_text()
            printing = re.findall(r"print\(.*\)", source)[-1]
            spoilt = f"print((lambda t: t + (t == {chance.randrange(6, 25)})){printing[5:]})"
            self.write(path.name, edited(source, printing, spoilt))
        for report in self.objects("check", ".", "--match", "*", status=1):
            with self.subTest(report["file"]):
                found, due = report["departure"], report["counterexample"]["expected"]
                self.assertEqual((found["kind"], found["second"]), ("answer", due), found["text"])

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
            for line, told in values_told(found["text"]):
                had = ever_has(mutant.source, found["input"], line, told)
                self.assertTrue(had, (mutant.name, told, found["text"]))
                facts += len(told)
        self.assertGreater(facts, len(mutants) / 2)
        self.assertGreaterEqual(near / len(mutants), 0.8)
