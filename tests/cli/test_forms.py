"""Right logic in the wrappings that learners have it in."""

import json
import shutil

from checking import SOLUTION_C, CheckTest, c_program, edited, form, line_of, path_with, right

PYTHON = right("deque.py")
JAVASCRIPT = right("array.js")
CRASHING = edited(PYTHON, "print(second)", "print(second, [][0])")


def notebook(*cells):
    """A cell that starts with the title is text."""
    kinds = ("markdown" if cell.startswith("# 뱀") else "code" for cell in cells)
    listed = [
        {"cell_type": kind, "metadata": {}, "outputs": [], "source": cell.splitlines(True)}
        for kind, cell in zip(kinds, cells)
    ]
    return json.dumps({"cells": listed, "metadata": {}, "nbformat": 4}, indent=1)


def post(code, tag):
    return (
        "# 백준 3190 뱀\n\n예제 입력:\n\n```\n6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n```\n\n"
        f"방향은 이렇게 바꾼다.\n\n```{tag}\nd = (d + 1) % 4\n```\n\n## 코드\n\n```{tag}\n{code}```\n\n"
        "실행:\n\n```sh\n./a < input.txt\n```\n"
    )


class Samples(CheckTest):
    def test_those_with_nothing_to_say(self):
        for name in ("bom-and-cp949.c", "inline.c", "implicit-declaration.c"):
            with self.subTest(name):
                report = self.check(name, form(name), "AC", "--strict")
                self.assertEqual((report["warnings"], report["notes"]), ([], []))

    def test_those_with_a_warning(self):
        for name, line, words in [
            ("no-break-spaces.c", 8, "replace them with ordinary spaces"),
            ("no-break-spaces.py", 8, "replace them with ordinary spaces"),
            ("case-count.py", 1, "remove the count and its loop"),
            ("input-file.py", 2, "read standard input"),
        ]:
            with self.subTest(name):
                report = self.check(name, form(name), "AC")
                self.assert_warnings(report, words)
                self.assert_warnings(report, f"{name}:{line}: warning")

    def test_extra_output_is_a_wrong_answer(self):
        for name, line, game, extra in [
            ("prompt.py", 3, "2 0 1 1 L", "N: K: `"),
            ("elapsed-time-after.py", 50, "2 0 1 1 L", ""),
            ("answer-first-debug-after.py", 22, "2 0 1 1 L", "[(1, 2)]`"),
            ("prints-twice.c", 17, "2 3 1 2 2 1 2 2 3 1 D 2 D 3 D", "4`"),
        ]:
            with self.subTest(name):
                report = self.check(name, form(name), "WA")
                self.assertTrue(report["logic_right"])
                self.assertEqual(report["counterexample"]["input"].split(), game.split())
                self.assert_warnings(report, f"{name}:{line}: warning")
                lead = f"{name}: wrong answer\nEvery answer is right, but it also prints `{extra}"
                self.assertTrue(self.told(name).startswith(lead))

    def test_a_wrong_answer_behind_extra_output_is_diagnosed(self):
        source = edited(form("prompt.py").decode(), "print(time)", "print(time + 1)")
        report = self.check("a.py", source, "WA")
        self.assertEqual((report["logic_right"], report["mistakes"]), (False, ["answer-plus-one"]))
        self.assert_warnings(report, "`2 0 1 1 L` it printed: N: K: 3")

    def test_a_constant_answer(self):
        self.write("a.py", form("game-in-source.py"))
        told = self.told("a.py")
        self.assertIn("It prints 9 whatever the input.", told)
        self.assertNotIn("too early", told)

    def test_an_answer_that_is_never_printed(self):
        source = form("never-called.py").decode()
        for more, hint in [
            ("", "a.py:2: hint: nothing calls `solution`"),
            ("solution(3, [], [])\n", "a.py:13: hint: what `solution` returns is never printed"),
        ]:
            self.assertIn(hint, self.check("a.py", source + more, "WA")["hint"])
        dropped = edited(SOLUTION_C, 'printf("%d\\n", play());', "play();")
        self.assertIn("what `play` returns", self.check("a.c", dropped, "WA")["hint"])
        uncalled = edited(JAVASCRIPT, "console.log(play());", "")
        self.assertIn("nothing calls `play`", self.check("a.js", uncalled, "WA")["hint"])


