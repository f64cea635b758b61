"""Inputs of the largest size that is read."""

import resource
import subprocess

from harness import BAEM, ENVIRONMENT
from test_limits import MOST, LimitsTest, capped

GIB = 1 << 30


class Largest(LimitsTest):
    def test_the_largest_game(self):
        """Laps of the largest board, with the most apples and the most turns."""
        size = 10**9
        with open(self.folder / "largest.in", "w") as out:
            out.write(f"{size}\n{MOST}\n")
            out.writelines(f"1 {column}\n" for column in range(size, size - MOST, -1))
            out.write(f"{MOST}\n")
            out.writelines(f"{leg * (size - 1)} D\n" for leg in range(1, MOST + 1))
        self.assertEqual(
            int(self.solve("largest.in", megabytes=2048).stdout), (MOST + 1) * (size - 1) + 1
        )
        self.assertIn("out of memory", self.solve("largest.in", status=2).stderr)

    def test_a_gibibyte_of_text(self):
        with open(self.folder / "huge.in", "wb") as out:
            out.truncate(GIB + 1)
        self.assertIn("huge.in:1: the input is larger", self.solve("huge.in", status=2).stderr)
        for size, status, said in [(GIB, 0, "4\n"), (GIB + 1, 2, "larger than 1 GiB")]:
            flood = f"(echo 4 0 0; yes '{' ' * 4000}') | head -c {size} | \"$0\""
            done = subprocess.run(
                ["sh", "-c", flood, BAEM],
                capture_output=True,
                text=True,
                env=ENVIRONMENT,
                **capped(resource.RLIMIT_AS, 64 << 20),
            )
            self.assertEqual(done.returncode, status)
            self.assertIn(said, done.stdout + done.stderr)
