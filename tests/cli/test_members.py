"""A study repository: its members, and their solutions among those of many problems."""

import csv
import json
import os
import re
import select
import shutil
import signal
import subprocess
import unicodedata

from checking import SAMPLES, CheckTest, c_program, right
from harness import BAEM, ENVIRONMENT

RIGHT = right("deque.py")
TAIL_FIRST = (SAMPLES / "mistakes" / "tail-first.py").read_text()
SWAPPED = (SAMPLES / "mistakes" / "turns-swapped.c").read_text()
SUM = "print(sum(map(int, input().split())))\n"
LADDERS = "# 뱀과 사다리 게임\nsnake = {}\nladder = {}\n"
MOVES = "step = {'L': 0, 'R': 1, 'U': 2, 'D': 3}\nd = (step[input()] + 1) % 4\n"
BROKEN = "print(\n"
SNAKEBIRD = "# 뱀이 사과를 먹는다\nsnake = int(input())\napples = sorted(input().split())\n"
TOY = "import random\nsnake = [(0, 0)]\napple = random.randint(0, 9)\nkeys = 'L', 'R', 'U', 'D'\n"


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def notebook(code):
    cell = {"cell_type": "code", "metadata": {}, "outputs": [], "source": code.splitlines(True)}
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5})


class StudyTest(CheckTest):
    def study(self, files):
        for name, content in files.items():
            self.write(f"study/{name}", content)

    def sheet(self):
        with open(self.folder / "r.csv", encoding="utf-8-sig", newline="") as sheet:
            return list(csv.DictReader(sheet))

    def rows(self, *options):
        """A command that only fails stands in for the solutions, which need not run."""
        stand_in = "--no-sandbox", "--build", "false", "--run", "true"
        done = self.baem("check", "--json", "study", *stand_in, *options, status=None)
        self.said, self.status = done.stderr, done.returncode
        return [json.loads(line) for line in done.stdout.splitlines()]


