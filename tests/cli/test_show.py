"""baem show without a terminal: frames, events, JSON and files."""

import random
import subprocess
import xml.etree.ElementTree as ElementTree

from harness import ROOT, BaemTest, game, sample

LONGEST = ROOT / "tests" / "page" / "longest.in"
SIDE = 10**9
HUGE = game(f"{SIDE}/1/1 {SIDE}/2/{SIDE - 1} D/{2 * SIDE - 2} D")


def random_game(seed):
    """Turns come often and mostly one way, so that the snake stays on the board for a while."""
    chance = random.Random(seed)
    size = chance.randint(3, 7)
    cells = [(r, c) for r in range(1, size + 1) for c in range(1, size + 1)][1:]
    apples = [f"{r} {c}" for r, c in chance.sample(cells, chance.randint(0, 8))]
    turns, second = [], 0
    for _ in range(12):
        second += chance.randint(1, 2)
        turns.append(f"{second} {chance.choice('DDDDL') if turns else 'D'}")
    return game("/".join([str(size), str(len(apples)), *apples, "12", *turns]))


class Frames(BaemTest):
    def test_one_second(self):
        self.assertEqual(
            self.baem("show", "--at", 4, stdin=game("4/3/1 2/1 3/4 4/2/2 D/4 L")).stdout,
            "Second 4: The head moves to (3,3), and the tail leaves (1,2)."
            " The snake turns left (L) and now heads east.\n"
            "       1  2  3  4\n"
            "    ################\n"
            "  1 #  .  .  o  .  #\n"
            "  2 #  .  .  |  .  #\n"
            "  3 #  .  .  >  .  #\n"
            "  4 #  .  .  .  @  #\n"
            "    ################\n"
            "\n"
            "  > head   - body   o tail   @ apple   # wall   X collision\n",
        )

    def test_range(self):
        def seconds(*options):
            lines = self.baem("show", sample(1), *options).stdout.splitlines()
            return [int(line.split(":")[0][7:]) for line in lines if line.startswith("Second")]

        self.assertEqual(seconds(), list(range(10)))
        self.assertEqual(seconds("--from", 2, "--to", 4), [2, 3, 4])
        self.assertEqual(seconds("--from", 8, "--to", 99), [8, 9])

    def test_a_second_looks_the_same_when_leapt_to(self):
        frames = self.baem("show", sample(3)).stdout.split("\n\n")[:-1]
        for second, frame in enumerate(frames):
            alone = self.baem("show", sample(3), "--at", second).stdout
            self.assertEqual(alone.split("\n\n")[0], frame)

    def test_the_tail_is_told_from_the_body(self):
        text = self.baem("show", sample(3), "--at", 13).stdout
        self.assertIn("runs into the tail, which has not left (1,8) yet", text)
        self.assertIn("X--+", text)

    def test_korean(self):
        text = self.baem("show", sample(1), "--lang", "ko").stdout
        self.assertIn("9초: 머리가 (7,4)에서 벽에 부딪힙니다. 게임 끝. 정답은 9입니다.", text)
        self.assertNotRegex(text, "[a-z]{2}")

    def test_one_game_of_several(self):
        games = sample(1).read_text() + sample(2).read_text()
        self.assertEqual(self.objects("show", stdin=games)[-1]["second"], 9)
        self.assertEqual(self.objects("show", "--game", 2, stdin=games)[-1]["second"], 21)
        self.assertIn("no game 3", self.baem("show", "--game", 3, stdin=games, status=2).stderr)

    def test_further_games_of_a_file_are_mentioned(self):
        path = self.write("two.in", sample(1).read_text() + sample(2).read_text())
        self.assertIn("two.in:10: another game", self.baem("show", path).stderr)
        self.assertEqual(self.baem("show", path, "--game", 1).stderr, "")
        self.assertEqual(self.baem("show", sample(1)).stderr, "")

    def test_window_on_a_huge_board(self):
        text = self.baem("show", "--at", SIDE, "--window", 3, stdin=HUGE).stdout
        self.assertEqual(text.splitlines()[1].split(), [str(SIDE - 2)])
        self.assertRegex(text, r" 1 +\.  \.  o  #\n +2 +\.  \.  v  #\n +3 +\.  \.  \.  #\n +#\n")


