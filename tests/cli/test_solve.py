import os
import pty
import select
import subprocess

from harness import BAEM, ENVIRONMENT, ROOT, BaemTest, game, sample

CASES = ROOT / "tests" / "cases"
EIGHT = game("5/2/1 3/3 4/2/3 D/6 L")
FIVE = game("3/0/2/1 D/3 L")


class Answers(BaemTest):
    def test_samples(self):
        self.assertEqual(self.baem("solve", *map(sample, (1, 2, 3))).stdout, "9\n21\n13\n")

    def test_plain_baem_solves_a_pipe(self):
        self.assertEqual(self.baem(stdin=EIGHT).stdout, "8\n")

    def test_json(self):
        line = self.baem("solve", "--json", sample(1)).stdout
        self.assertEqual(line, '{"seconds":9,"cause":"wall","head":[7,4],"length":2}\n')

    def test_explanation_in_both_languages(self):
        self.assertIn(
            "hits its own body at (1,8)", self.baem("solve", "--explain", sample(3)).stdout
        )
        for how in ({"env": {"LC_ALL": "ko_KR.UTF-8"}}, {"env": {"LC_ALL": "", "LANG": "ko"}}):
            self.assertIn("벽에 부딪힙니다", self.baem("--explain", stdin=EIGHT, **how).stdout)
        self.assertIn("알 수 없는 옵션", self.baem("solve", "--no", "--lang=ko", status=2).stderr)

    def test_an_answer_in_a_table_is_checked(self):
        for rows in ("5\t8\n0\n1\n2 D", "5\n0\n1\n2 D\t8", "5 0 1 2 D\t8"):
            said = self.baem("solve", stdin=f"입력\t출력\n{rows}\n").stderr
            self.assertIn("the answer written here is 8, but the true one is 7", said)

    def test_line_numbers_that_cannot_be_read_are_named(self):
        said = self.baem("solve", stdin=game("1/5/2/0/3/1/4/2 D"), status=2).stderr
        self.assertIn("<stdin>:1: from here on every other line", said)

    def test_problem_10875(self):
        games = game("3/4/2 L/2 L/1 L/5 R//3/3/2 L/4 L/4 R//100000000/0")
        endings = self.objects("solve", "--problem", "10875", stdin=games)
        self.assertEqual([ending["seconds"] for ending in endings], [7, 6, 100000001])
        self.assertEqual([ending["head"] for ending in endings[:2]], [[1, 0], [2, 4]])

    def test_mistakes(self):
        for mistakes, printed in [
            ("eaten-cell-deadly", "16"),
            ("eaten-cell-deadly,answer-plus-one", "17"),
            ("stops-at-last-turn:silent", "nothing"),
            ("turn-list-overrun", "crash"),
        ]:
            self.assertEqual(
                self.baem("solve", "--mistake", mistakes, sample(2)).stdout.strip(), printed
            )
        self.assertIn("'nope'", self.baem("solve", "--mistake", "tail-first,nope", status=2).stderr)
        self.baem("solve", "--mistake", "tail-first", stdin="1001 0 0", status=2)

    def test_each_small_game_shows_its_mistake(self):
        catalogue = self.objects("mistakes")
        self.assertEqual(len(catalogue), len(self.baem("mistakes").stdout.splitlines()))
        for entry in catalogue:
            self.assertNotEqual(entry["got"], str(entry["expected"]), entry["id"])
            self.assertIn(entry["input"], self.baem("mistakes", entry["id"], "--lang", "ko").stdout)

    def test_a_terminal_gets_each_answer_at_once(self):
        master, slave = pty.openpty()
        with subprocess.Popen(
            [BAEM, "solve"], stdin=slave, stdout=subprocess.PIPE, stderr=slave, env=ENVIRONMENT
        ) as child:
            for text, answer in [(EIGHT, b"8\n"), (FIVE, b"5\n")]:
                os.write(master, text.encode())
                ready = select.select([child.stdout], [], [], 60)[0]
                if not ready:
                    child.kill()
                self.assertEqual(child.stdout.readline(), answer)
            os.write(master, b"\x04")
            self.assertEqual(child.wait(60), 0)
        at_terminal = subprocess.run([BAEM], stdin=slave, capture_output=True, env=ENVIRONMENT)
        self.assertIn(b"Commands:", at_terminal.stdout)
        os.close(master)
        os.close(slave)

    def test_help_and_usage(self):
        for command in ("solve", "show", "check", "mistakes", "gen", "validate"):
            self.assertRegex(self.baem(command, "--help").stdout, f"(?s)Examples:.*baem {command}")
            self.assertIn("--frob", self.baem(command, "--frob", status=2).stderr)
        self.assertRegex(self.baem("--version").stdout, r"^baem \d+\.\d+\.\d+\n$")
        self.assertIn("baem solve", self.baem(sample(1), status=2).stderr)
        self.assertIn("3190|10875", self.baem("solve", "--problem", "1", status=2).stderr)
        self.assertIn("no such file", self.baem("solve", "absent.in", status=2).stderr)
        self.assertIn("folder", self.baem("solve", ".", status=2).stderr)


