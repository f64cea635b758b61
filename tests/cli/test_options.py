from harness import BaemTest, sample


class Options(BaemTest):
    def test_the_language_may_stand_anywhere(self):
        for line in [
            "--lang ko solve --explain",
            "solve --lang=ko --explain",
            "--explain --lang ko",
            "--lang en solve --explain --lang ko",
            "--lang ko --explain -",
        ]:
            with self.subTest(line):
                self.assertIn("벽에", self.baem(*line.split(), stdin="2 0 1 1 L").stdout)
        for line in [
            "help --lang ko",
            "--lang ko help check",
            "check -h --lang ko",
            "--lang ko -h gen",
        ]:
            self.assertIn("사용법", self.baem(*line.split()).stdout)
        self.assertIn("알 수 없는 명령", self.baem("chek", "-j2", "--lang=ko", status=2).stderr)
        self.assertIn("en|ko", self.baem("--lang", "fr", "solve", status=2).stderr)

    def test_the_value_of_another_option_is_no_language(self):
        self.assertIn("unknown mistake", self.baem("--mistake", "--lang=ko", status=2).stderr)

    def test_a_file_after_an_option_needs_no_command(self):
        self.assertEqual(self.baem("--lang", "en", sample(1)).stdout, "9\n")
        code = self.write("snake.py", "")
        self.assertIn("baem check", self.baem("--lang", "en", code, status=2).stderr)

    def test_an_abbreviation_of_two_options_is_refused(self):
        self.assertIn("'--s'", self.baem("check", "--s", "x.py", status=2).stderr)
