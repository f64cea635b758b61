"""Stages, names and fitted facts, on the samples that run fastest."""

from checking import SAMPLES, edited
from sample_labels import DRAFTS, SampleTest

DIGIT_FOR_LETTER = SAMPLES / "drafts" / "digit-for-letter.py"


class Samples(SampleTest):
    def told(self, path, *options):
        return self.baem(*options, "check", "--reveal", "cause", path, status=1).stdout

    def test_each_mistake_has_a_sample(self):
        ids = {entry["id"] for entry in self.objects("mistakes")}
        in_drafts = {name for names in DRAFTS.values() if names for name in names.split(",")}
        ids.remove("dies-at-once")  # a snake that starts upward gives the same answers
        self.assertEqual({path.stem for path in (SAMPLES / "mistakes").iterdir()} | in_drafts, ids)
        self.assertEqual({path.stem for path in (SAMPLES / "drafts").iterdir()}, set(DRAFTS))

    def test_mistakes_are_named(self):
        self.assert_mistakes_named("*.c")

    def test_a_fitted_fact_is_said(self):
        path = SAMPLES / "drafts" / "turn-table-typo.c"
        self.assertIn(
            "In such a program, heading ↑, D leaves the snake heading ←.", self.told(path)
        )
        self.assertIn("이 경우 ↑ 방향에서 D 회전을 하면", self.told(path, "--lang", "ko"))

    def test_a_model_is_never_called_yours(self):
        told = self.told(SAMPLES / "mistakes" / "start-ahead.cpp")
        self.assertRegex(told, r"the right game +start-ahead\n")
        self.assertIn("With the mistake [start-ahead]", told)
        self.assertNotRegex(told.split("behaves like")[1], r"(?i)\byour")

    def test_no_name_where_another_mistake_gives_the_same_answers(self):
        report = self.check_sample("unexplained/short-answer-named-as-wall.py", "WA")
        self.assertEqual(report["mistakes"] + report["stage_mistakes"], [])

    def test_a_tail_that_stays_is_not_said_to_leave(self):
        words = "show", "--mistake", "head-removed", "--from", 2, "--to", 2
        shown = self.baem(*words, stdin="2 1 1 2 3 1 D 2 D 3 D").stdout
        self.assertEqual(shown.count("the tail leaves (1,1)"), 1)
        self.assertIn("the tail does not leave (1,1)", shown)

    def test_causes_are_those_of_the_language(self):
        told = self.told(SAMPLES / "drafts" / "time-kept-as-string.py")
        self.assertIn("In Python, a time that is left as a string", told)
        self.assertNotIn("In Java", told)

    def test_each_fix_shows_in_a_draft_with_several_bugs(self):
        source = edited(DIGIT_FOR_LETTER.read_text(), "print(time)", "print(time + k // 2)")
        path = self.folder / "draft.py"
        path.write_text(source)
        (before,) = self.objects("check", "--reveal", "cause", path, status=1)
        self.assertEqual((before["mistakes"], before["stage_mistakes"]), ([], ["first-turn-only"]))
        self.assertEqual([stage["passed"] for stage in before["stages"][:3]], [True, True, False])
        self.assertIn("More is wrong further on", self.told(path))
        path.write_text(edited(source, "idx < 1", "idx < l"))
        (after,) = self.objects("check", "--reveal", "cause", path, status=1)
        self.assertEqual(next(s["id"] for s in after["stages"] if not s["passed"]), "apples")

    def test_every_mistake_can_be_played(self):
        for entry in self.objects("mistakes"):
            with self.subTest(entry["id"]):
                self.assertNotEqual(entry["got"], str(entry["expected"]))
                shown = self.baem("show", "--mistake", entry["id"], stdin=entry["input"]).stdout
                self.assertNotIn("never part", shown)