class Finding(StudyTest):
    def chosen(self, *options):
        rows = self.rows("--members", "--layout", "{member}", *options)
        return {row["file"].removeprefix("study/") for row in rows if row["file"]}

    def test_by_path_and_by_content(self):
        wanted = {
            "a/w1/3190.py": BROKEN,
            "a/w1/BOJ_3190.java": "",
            "a/w2/BOJ_03190_g4/Main.java": "",
            decomposed("a/w3/뱀.py"): BROKEN,
            "a/w4/Snake/main.cpp": "int main( {",
            "a/w5/3190.swift": "",
            "a/w8 (3190 뱀, 14503)/1227.py": RIGHT,
            "a/w9/snake_game.py": RIGHT,
            "b/Q11.py": RIGHT,
            "b/12-11.py": "n = int(input())\napples = [\n",
            "b/day3.c": SWAPPED,
            "b/week2.ipynb": notebook(RIGHT),
            "b/cp949.py": "# 뱀이 사과를 먹는다\n".encode("cp949"),
            "b/utf16.py": RIGHT.encode("utf-16"),
        }
        others = {
            "a/w1/1000.py": SUM,
            "a/w1/13190.py": SUM,
            "a/w1/3190.md": f"```python\n{RIGHT}```\n",
            "a/w1/16435_스네이크버드.py": SNAKEBIRD,
            "a/w1/스네이크버드.py": SNAKEBIRD,
            "a/w1/1158.py": SNAKEBIRD,
            "a/toy/snake_game.py": SNAKEBIRD,
            "a/toy/snake.py": TOY,
            "a/toy/뱀.py": "from pygame import init\n",
            "snake_king/hello.py": SUM,
            "a/w4/Snake/input.txt": "6\n",
            "a/w6/뱀과 사다리 게임.py": BROKEN,
            decomposed("a/w7/뱀과사다리게임.py"): BROKEN,
            "a/w6/16928.py": LADDERS,
            "a/w6/snake.py": LADDERS,
            "a/w6/10875_뱀.py": "snake = [(0, 0)]\nleft = input() == 'L'\n",
            "a/w8 (3190 뱀, 14503)/14503.py": MOVES,
            "b/Q11_other.py": MOVES,
            "b/copied.py": "# https://www.acmicpc.net/problem/3190\n" + SUM,
            "b/week3.ipynb": notebook(SUM),
            "snake3190/1000.py": SUM,
        }
        self.study({**wanted, **others})
        self.assertEqual(self.chosen(), set(wanted))

    def test_match_overrides_the_choice(self):
        self.study({"a/3190.py": "", "a/w/hw.py": "", decomposed("b/과제.py"): "", "b/x.py": ""})
        self.assertEqual(self.chosen("--match", "hw.py"), {"a/w/hw.py"})
        self.assertEqual(self.chosen("--match", "*stud*", "--match", "a*"), set())
        self.assertEqual(self.chosen("--match", "study/b/x*"), {"b/x.py"})
        self.assertEqual(
            self.chosen("--match", "w/*", "--match", "과제*"),
            {"a/w/hw.py", decomposed("b/과제.py")},
        )

    def test_nothing_else_is_run_and_the_rest_is_counted(self):
        trace = self.folder / "ran"
        self.study({f"a/{n}.py": f"open({str(trace)!r}, 'w')" for n in range(1000, 1200)})
        self.study({"a/3190.py": RIGHT, "README.md": "", "3190.py": "", ".git/3190.py": ""})
        os.symlink(self.folder / "study/a", self.folder / "study/link")
        done = self.baem("check", "--no-sandbox", "--members", "study")
        self.assertIn("found: 1. Other files passed over: 203.", done.stderr)
        self.assertIn("study/3190.py (its path has no member's name", done.stderr)
        self.assertIn("study/link (a link", done.stderr)
        self.assertFalse(trace.exists())

    def test_a_solution_in_a_text_file_is_checked_or_named(self):
        post = f"# 뱀\n```python\n{RIGHT}```\n"
        alone = {"a/3190.md": post, "b/뱀.txt": RIGHT, "c/3190": RIGHT, "d/3190/main.py": RIGHT}
        self.study({**alone, "d/3190/README.md": post, "d/3190/input.txt": "6", "e/뱀.md": "음"})
        self.assertEqual(self.chosen(), set(alone))
        named = re.findall(r"passed over study/(\S+)", self.said)
        self.assertCountEqual(named, ["d/3190/README.md", "e/뱀.md"])

    def test_a_plain_folder_names_what_is_something_else_and_does_not_run_it(self):
        script = f"open({str(self.folder / 'ran')!r}, 'w')\n"
        others = {"scripts/update_readme.py": script, "b/1000.py": SUM, "b/snake.py": TOY}
        self.study({"a/x.py": RIGHT, "b/x.py": BROKEN, **others})
        done = self.baem("check", "--no-sandbox", "study", status=1)
        self.assertEqual(re.findall(r"study/(\S+) +Python", done.stdout), ["a/x.py", "b/x.py"])
        self.assertCountEqual(re.findall(r"over study/(\S+) \(it does not", done.stderr), others)
        self.assertIn("--members", done.stderr)
        self.assertFalse((self.folder / "ran").exists())
        self.assertEqual(len(self.rows("--match", "*.py")), 5)

    def test_usage(self):
        self.study({"a/1000.py": SUM, "b/3190.py": BROKEN})
        for line, cause in [
            ("--members study/a/1000.py", "takes one folder"),
            ("--members study study", "takes one folder"),
            ("--members study/a", "no member has a solution"),
            ("--members study/b", "no solution's path has a member's name"),
            ("--members study --layout x/{member}", "where --layout says"),
            ("--members study --layout week/member", "ends in {member}"),
            ("study --layout {member}", "needs --members"),
            ("study --sandbox --no-sandbox", "cannot be used with"),
            ("study --match x", "no solution fits"),
            ("study --feedback out", "needs --members"),
            ("--members study --feedback study/a/1000.py", "cannot write"),
            ("--watch study", "takes one file"),
            ("--watch -", "takes one file"),
        ]:
            with self.subTest(line):
                self.assertIn(cause, self.baem("check", *line.split(), status=2).stderr)


