"""Stand-ins, and real tools that `make test-slow` installs. A missing one is a failure."""

import re
import shutil
import subprocess
from pathlib import Path

from checking import SAMPLES, CheckTest, edited, line_of, path_with, right, under_limit
from harness import BAEM

BUILD = Path(BAEM).parent
KOTLIN = path_with(BUILD / "kotlin" / "libexec" / "kotlin" / "bin")


class Languages(CheckTest):
    def assert_right(self, name, language, *arguments, **options):
        report = self.check_sample(f"languages/{name}", "AC", *arguments, **options)
        self.assertEqual((report["language"], report["warnings"]), (language, []))
        self.assertEqual(report["notes"], [])

    def assert_wrong(self, name, verdict, **options):
        report = self.check_sample(f"languages/{name}", verdict, **options)
        self.assertEqual(report["mistakes"], [Path(name).stem])
        return report

    def test_kotlin(self):
        self.assert_right("right.kt", "kotlin", env=KOTLIN)
        report = self.assert_wrong("apple-stays.kt", "WA", env=KOTLIN)
        self.assert_warnings(report, ".kt:1: warning: the judge rejects a `package` line")

    def test_go(self):
        self.assert_right("right.go", "go")
        report = self.assert_wrong("tail-first.go", "WA")
        self.assert_warnings(report, ".go:13: warning: this opens an input file")

    def test_rust(self):
        self.assert_right("right.rs", "rust")
        report = self.assert_wrong("turn-list-overrun.rs", "RE")
        self.assertIn("turn-list-overrun.rs:", report["message"])

    def test_a_compile_error_in_code_without_a_name(self):
        for name, word in [("right.go", "dr, dc :="), ("right.rs", "let mut step =")]:
            source = edited((SAMPLES / "languages" / name).read_text(), word, f"{word} absent +")
            self.assertRegex(self.check("a.txt", source, "CE")["message"], r"a\.txt:\d+")


class PyPy(CheckTest):
    def test_the_results_are_pythons(self):
        wrong = edited(right("deque.py"), '"D"', '"L"')
        saved = (SAMPLES / "forms" / "input-file.py").read_text()
        for source, verdict in [(saved, "AC"), (wrong, "WA")]:
            python = self.check("a.py", source, verdict)
            pypy = self.check("a.py", source, verdict, "--language", "pypy")
            self.assertEqual(pypy["language"], "pypy")
            for key in ("runs", "warnings", "counterexample", "mistakes"):
                self.assertEqual(pypy[key], python[key])


def tools_of(name):
    folder = BUILD / name / "bin"
    assert folder.is_dir(), f"`make test-slow` installs {folder}"
    return path_with(folder)


class ToolTest(CheckTest):
    def count_starts(self, tool, folder):
        """An environment in which each start of the tool adds a line to the file `starts`."""
        real, log = BUILD / folder / "bin" / tool, self.write("log/starts", "")
        # Asked where it is, the stand-in names itself.
        script = f'[ "$1" = -p ] && echo "$0" && exit\necho >> {log}\nexec {real} "$@"'
        path = tools_of(folder)["PATH"]
        return {"PATH": f"{self.stand_in(f'bin/{tool}', script)}:{path}"}

    def assert_stayed_warm(self):
        self.assertIn(len((self.folder / "log" / "starts").read_text()), range(2, 12))