class Reading(BaemTest):
    def test_pasted_cases(self):
        doubtful = {"apple-twice": ":4: warning", "wrong-stated-answer": ":17: warning"}
        for path in sorted((CASES / "pasted").glob("*.in")):
            with self.subTest(path.name):
                done = self.baem("solve", path)
                self.assertEqual(done.stdout, path.with_suffix(".ans").read_text())
                self.assertEqual(len(done.stderr.splitlines()), path.stem in doubtful, done.stderr)
                self.assertIn(doubtful.get(path.stem, ""), done.stderr)

    def test_refused_cases(self):
        for path in sorted((CASES / "refused").glob("*.in")):
            with self.subTest(path.name):
                done = self.baem("solve", path, status=2)
                self.assertEqual(done.stdout, "")
                self.assertIn(
                    f"{path}:{path.with_suffix('.line').read_text().strip()}: ", done.stderr
                )

    def test_more_ways_to_save_a_game(self):
        for text in [
            EIGHT.replace("\n", "\r"),
            EIGHT.replace("\n", "\u2028"),
            EIGHT.replace(" ", "\u3000\t"),
            EIGHT.encode("utf-16-be"),
            ("\ufeff입력\n" + EIGHT * 1).encode("utf-16-be"),
            "".join(f"> > {line}\n" for line in EIGHT.splitlines()),
            f'/*\n{EIGHT.strip()} */\n"""',
            "input: 5 2 1 3 3 4 2 3 D 6 L -> 8",
            "Test 2) [5 2 1 3 3 4 2 3 D 6 L], says 8",
            f"#1\n{EIGHT}8\n\n#2\n",
            "백준: 3190\n12:30\n" + EIGHT,
            "정답: 8\n" + EIGHT,
            f"# N=5, K = 2\n{EIGHT.strip()} // turns at x=6\n",
            "x" * 200000 + "\n" + EIGHT,
        ]:
            with self.subTest(text[:40]):
                done = self.baem(stdin=text)
                self.assertEqual((done.stdout, done.stderr), ("8\n", ""))

    def test_warnings(self):
        for text, answers, warning in [
            (EIGHT + "7\n", "8\n", ":8: warning: 7 is neither"),
            ("3\n" + EIGHT + FIVE, "8\n5\n", ":1: warning: 3 is neither"),
            (EIGHT + "-> 5\n" + FIVE, "8\n5\n", ":8: warning: the answer written here is 5"),
            ("= 8\n" + EIGHT + "= 6\n" + FIVE, "8\n5\n", "is 6, but the true one is 5"),
            (EIGHT + "---\nreturn = 7\n", "8\n", ":9: warning: the answer written here is 7"),
            ("5 2 1 3 3 4 2 3 D 6 L => 9", "8\n", ":1: warning: the answer written here is 9"),
            (EIGHT + game("8//0/1/1 D"), "8\n9\n", ":8: warning: read as the next game's N"),
            (game("5/3/1 3//3 4/1 3/0"), "5\n", ":6: warning: apple (1,3)"),
        ]:
            with self.subTest(text):
                done = self.baem(stdin=text)
                self.assertEqual(done.stdout, answers)
                self.assertIn(warning, done.stderr)

    def test_earlier_answers_stay_printed(self):
        for rest, line in [
            ("3/0/2/1 D", 11),
            ("1/2/3/0/1/1 D", 9),
            ("2 2", 8),
            ("3/1/oops/1/1 D", 10),
            ("3/0/1 D", 10),
            ("3/1/1/1 D", 10),
            ("3 0 1 1 D 2 D", 8),
        ]:
            with self.subTest(rest):
                done = self.baem(stdin=EIGHT + game(rest), status=2)
                self.assertEqual(done.stdout, "8\n")
                self.assertIn(f"<stdin>:{line}: ", done.stderr)

    def test_a_warning_keeps_its_place_among_the_answers(self):
        path = self.write("games.in", EIGHT + "-> 7\n" + FIVE + game("5/2/1 3/1 3/0"))
        both = self.baem("solve", path, stderr=subprocess.STDOUT).stdout
        lines = ["!" if "warning" in line else line for line in both.splitlines()]
        self.assertEqual(lines, ["8", "!", "5", "!", "5"])

    def test_a_surplus_turn_is_no_prose(self):
        self.assertEqual(self.baem(stdin=EIGHT + "7 L,\n", status=2).stdout, "")

    def test_a_mistyped_surplus_turn_is_no_prose_either(self):
        for turn in ("7L", "7d", "7,L", "(7, 'L')", "7L # again", "7 L."):
            with self.subTest(turn):
                done = self.baem(stdin=f"{EIGHT}{turn}\n", status=2)
                self.assertEqual(done.stdout, "")
                self.assertIn("<stdin>:8: the count of turns says 2", done.stderr)
        self.assertEqual(self.baem(stdin="3 0 1 1 D 4L", status=2).stdout, "")
        self.assertIn(":2: the count", self.baem(stdin="3 0 1 1 D\n4L", status=2).stderr)
        self.assertEqual(self.baem(stdin=f"3D\n{EIGHT}2D array\n").stdout, "8\n")

    def test_a_game_in_a_string_of_code(self):
        for opening, closing in [
            ('data = """', '"""'),
            ("sys.stdin = io.StringIO(r'''", "''')"),
            ("const input = `", '`.split("\\n");'),
            ('istringstream in(R"(', ')");'),
            ('echo "', '"'),
        ]:
            with self.subTest(opening):
                done = self.baem(stdin=f"import io\n{opening}{EIGHT.strip()}{closing}\nmain()\n")
                self.assertEqual((done.stdout, done.stderr), ("8\n", ""))
        self.assertIn("written here is 7", self.baem(stdin=EIGHT + 'answer = "7"').stderr)

    def test_prose_does_not_hide_a_surplus_turn(self):
        done = self.baem(stdin=EIGHT + "// one more\n7 L\n", status=2)
        self.assertEqual(done.stdout, "")
        self.assertIn("<stdin>:9: ", done.stderr)

    def test_no_game(self):
        for text in ("", "hello\n", "7\n", b"\x89PNG\0\0"):
            self.assertIn("no game found", self.baem(stdin=text, status=2).stderr)