class Layouts(StudyTest):
    def owners(self, paths, *options):
        """Each member's number of solutions. A path that ends in ! holds another problem."""
        for folder in ("study", "out"):
            shutil.rmtree(self.folder / folder, ignore_errors=True)
        self.study({p.rstrip("!"): SUM if p.endswith("!") else RIGHT for p in paths.split()})
        owners = {}
        for row in self.rows("--members", "--feedback", "out", *options):
            owners[row["member"]] = owners.get(row["member"], 0) + bool(row["file"])
        return owners

    def test_the_names_are_found_wherever_they_stand(self):
        for layout, shape in [
            ("", "{m}/week{w}/{p}.py"),
            ("", "{m}/{p}/Main.java"),
            ("", "{w}주차_{p}_{m}.py"),
            ("*/", "week0{w}/{m}/{p}.py"),
            ("*/", "BOJ_{p}/{m}/main.py"),
            ("*/", "{p}/{m}.py"),
            ("*/", "{p}번/{m}.py"),
            ("*/", "week{w}/{p}_{m}/Main.java"),
            ("*/", "모의고사{w}/{m}/{p}.py"),
            ("*/", "{w}주차_{t}/{m}/{p}.py"),
            ("*/*/", "week{w}/{p}/{m}/main.py"),
            ("*/*/", "week{w}/[{p}]{t}/{m}.java"),
            ("*/*/", "2023.03/2023.03.1{w}/{m}/{p}{t}.py"),
            ("*/*/", "{w}회차/bj_{p}_{t}/Main_G5_{p}_{t}_{m}_solved.java"),
            ("*/*/*/", "BOJ/Gold/{p}.{t}/{m}.py"),
        ]:
            with self.subTest(shape):
                names = ["Kim-Min-Su", "lee1004", "장기주"]
                paths = [shape.format(m=m, w=2, p=3190, t="뱀") for m in names[:2]]
                paths += [shape.format(m=m, w=1, p=7576, t="토마토") + "!" for m in names]
                expected = dict(zip(names, [1, 1, 0]))
                self.assertEqual(self.owners(" ".join(paths)), expected)
                self.assertIn(f"named at '{layout}{{member}}'", self.said)
                self.assertEqual({p.stem for p in self.folder.glob("out/*")}, set(names))

    def test_one_member_with_several_tries(self):
        paths = "kim/3190.py kim/old/3190.py kim/mine.py kim/other.py lee/3190.py"
        self.assertEqual(self.owners(paths), {"kim": 4, "lee": 1})
        self.assertEqual(self.status, 1)

    def test_a_name_is_the_same_however_it_was_saved(self):
        paths = f"w1/{decomposed('김')}/3190.py w2/김/3190.py w2/나/3190.py"
        self.assertEqual(list(self.owners(paths).items()), [("김", 2), ("나", 1)])

    def test_an_unknown_word_does_not_join_two_people(self):
        self.assertEqual(len(self.owners("w1/zzz_3190_뱀_kim.py w1/zzz_3190_뱀_lee.py")), 2)

    def test_a_member_is_a_folder_that_holds_code(self):
        paths = "kim/3190.py lee/1000.py! docs/a.md! images/a.png! old-notes/a.txt! scripts/a.py!"
        self.assertEqual(self.owners(paths), {"kim": 1, "lee": 0})

    def test_where_it_is_unsure_there_is_no_feedback_until_the_layout_is_stated(self):
        for paths, layouts, members in [
            ("red/kim/3190.py red/lee/3190.py blue/han/3190.py", ["*/"], "han kim lee"),
            ("red/hot/kim/3190.py red/hot/lee/3190.py", ["*/*/"], "kim lee"),
            ("red/3190_kim.py red/3190_lee.py", ["red/"], "kim lee"),
            ("2023001/mine/3190.py 2023002/mine/3190.py", [""], "2023001 2023002"),
            ("s1/3190.py s2/3190.py", [""], "s1 s2"),
            (
                "han/3190.py left/kim/3190.py left/lee/3190.py",
                ["left/", ""],
                "han kim lee",
            ),
        ]:
            with self.subTest(paths):
                self.owners(paths)
                self.assertRegex(self.said, "(?s)That is unsure.*no page in out was written")
                self.assertEqual((self.status, (self.folder / "out").exists()), (2, False))
                stated = [f"--layout={above}{{member}}" for above in layouts]
                self.assertEqual(self.owners(paths, *stated), dict.fromkeys(members.split(), 1))
                self.assertEqual(len(os.listdir(self.folder / "out")), len(members.split()))

    def test_a_page_holds_nobody_else(self):
        self.study({"week1/3190/kim/a.py": BROKEN, "week1/3190/lee.py": BROKEN})
        self.baem("check", "--members", "study", "--feedback", "out", status=1)
        for own, other in [("kim", "lee"), ("lee", "kim")]:
            page = (self.folder / "out" / f"{own}.html").read_text()
            self.assertIn(f"3190/{own}", page)
            self.assertNotIn(f"3190/{other}", page)


