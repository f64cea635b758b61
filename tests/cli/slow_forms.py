"""The forms that need a slow compiler, or that a runner cannot play within itself."""

import venv

from checking import SOLUTION_C, CheckTest, c_program, edited, line_of, path_with, right

CPP = right("queue.cpp")
JAVA = right("Snake.java")
JAVASCRIPT = right("array.js")
PYTHON = right("deque.py")


class FormTest(CheckTest):
    def check_noisy(self, name, source):
        """A program whose only fault is that it prints more than the answer."""
        report = self.check(name, source, "WA")
        self.assertTrue(report["logic_right"])
        return report


class Compiled(FormTest):
    def test_a_precompiled_header(self):
        report = self.check_sample("forms/precompiled-header.cpp", "AC")
        self.assert_warnings(report, '.cpp:1: warning: the judge does not have "pch.h"')

    def test_cpp20(self):
        report = self.check_sample("forms/needs-cpp20.cpp", "AC")
        self.assertRegex(report["warnings"][0], r"\.cpp:\d+: warning: .* choose C\+\+20")

    def test_cpp_from_a_blog(self):
        source = edited(CPP, "    return 0;", '    system("PAUSE");\n    return 0;')
        source = edited(source, "second++;", "second++;\n        std::cout << row << endl;")
        source = f"```cpp\n{source}```\n".replace("    ", "\u00a0 \u00a0 ")
        report = self.check_noisy("풀이.txt", source)
        self.assertEqual(report["language"], "cpp")
        lines = (line_of(source, text) for text in ("```", "\u00a0", "PAUSE", "std::cout"))
        self.assert_warnings(report, *(f"풀이.txt:{line}: warning" for line in lines))

    def test_java_from_sw_expert_academy(self):
        source = edited(JAVA, "class Main", "class Solution")
        source = edited(source, "int n = in", "int cases = in.nextInt();\nint n = in")
        source = edited(source, "println(play", 'println("#" + cases + " " + play')
        source = f"```\nimport org.w3c.dom.Absent;\n{source}```\n".replace("    ", "\u00a0 ")
        report = self.check("풀이", source, "AC")
        self.assertEqual(report["language"], "java")
        causes = "```", "\u00a0", "class Solution", "Absent", "int cases"
        self.assert_warnings(report, *(f"풀이:{line_of(source, text)}: " for text in causes))


class AsSaved(FormTest):
    def test_what_cannot_be_built(self):
        for name, source, verdict, said, hint in [
            ("a.c", "#include <iostream>\nint main() {}\n", "CE", "a.c:1:", ".cpp"),
            ("b.cpp", "#include <ctime>\nint time;\nint main() {}\n", "CE", "b.cpp:2:", "`time`"),
            ("s.c", "int main() { scanf_s(); }\n", "CE", "scanf_s", "Visual Studio"),
            ("d.py", "print(\n", "CE", "SyntaxError", ""),
            ("e.js", "\nlet = = 1\n", "CE", "e.js:2", ""),
            ("F.java", "package p;\npublic class F {\n int x = y;\n}\n", "CE", "F.java:3", ""),
        ]:
            with self.subTest(name):
                report = self.check(name, source, verdict)
                self.assertIn(said, report["message"])
                self.assertNotIn("command-line option", report["message"])
                self.assertNotIn(str(self.scratch), report["message"])
                self.assertIn(hint, report["hint"] or "")

    def test_python_with_an_input_file_and_debug_output(self):
        source = (
            "# -*- coding: cp949 -*-\n# 뱀 똠\nimport os, sys\n"
            "sys.stdin = open(os.path.join(os.path.dirname(__file__), '입력', 'in.txt'), 'r')\n"
            "print('시작', 1, 2)\nprint('debug 5', file=sys.stderr)\n" + right("deque.py")
        )
        saved = source.replace("\n", "\r\n").encode("cp949")
        report = self.check_noisy("내 풀이/3190 뱀.py", saved)
        self.assert_warnings(
            report, "3190 뱀.py:4: warning: this opens an input file", "debug output"
        )

    def test_java_with_any_names(self):
        source = edited(right("Snake.java"), "class Main", "class BOJ_3190_뱀")
        source = edited(
            source, "Scanner in =", 'System.setIn(new FileInputStream("C:\\\\a.txt")); Scanner in ='
        )
        source = edited(source, "args) {", "args) throws Exception {")
        source = "package 백준.gold; // 똠\nimport java.io.*;\n" + source + "class Point {}\n"
        report = self.check("Other name.java", source.encode("cp949"), "AC")
        lines = 1, line_of(source, "class BOJ"), line_of(source, "setIn")
        self.assert_warnings(report, *(f".java:{line}: warning" for line in lines))

    def test_undefined_behaviour_is_a_warning(self):
        source = edited(
            right("queue.cpp"),
            "    cin >> l;",
            "    cin >> l; vector<int> v; v.reserve(1); v.front();",
        )
        source = "#include <vector>\n" + source
        report = self.check("a.cpp", source, "AC")
        self.assert_warnings(report, f"a.cpp:{line_of(source, 'v.front')}: warning: undefined")
        source = c_program("volatile int spare = board[size + 1][0];")
        report = self.check("b.c", source, "AC")
        self.assert_warnings(report, f"b.c:{line_of(source, 'spare')}: ")
        self.assertRegex(report["warnings"][0], r"101 is outside `board`.* game: `100 0 1 \d+ .`$")

    def test_a_bad_index_is_told_with_its_array(self):
        source = edited(right("queue.cpp"), "    cin >> l;", "    cin >> l; @")
        for code, told in [
            ("vector<int> v(3); v.reserve(200); v[l] = 1;", "index 3 is outside `v`, whose length"),
            ("int *p = new int[3]; p[min(l, 3)] = 1;", "`p[min(l, 3)]` is outside its array"),
        ]:
            report = self.check("a.cpp", "#include <vector>\n" + source.replace("@", code), "AC")
            self.assert_warnings(report, told)