class Traces(BaemTest):
    def test_json(self):
        trace = self.objects("show", sample(1))
        self.assertEqual([each["second"] for each in trace], list(range(10)))
        still = {"ate": False, "turn": None, "end": None}
        down = {**still, "heading": "down"}
        self.assertEqual(trace[3], {**down, "second": 3, "head": [1, 4], "length": 1, "turn": "D"})
        self.assertEqual(trace[5], {**down, "second": 5, "head": [3, 4], "length": 2, "ate": True})
        self.assertEqual(
            trace[9], {**down, "second": 9, "head": [7, 4], "length": 2, "end": "wall"}
        )

    def test_body(self):
        trace = self.objects("show", "--body", stdin=game("3/1/1 2/1/2 D"))
        self.assertEqual(
            [each["body"] for each in trace],
            [[[1, 1]], [[1, 2], [1, 1]], [[1, 3], [1, 2]], [[2, 3], [1, 3]]]
            + 2 * [[[3, 3], [2, 3]]],
        )
        for text in map(random_game, range(10)):
            trace = self.objects("show", "--body", stdin=text)
            events = [each for each in trace if each["ate"] or each["turn"] or each["end"]]
            self.assertEqual(self.objects("show", "--events", "--body", stdin=text), events, text)
        self.assertIn("needs --json", self.baem("show", sample(1), "--body", status=2).stderr)

    def test_events(self):
        self.assertEqual(
            self.baem("show", "--events", stdin=game("2/1/1 2/1/1 D")).stdout,
            "    1  apple  on (1,2), length 2\n"
            "    1  turn   right (D) on (1,2), now heading south\n"
            "    3  end    hits the wall at (3,2), length 2\n",
        )

    def test_events_found_by_leaping_are_those_found_by_stepping(self):
        for text in map(random_game, range(60)):
            trace = self.objects("show", stdin=text)
            events = [each for each in trace if each["ate"] or each["turn"] or each["end"]]
            self.assertEqual(self.objects("show", "--events", stdin=text), events, text)

    def test_events_of_a_huge_game(self):
        events = self.objects("show", "--events", "--from", SIDE, stdin=HUGE)
        self.assertEqual([each["second"] for each in events], [2 * SIDE - 2, 3 * SIDE - 2])


class Mistakes(BaemTest):
    def test_both_games_run_to_the_later_end(self):
        text = self.baem("show", sample(3), "--mistake", "tail-first").stdout
        self.assertRegex(text, r"Right game +With the mistake")
        self.assertIn("Second 21:\n  Right game: Game over: the answer is 13.\n", text)
        self.assertIn("In second 13 the head enters (1,8), where the tail still lies, but", text)

    def test_an_early_turn_is_told_before_the_move(self):
        show, game = ["show", "--mistake", "turn-early"], "5 1 2 2 1 2 D"
        text = self.baem(*show, "--at", 2, stdin=game).stdout
        self.assertRegex(text, r"mistake: The snake turns right[^.]*\. The head eats.*2\.\n")
        events = self.baem(*show, "--events", stdin=game).stdout
        self.assertRegex(events, r"2  turn .* on \(1,2\).*\n +2  apple +on \(2,2\)")

    def test_a_trace_is_of_the_mistaken_game(self):
        last = self.objects("show", sample(2), "--mistake", "eaten-cell-deadly")[-1]
        self.assertEqual((last["second"], last["end"]), (16, "body"))

    def test_a_head_beyond_the_wall_is_drawn(self):
        text = self.baem("show", "--mistake", "wall-loose", "--at", 3, stdin="2 0 0").stdout
        self.assertRegex(text, r"1 +#  \.  \.  o--X\n")

    def test_every_mistake_parts_from_its_small_game(self):
        for mistake in self.objects("mistakes"):
            with self.subTest(mistake["id"]):
                show = ["show", "--mistake", mistake["id"]]
                text = self.baem(*show, stdin=mistake["input"]).stdout
                self.assertRegex(text.splitlines()[-1], r"second \d+.*, but .*mistaken")
                self.assertNotIn("{", text)
                self.baem(*show, "-o", "game.svg", stdin=mistake["input"])
                ElementTree.parse(self.folder / "game.svg")

    def test_a_harmless_mistake(self):
        self.assertIn("never part", self.baem("show", sample(1), "--mistake", "tail-first").stdout)