class WhereTheCodeIs(CheckTest):
    def test_standard_input(self):
        (report,) = self.objects("check", "-", stdin=f"```python\n{PYTHON}```\n")
        self.assertEqual((report["language"], report["verdict"]), ("python", "AC"))
        self.assert_warnings(report, ":1: warning: this ``` line")
        self.assertIn("Checked as Python", report["notes"][0])
        self.assertIn("no code", self.trouble("-", stdin="\n"))

    def test_the_language_comes_from_the_code(self):
        for language, source in [("c", SOLUTION_C), ("javascript", JAVASCRIPT)]:
            report = self.check("3190.txt", source, "AC")
            self.assertEqual(report["language"], language)
            self.assertIn("which the code looks like", report["notes"][0])
        self.write("notes.txt", "뱀은 사과를 먹는다.\n")
        self.assertIn("--language", self.trouble("notes.txt"))

    def test_the_option_overrides_name_and_code(self):
        report = self.check("a.c", CRASHING, "RE", "--language", "python")
        self.assertEqual(report["notes"], ["Checked as Python, as you chose."])
        self.check("a.txt", CRASHING, "CE", "--language", "c")
        self.assertIn("the language 'cobol'", self.trouble("a.c", "--language", "cobol"))

    def test_a_file_that_was_never_saved(self):
        for name, verdict in [("a.c", "CE"), ("a.py", "WA")]:
            self.assertIn("this file is empty", self.check(name, "", verdict)["hint"])

    def test_a_post(self):
        source = post(c_program('system("pause");'), "c")
        report = self.check("뱀.md", source, "AC")
        self.assert_warnings(report, f"뱀.md:{line_of(source, 'pause')}: warning")
        first, last = line_of(source, "#include"), line_of(source, "```\n\n실행") - 1
        self.assertIn(f"lines {first}-{last} of the post", " ".join(report["notes"]))

    def test_a_crash_in_a_post_whose_tag_is_wrong(self):
        source = post(CRASHING, "java")
        report = self.check("a.md", source, "RE")
        self.assertIn(f'"a.md", line {line_of(source, "[][0]")}', report["message"])

    def test_a_post_with_only_a_sample(self):
        self.write("a.md", "# 뱀\n\n```\n2\n0\n1\n1 D\n```\n")
        self.assertIn("no code", self.trouble("a.md"))

    def test_a_notebook(self):
        imports, rest = PYTHON.split("n = int", 1)
        program = "%%time\nimport sys\nsys.stdin = open('in.txt')\nn = int" + rest
        cells = (
            "# 뱀",
            "!pip list\n" + imports,
            "n = int(input())\nprint(n)",
            program,
            "print(board)",
        )
        report = self.check("a.ipynb", notebook(*cells), "AC")
        self.assert_warnings(report, "cell 4, line 3: warning: this opens an input file")
        self.assertIn("from the top: 2, 4.", " ".join(report["notes"]))

    def test_a_crash_in_a_notebook(self):
        report = self.check("a.ipynb", notebook("# 뱀", CRASHING), "RE")
        self.assertIn(f"cell 2, line {line_of(CRASHING, '[][0]')}", report["message"])

    def test_a_folder_passes_over_posts_and_notebooks(self):
        self.write("class/a.md", post(PYTHON, "python"))
        self.write("class/b.ipynb", notebook(PYTHON))
        self.write("class/c.py", CRASHING)
        reports = self.objects("check", "class", status=1)
        self.assertEqual([report["file"] for report in reports], ["class/c.py"])


class WhatIsAroundIt(CheckTest):
    def test_c_from_a_blog(self):
        source = f"{SOLUTION_C}```\n".replace("    ", "\u00a0\u00a0 ")
        lines = line_of(source, "```"), line_of(source, "\u00a0")
        self.assert_warnings(self.check("a.c", source, "AC"), *(f"a.c:{n}: " for n in lines))

    def test_a_count_of_cases_in_c(self):
        main = (
            'int main(void) {\nint cases;\nscanf("%d", &cases);\n'
            'for (int i = 1; i <= cases; i++) { read_game(); printf("#%d %d\\n", i, play()); }\n}\n'
        )
        source = SOLUTION_C[: SOLUTION_C.index("int main")] + main
        warning = f"a.c:{line_of(source, '&cases')}: warning: this reads a count of cases"
        self.assert_warnings(self.check("a.c", source, "AC"), warning)

    def test_the_line_of_debug_output_is_proven(self):
        source = edited(PYTHON, "n = int(input())", "n = int(input(''))")
        source = edited(source, "    second += 1\n", "    second += 1\n    print(row, col)\n")
        source = "def show(board):\n    print(board)\n" + source
        warning = f"a.py:{line_of(source, 'print(row')}: warning: a prompt or debug output"
        self.assert_warnings(self.check("a.py", source, "WA"), warning)


class Node(CheckTest):
    def test_a_script_below_a_package_of_modules(self):
        self.write("package.json", '{"type": "module"}')
        self.assert_warnings(self.check_sample("forms/commonjs.js", "AC"))

    def test_the_platform_is_the_judges(self):
        self.write("mac.cjs", 'Object.defineProperty(process, "platform", { value: "darwin" });')
        script = f'exec {shutil.which("node")} --require {self.folder}/mac.cjs "$@"'
        mac = path_with(self.stand_in("bin/node", script))
        self.assert_warnings(self.check_sample("forms/platform-embedded.js", "AC", env=mac))