class WhatIsAroundIt(FormTest):
    def test_a_pause(self):
        source = PYTHON + "import os\nos.system('pause')\n"
        line = line_of(source, "pause")
        self.assert_warnings(self.check("a.py", source, "AC"), f"a.py:{line}: warning: this call")
        self.assert_warnings(self.check("a.py", PYTHON + "input()\n", "AC"), "`input` pauses")

    def test_imports(self):
        venv.create(self.folder / "venv", symlinks=True)
        (packages,) = self.folder.glob("venv/lib/*/site-packages")
        self.write(packages / "installed.py", "ZERO = 0\n")
        site = path_with(self.folder / "venv" / "bin")
        used = "import installed\n" + edited(PYTHON, "= 0, 1, 2", "= installed.ZERO, 1, 2")
        report = self.check("a.py", used, "AC", env=site)
        self.assert_warnings(report, "a.py:1: warning: `installed` is not in the standard library")
        report = self.check("a.py", "import sys, absent as a\n" + PYTHON, "AC")
        self.assert_warnings(report, "a.py:1: warning: the judge does not have `absent`")
        report = self.check("a.js", 'const { x } = require("absent");\n' + JAVASCRIPT, "AC")
        self.assert_warnings(report, "a.js:1: warning: the judge does not have `absent`")

    def test_an_import_that_an_editor_added_on_windows(self):
        source = "import math\nfrom asyncio.windows_events import NULL\n" + PYTHON
        self.assert_warnings(
            self.check("a.py", source, "AC"), "a.py:2: warning: importing from `asyncio` fails"
        )

    def test_javascript_from_a_blog(self):
        source = f"```js\n{JAVASCRIPT}```".replace("  ", "\u00a0 ")
        spaces = f"a.js:{line_of(source, chr(0xA0))}: warning"
        report = self.check("a.js", source, "AC")
        self.assert_warnings(report, "a.js:1: warning: this ``` line")
        self.assertNotIn(spaces, report["warnings"][0])  # JavaScript takes them as spaces

    def test_a_count_of_cases_in_javascript(self):
        source = edited(JAVASCRIPT, "const n =", "const cases = nextNumber();\nconst n =")
        source = edited(source, "log(play())", "log(`#${cases} ${play()}`)")
        self.assert_warnings(self.check("a.js", source, "AC"), "a.js: warning: this reads a count")

    def test_a_running_time_in_javascript(self):
        source = f"console.time();\n{JAVASCRIPT}console.timeEnd();\n"
        warning = f"a.js:{line_of(source, 'timeEnd')}: warning"
        self.assert_warnings(self.check_noisy("a.js", source), warning)

    def test_a_module(self):
        source = edited(JAVASCRIPT, 'const fs = require("fs");', 'import fs from "node:fs";')
        self.assertEqual(self.check("a.mjs", source, "AC")["language"], "javascript")

    def test_a_prompt_in_c(self):
        source = edited(
            SOLUTION_C, "    if (!read_game", '    printf("N K: ");\n    if (!read_game'
        )
        report = self.check_noisy("a.c", source)
        self.assert_warnings(report, f"a.c:{line_of(source, 'N K')}: warning")
        self.assertIn("it also prints `N K:", self.told("a.c"))

    def test_a_missing_module(self):
        report = self.check("a.py", "\nimport numpy_a\nnumpy_a.b\n", "RE")
        self.assertIn('"a.py", line 2', report["message"])
        self.assertIn("no numpy", report["hint"])
        self.write("mine.py", "STEPS = []\n")
        report = self.check("a.py", "from mine import *\n", "RE")
        self.assertIn("If the module is your own", report["hint"])
        self.assertNotIn("numpy", str(report))
