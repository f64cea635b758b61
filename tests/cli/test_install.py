"""What the Makefile would install, with apt or Homebrew, for a job."""

import re
import subprocess
import unittest

from harness import ROOT


class Needs(unittest.TestCase):
    def test_running_and_installing_ask_only_for_what_builds(self):
        for target in ("run", "install"):
            plan = subprocess.check_output(["make", "--dry-run", "-C", ROOT, target], text=True)
            self.assertEqual(re.findall(r"scripts/need (.*)", plan), ["build"])