class Java(ToolTest):
    SOURCE = right("Snake.java").replace("class Snake", "class Main")
    MAIN = "public static void main"
    ARROWS = edited(SOURCE, MAIN, "int f(int d) { return switch (d) { default -> 0; }; }\n" + MAIN)

    def test_the_oldest_and_the_newest_jdk_agree(self):
        record = edited(self.SOURCE, self.MAIN, "record Cell(int r, int c) {}\n" + self.MAIN)
        for jdk in ("jdk-8", "jdk-25"):
            with self.subTest(jdk):
                tools = self.count_starts("java", jdk)
                self.assert_warnings(self.check("Main.java", self.SOURCE, "AC", "-j1", env=tools))
                self.assert_stayed_warm()
                report = self.check_sample("judge/list-remove-first.java", "CE", env=tools)
                self.assertIn(".java:19: hint: this needs a Java newer than 15", report["hint"])
                report = self.check("Main.java", record, "CE", env=tools)
                self.assertIn("newer than 15", report["hint"])

    def test_a_main_that_only_java_25_starts(self):
        tools = tools_of("jdk-25")
        for main in ("static void main", "public void main"):
            report = self.check("Main.java", edited(self.SOURCE, self.MAIN, main), "RE", env=tools)
            self.assertIn("`public static void main(String[] args)`", report["hint"])
        report = self.check("Main.java", "void main() {}\n", "CE", env=tools)
        self.assertIn("newer than 15", report["hint"])

    def test_java_15(self):
        report = self.check("Main.java", self.ARROWS, "AC")
        line = line_of(self.ARROWS, "switch (d)")
        self.assert_warnings(report, f":{line}: warning: this needs Java 15")
        report = self.check("Main.java", edited(self.ARROWS, "-> 0", "-> absent"), "CE")
        self.assertIn("cannot find symbol", report["message"])

    def test_an_old_jdk_rejects_only_what_the_judge_would(self):
        tools = tools_of("jdk-8")
        for source in (self.ARROWS, "class Main { Object a = java.util.List.of(1); }"):
            self.assertIn("too old", self.trouble(self.write("Main.java", source), env=tools))
        self.assertIsNone(self.check("Main.java", "class Main { int a }", "CE", env=tools)["hint"])


class Python(ToolTest):
    """Debian 12's Python is 3.11, and its PyPy is 3.9."""

    def versions(self):
        return [((), {"env": tools_of("python-3.14")}), (("--language", "pypy"), {})]

    def test_annotations_are_evaluated(self):
        for arguments, options in self.versions():
            report = self.check_sample(
                "judge/annotation-not-imported.py", "RE", *arguments, **options
            )
            self.assertRegex(report["message"], r"(?s)^[^\n]*\n[^\n]*line 4.*name 'Deque'")
        for line, start in [
            (2, "if True:\n    a: Absent = 1\n"),
            (2, "class Node:\n    link: Node\n"),
            (2, "def f():\n    def g() -> Absent: pass\nf()\n"),
        ]:
            report = self.check(
                "a.py", start + right("deque.py"), "RE", env=tools_of("python-3.14")
            )
            self.assertIn(f"line {line}", report["message"])

    def test_annotations_that_the_judge_takes(self):
        for arguments, options in self.versions():
            for start in (
                "def f(a: list[int] | None):\n    b: Absent = 1\nf(1)\n",
                "from __future__ import annotations\ndef f(a: Absent): pass\n",
            ):
                self.check("a.py", start + right("deque.py"), "AC", *arguments, **options)

    def test_a_variant_in_a_bundle_has_its_annotations_evaluated(self):
        source = "last = 1\ndef f(a: [0][last]): pass\n" + right("deque.py")
        report = self.check("a.py", source, "RE", reveal="fix", env=tools_of("python-3.14"))
        self.assertEqual(report["lines"], [1])
        self.assertIsNotNone(report["patch"])

    def test_syntax_that_is_newer_than_the_judge(self):
        for source in ('t"{1}"\n', "try: pass\nexcept KeyError, OSError: pass\n"):
            self.check("a.py", source, "CE", env=tools_of("python-3.14"))

    def test_an_old_python_rejects_only_what_the_judge_would(self):
        for source in ("match 1:\n    case 1: pass\n", "from itertools import pairwise\n"):
            said = self.trouble("--language", "pypy", self.write("a.py", source))
            self.assertRegex(said, r"too old.*PyPy 3\.11.*a\.py:1")
        for source in ('f"{"a"}"\n', "type Cell = int\n"):
            said = self.trouble(self.write("a.py", source), env=path_with("/usr/bin"))
            self.assertRegex(said, r"too old.*Python 3\.12.*a\.py:1")
        self.check("a.py", "type = 1 +\n", "CE", env=path_with("/usr/bin"))
        self.check("a.py", "print(1\n", "CE", "--language", "pypy")


class Node(ToolTest):
    def test_the_runner_stays_warm(self):
        source = "void [performance.now(), structuredClone, FormData];\n" + right("array.js")
        for version in (22, 24, 26):
            with self.subTest(version):
                tools = self.count_starts("node", f"node-{version}")
                self.check("a.js", source, "AC", "-j1", env=tools)
                self.assert_stayed_warm()


