"""Every sample solution gets the verdict, and the name or the lead, that it should."""

from sample_labels import DRAFTS, LEADS, SampleTest, stem


class Samples(SampleTest):
    def test_right_solutions_pass(self):
        for report in self.check_folder("right", 0):
            self.assertEqual(report["warnings"], [], report["file"])

    def test_subtle_bugs_are_caught(self):
        for report in self.check_folder("subtle", 1):
            self.assertEqual(report["verdict"], "WA", report["file"])

    def test_each_mistake_is_named(self):
        self.assert_mistakes_named()

    def test_each_draft_is_named(self):
        for report in self.check_folder("drafts", 1):
            with self.subTest(stem(report)):
                named = ",".join(report["mistakes"] + report["stage_mistakes"])
                self.assertEqual(named or None, DRAFTS[stem(report)])

    def test_other_bugs_get_a_lead_or_nothing(self):
        for report in self.check_folder("unlisted", 1):
            with self.subTest(stem(report)):
                self.assertEqual(report["mistakes"] + report["stage_mistakes"], [])
                self.assertRegex(report["lead"] or "", LEADS[stem(report)])