def released_page(member, body):
    """The frame of a feedback page of version 1.0."""
    return (
        f'<main>\n<h1><span class="brand">baem</span> {member}</h1>\n'
        f'<p class="no-such-row" role="alert" data-text="" hidden></p>\n{body}\n</main>'
    )


class EarlierFiles(StudyTest):
    OUTPUTS = "-o out/r.html -o out/r.csv --feedback out".split()

    def setUp(self):
        super().setUp()
        self.study({"kim/3190.py": BROKEN, "lee/3190.py": BROKEN, "o'neil/1000.py": SUM})

    def grade(self, *options, status=1, **more):
        words = "check", "--members", "study", *self.OUTPUTS, *options
        (self.folder / "out").mkdir(exist_ok=True)
        return self.baem(*words, status=status, **more).stderr

    def saved(self):
        return {path.name: path.read_bytes() for path in (self.folder / "out").iterdir()}

    def test_a_run_that_checks_nothing_changes_nothing(self):
        self.grade()
        before = self.saved()
        self.grade("--match", "3910*", status=2)
        self.assertIn(
            "no report was written", self.grade("--no-sandbox", env={"PATH": ""}, status=2)
        )
        self.baem("check", "absent.py", "-o", "out/r.html", status=2)
        self.assertEqual(self.saved(), before)

    def test_ctrl_c_replaces_nothing(self):
        self.grade()
        before = self.saved()
        self.study({"kim/3190.py": "\n" + BROKEN, "lee/3190.c": c_program("sleep(3000);")})
        options = "--members study --json --time-limit 3000".split()
        with self.started(*options, *self.OUTPUTS) as child:
            self.assertEqual(json.loads(child.stdout.readline())["member"], "kim")
            child.send_signal(signal.SIGINT)
            said = child.communicate()[1]
        self.assertRegex(said, r"(?s)earlier out/r.html was kept.*pages in out were kept: 3")
        self.assertEqual(self.saved(), before)

    def test_a_page_that_baem_did_not_write_as_feedback_is_kept(self):
        self.grade()
        for content in [b"<h1>kim</h1>", self.saved()["r.html"], self.saved()["lee.html"]]:
            self.write("out/kim.html", content)
            before = self.saved()
            self.assertIn("out/kim.html is not a feedback page", self.grade(status=2))
            self.assertEqual(self.saved(), before)

    def test_the_page_of_a_member_who_is_gone_is_set_aside(self):
        card = '<article class="card"><header><bdi class="solution">3190.py</bdi>'
        self.write("out/kim.html", released_page("kim", card))
        self.write("out/week1.html", released_page("week1", '<p class="warning">No solution'))
        self.write("out/notes.html", "mine")
        self.grade()
        before = self.saved()
        shutil.rmtree(self.folder / "study/lee")
        self.assertIn("is now out/lee.html.old", self.grade())
        self.assertEqual(self.saved()["lee.html.old"], before["lee.html"])
        self.assertCountEqual(
            self.saved(),
            "kim.html lee.html.old notes.html o'neil.html r.csv r.html week1.html.old".split(),
        )