class Files(BaemTest):
    def colour_at(self, picture, x, y):
        command = ["convert", picture, "-coalesce", "-delete", "0--2", "-depth", "8"]
        command += ["-format", f"%[hex:p{{{x},{y}}}]", "info:"]
        return subprocess.check_output(command, cwd=self.folder, text=True)[:6]

    def delays(self, name):
        command = ["identify", "-format", "%T ", name]
        return subprocess.check_output(command, cwd=self.folder).split()

    def test_svg_has_the_last_second_and_the_whole_path(self):
        self.baem("show", sample(1), "-o", "game.svg")
        picture = ElementTree.parse(self.folder / "game.svg").getroot()
        self.assertIn("hits the wall at (7,4)", picture.find("{*}title").text)
        path = [each.get("d") for each in picture if each.get("stroke") == "#a9d3b5"]
        # Cells are 65 wide: three along row 1, and six down column 4.
        self.assertEqual(path, ["M105.5 141.5L300.5 141.5", "M300.5 141.5L300.5 531.5"])

    def test_svg_rings_the_eaten_apples(self):
        for options, count in ([], 5), (["--at", 2], 2), (["--at", 0], 0):
            self.baem("show", sample(3), *options, "-o", "game.svg")
            text = (self.folder / "game.svg").read_text()
            self.assertEqual(text.count('stroke-width="37.8" stroke="#e0413a"'), count)
            self.assertEqual("eaten apple" in text, count > 0)

    def test_svg_of_a_late_second(self):
        self.baem("show", "--at", 2 * SIDE, "--window", 9, "-o", "game.svg", stdin=HUGE)
        self.assertIn(f"Second {2 * SIDE}", (self.folder / "game.svg").read_text())

    def test_gif_has_a_frame_for_each_second(self):
        self.baem("show", sample(1), "-o", "game.gif")
        self.assertEqual(len(self.delays("game.gif")), 10)
        self.assertEqual(self.colour_at("game.gif", 365, 213), "E0413A")  # the apple on (2,5)
        self.assertEqual(self.colour_at("game.gif", 300, 440), "34A265")  # the body

    def test_the_longest_game_makes_small_files(self):
        self.assertEqual(self.baem("solve", LONGEST).stdout, "10000\n")
        self.baem("show", LONGEST, "--mistake", "answer-plus-one", "-o", "game.html")
        self.assertLess((self.folder / "game.html").stat().st_size, 10**6)
        self.assertIn("20 seconds", self.baem("show", LONGEST, "-o", "game.gif").stderr)
        self.assertLess((self.folder / "game.gif").stat().st_size, 5 * 10**6)

    def test_never_over_the_input(self):
        path = self.write("game.html", sample(1).read_text())
        self.assertIn("is the input", self.baem("show", path, "-o", path, status=2).stderr)
        self.assertEqual(path.read_text(), sample(1).read_text())


class Refusals(BaemTest):
    def test_too_much_names_the_limit_and_the_option(self):
        for output in [], ["-o", "a.html"], ["-o", "a.svg"], ["-o", "a.gif"]:
            error = self.baem("show", *output, stdin=HUGE, status=2).stderr
            self.assertRegex(error, "at most 100 .*--window")
            self.assertRegex(error, "at most (20000|1000000) .*--from")
        self.assertIn("--from", self.baem("show", "--json", stdin=HUGE, status=2).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_bad_options(self):
        for options, error in [
            (["--at", 10], "ends in second 9"),
            (["--at", 1, "--to", 2], "--at cannot be used with --to"),
            (["--from", 3, "--to", 2], "--to takes a whole number from 3"),
            (["--window", 101], "--window takes"),
            (["-o", "game.png"], ".html, .svg or .gif"),
            (["-o", "game.svg", "--json"], "--json cannot be used with -o"),
            (["--mistake", "typo"], "unknown mistake"),
            (["more.in"], "unexpected argument"),
        ]:
            self.assertIn(error, self.baem("show", sample(1), *options, status=2).stderr)
