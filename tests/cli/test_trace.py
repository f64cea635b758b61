"""Where a program's own run first leaves the game."""

from checking import SAMPLES, CheckTest, edited, line_of, right

DEQUE = right("deque.py")


class TraceTest(CheckTest):
    def departure(self, path, *arguments):
        (report,) = self.objects("check", path, *arguments, status=1)
        self.assertEqual(report["departure"]["input"], report["counterexample"]["input"])
        return report["departure"], report

    def assert_departs(self, path, kind, second, variable, code):
        found, report = self.departure(SAMPLES / path)
        line = line_of((SAMPLES / path).read_text(), code)
        told = [found[key] for key in ("kind", "second", "variable", "line")]
        self.assertEqual(told, [kind, second, variable, line], found["text"])
        return report


class Departures(TraceTest):
    def test_faults_of_thought(self):
        for name, *expected in [
            ("tail-follows-head-direction.py", "body", 3, "tr", "tr += dr[d]"),
            ("left-of-south-is-west.py", "heading", 2, "way", 'return "W"\n'),
            ("short-answer-named-as-wall.py", "answer", 2, "clock", "clock += 1"),
        ]:
            with self.subTest(name):
                report = self.assert_departs(f"unexplained/{name}", *expected)
                self.assertEqual(report["lines"], [report["departure"]["line"]])

    def test_each_level_tells_more(self):
        self.write("a.py", edited(DEQUE, '== "D"', '== "R"'))
        (report,) = self.objects("check", "a.py", "--reveal", "input", status=1)
        self.assertIsNone(report["departure"])
        found, _ = self.departure("a.py", "--reveal", "cause")
        self.assertIsNone(found["line"])
        self.assertRegex(found["text"], r"^After second 1 the snake should turn and head south")
        self.assertNotIn("Line", found["text"])
        self.assertIn("뱀은 남쪽으로 방향을 바꿔", self.told("a.py", "--lang", "ko"))

    def test_a_test_is_told_with_its_values(self):
        found, _ = self.departure(SAMPLES / "drafts" / "digit-for-letter.py")
        self.assertIn("decides that: `idx < 1` was false. There, `idx` = 1.", found["text"])

    def test_a_death_in_the_first_second(self):
        self.assert_departs("drafts/starts-upward.py", "early-death", 1, None, "if nx < 0")

    def test_a_program_that_behaves_otherwise_with_probes_is_not_explained(self):
        self.write("a.py", edited(DEQUE, "print(second)", "print(second + 1 + ('baem' in dir()))"))
        (report,) = self.objects("check", "a.py", "--reveal", "cause", status=1)
        self.assertIsNone(report["departure"])


class OwnSnake(TraceTest):
    def test_the_body_that_it_really_had(self):
        report = self.assert_departs("drafts/pops-the-head.py", "body", 2, "graph", "snake.pop()")
        snake = report["own_snake"]
        self.assertEqual((snake["variable"], snake["second"]), ("graph", 2))
        self.assertEqual((snake["expected"], snake["got"]), ([[2, 2], [1, 2]], [[2, 2], [1, 1]]))

    def test_a_body_that_is_right_is_not_blamed(self):
        self.write("a.py", edited(DEQUE, "print(second)", "print(second + 1)"))
        found, report = self.departure("a.py")
        self.assertIsNone(report["own_snake"])
        self.assertEqual(
            (found["kind"], found["line"]), ("answer", line_of(DEQUE, "print(second)"))
        )