class MacOs(CheckTest):
    def java_stubs(self):
        asking = "echo 'Unable to locate a Java Runtime.' >&2; exit 1"
        self.stand_in("bin/java", asking)
        return path_with(self.stand_in("bin/javac", asking))

    def test_stubs_that_only_ask_for_a_jdk(self):
        self.write("Main.java", right("Snake.java"))
        said = self.trouble("Main.java", env=self.java_stubs())
        self.assertIn("brew install openjdk", said)
        self.assertIn("Unable to locate a Java Runtime.", said)

    def test_homebrews_jdk_is_found_behind_the_stubs(self):
        for tool in ("java", "javac"):
            self.stand_in(f"brew/opt/openjdk/bin/{tool}", f'PATH=${{PATH#*:}} exec {tool} "$@"')
        brew = {**self.java_stubs(), "HOMEBREW_PREFIX": str(self.folder / "brew")}
        self.check("Main.java", right("Snake.java"), "AC", env=brew)

    def test_node_is_promised_no_more_stack_than_there_is(self):
        """With too large a promise it dies of a signal, where it should have thrown."""
        deep = (
            "const deep = () => deep() + 1;\nif (n === 6 && turns.has(17)) try { deep(); } catch {}"
        )
        self.check("a.js", right("array.js") + deep, "AC", **under_limit("-s", 65520))


class Compilers(CheckTest):
    def test_a_global_that_clashes_with_the_library(self):
        clang = {name: f'exec {real} "$@"' for name, real in [("gcc", "clang"), ("g++", "clang++")]}
        (folder,) = {self.stand_in(f"bin/{name}", script) for name, script in clang.items()}
        for tools in ({}, path_with(folder)):
            report = self.check_sample("judge/global-named-data.cpp", "CE", env=tools)
            self.assertIn(".cpp:5: hint: rename `data`", report["hint"])
            for name, source, hint in [
                ("a.c", "#include <stdio.h>\nvoid remove(int a) {}", ":2: hint: rename `remove`"),
                ("a.c", "int div;\n#include <stdlib.h>", ":1: hint: rename `div`"),
                (
                    "a.cpp",
                    "#include <math.h>\ntemplate <class, int> class P {};\nP<int, 1> y1[2];",
                    ":3: hint: rename `y1`",
                ),
                ("a.cpp", "int mine;\n#include <stdio.h>\nvoid mine() {}", None),
            ]:
                with self.subTest(source):
                    report = self.check(name, source + "\nint main() {}\n", "CE", env=tools)
                    self.assertEqual(
                        report["hint"] and report["hint"].split(" where")[0], hint and name + hint
                    )

    def test_gcc_14_takes_an_implicit_declaration(self):
        tools, sample = BUILD / "gcc-14" / "bin", "forms/implicit-declaration.c"
        plain = [tools / "gcc", "-fsyntax-only", SAMPLES / sample]
        self.assertIn(b"error: implicit", subprocess.run(plain, capture_output=True).stderr)
        self.assert_warnings(self.check_sample(sample, "AC", "--sandbox", env=path_with(tools)))

    def test_a_compiler_without_the_header_of_all_headers(self):
        """The stand-in sees the same folders as g++, but for that one file."""
        probing = ["g++", "-xc++", "-fsyntax-only", "-v", "-"]
        said = subprocess.run(probing, input="", capture_output=True, text=True).stderr
        listing = said.split("<...> search starts here:")[1].split("End of search list")[0]
        options = ["-nostdinc"]
        for number, folder in enumerate(map(Path, listing.split())):
            if (folder / "bits" / "stdc++.h").exists():
                folder = shutil.copytree(folder, self.folder / f"include-{number}")
                (folder / "bits" / "stdc++.h").unlink()
            options += ["-isystem", str(folder)]
        tools = self.stand_in("bin/g++", f'PATH=${{PATH#*:}} exec g++ {" ".join(options)} "$@"')
        source = "#include <bits/stdc++.h>\n" + re.sub("#include.*", "", right("queue.cpp"))
        plain = [tools / "g++", "-E", self.write("a.cpp", source)]
        refusal = subprocess.run(plain, env=path_with(tools), capture_output=True).stderr
        self.assertIn(b"stdc++.h: No such file", refusal)
        report = self.check("a.cpp", source, "AC", env=path_with(tools))
        self.assertEqual((report["warnings"], report["notes"]), ([], []))