class Results(StudyTest):
    def setUp(self):
        super().setUp()
        self.study(
            {
                "=김민수/week03/simulation/BOJ_3190_뱀.py": TAIL_FIRST,
                "lee/1000.py": SUM,
                "park/3190.py": RIGHT,
                "park/old/3190.c": SWAPPED,
            }
        )

    def test_table_sheet_page_and_feedback(self):
        outputs = ["-o", "r.csv", "-o", "r.html", "--feedback", "study/feedback"]
        done = self.baem("check", "--members", "study", *outputs, status=1)
        table = done.stdout.split("\n\n")[0]
        self.assertRegex(table, r"=김민수 +week03/simulation/BOJ_3190_뱀.py +WA +\d+/10 +tail-first")
        self.assertRegex(table, r"lee +\(no solution\)")
        self.assertIn("accepted solution: 1 of 3", done.stdout)
        self.assertIn("No solution found: lee\n", done.stdout)

        kim, lee, park, _ = rows = self.sheet()
        self.assertEqual(list(kim)[-4:], ["error", "member", "stage", "explanation"])
        self.assertEqual([row["member"] for row in rows], ["'=김민수", "lee", "park", "park"])
        self.assertEqual((lee["file"], lee["verdict"], lee["error"]), ("", "", ""))
        self.assertIn("No solution", lee["explanation"])
        self.assertIn("This program behaves like", kim["explanation"])
        self.assertEqual((kim["stage"], park["stage"]), ("bite", "all"))
        page = (self.folder / "r.html").read_text()
        self.assertIn('id="member-lee"', page)
        self.assertNotRegex(page.split("<main")[1].split("</main>")[0], r"(?i)\byours?\b")

        pages = {path.stem: path.read_text() for path in self.folder.glob("study/feedback/*")}
        self.assertEqual(set(pages), {"=김민수", "lee", "park"})
        for member, own in [("=김민수", "[tail-first]"), ("park", "[turns-swapped]")]:
            for name, text in pages.items():
                self.assertEqual(own in text, name == member)
                self.assertEqual(f" {member}</h1>" in text or f"{member}/" in text, name == member)
        self.assertIn("Your program", pages["park"])
        again = self.baem("check", "--members", "study", "--match", "3190.py", *outputs)
        self.assertIn("1 of 3", again.stdout, "the folder of the feedback is no member")

    def test_json(self):
        rows = self.objects("check", "--members", "study/", "--lang", "ko", status=1)
        self.assertEqual(
            [(row["member"], row["verdict"]) for row in rows],
            [("=김민수", "WA"), ("lee", None), ("park", "AC"), ("park", "WA")],
        )
        self.assertEqual((rows[1]["file"], list(rows[1])), (None, list(rows[0])))

    def test_a_member_with_no_solution_fails_only_a_strict_check(self):
        self.baem("check", "--members", "study", "--match", "3190.py")
        self.baem("check", "--members", "study", "--match", "3190.py", "--strict", status=1)


class Streaming(StudyTest):
    def test_objects_come_as_they_are_done_and_the_sheet_tells_of_an_interruption(self):
        self.study({"a/3190.py": BROKEN, "c/3190.c": c_program("sleep(3000);"), "b/1000.py": ""})
        options = "--members study --json --time-limit 3000 -o r.csv --feedback out"
        with subprocess.Popen(
            [BAEM, "check", *options.split()],
            cwd=self.folder,
            env=ENVIRONMENT,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
        ) as child:
            try:
                for member in "ab":
                    self.assertTrue(select.select([child.stdout], [], [], 120)[0])
                    self.assertEqual(json.loads(child.stdout.readline())["member"], member)
                self.assertIsNone(child.poll())
            finally:
                child.send_signal(signal.SIGINT)
            rest, said = child.communicate(timeout=120)
        self.assertEqual(rest, b"")
        self.assertIn(b"interrupted after 1 of 2", said)
        last = self.sheet()[-1]
        self.assertEqual((last["file"], last["verdict"]), ("study/c/3190.c", ""))
        self.assertIn("interrupted", last["error"])
        self.assertEqual(sorted(os.listdir(self.folder / "out")), ["a.html", "b.html"])
