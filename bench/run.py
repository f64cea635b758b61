"""Prints the tables of docs/performance.md. Needs Linux, and a machine that is otherwise idle.

usage: run.py BAEM [solve] [check] [search] [group] [page]
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

import workloads
from measure import Command, Word, core_times, finish, own_peak_megabytes, side_by_side, start

ROOT = Path(__file__).resolve().parents[1]
SAMPLES = ROOT / "samples"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def write_workload(folder: Path, family: str, size: int) -> Path:
    path = folder / f"{family}-{size}.in"
    with open(path, "w") as out:
        workloads.write(out, *workloads.FAMILIES[family](size))
    return path


def bench_solve(baem: str, folder: Path) -> None:
    grid = folder / "grid"
    subprocess.run(["cc", "-O2", "-o", grid, ROOT / "bench/grid.c"], check=True)
    heading("Workload", "Time", "÷ `wc -w`", "÷ size 100,000", "÷ grid.c", "Memory")
    for family in workloads.FAMILIES:
        large, small = (write_workload(folder, family, size) for size in (10**6, 10**5))
        solve = Command([baem, "solve", large])
        commands = [solve, Command(["wc", "-w", large]), Command([baem, "solve", small])]
        if family in ("full", "wander"):
            commands.append(Command([grid], large))
        own, *others = side_by_side(commands, 31)
        ratios = [f"{own / other:.2f}" for other in others] + [""]
        memory = own_peak_megabytes(start(solve), 0)
        row(f"`{family}`", f"{own * 1000:.0f} ms", *ratios[:3], f"{memory:.0f} MB")
    longest = ROOT / "tests/page/longest.in"
    own, plain = side_by_side([Command([baem], longest), Command([grid], longest)], 301)
    row("the judge's longest", f"{own * 1000:.2f} ms", "", "", f"{own / plain:.2f}", "")


def bare_commands(source: Path, folder: Path) -> list[Command]:
    """How a learner would build a solution, and run it on sample 1."""
    game = ROOT / "examples/sample-1.in"
    if source.suffix == ".java":
        shutil.copy(source, folder / "Main.java")
        build = Command(["javac", "-encoding", "UTF-8", folder / "Main.java"])
        return [build, Command(["java", "-cp", folder, "Main"], game)]
    if source.suffix in (".c", ".cpp"):
        compiler = "gcc" if source.suffix == ".c" else "g++"
        build = Command([compiler, "-O2", "-w", "-o", folder / "main", source])
        return [build, Command([folder / "main"], game)]
    return [Command([sys.executable if source.suffix == ".py" else "node", source], game)]


def bench_right_solutions(baem: str, folder: Path) -> None:
    heading("Solution", "Build and one run", "Check", "Ratio")
    for name in ("deque.py", "array.js", "Snake.java", "queue.cpp", "timestamps.c"):
        source = SAMPLES / "right" / name
        *steps, checked = side_by_side(
            [*bare_commands(source, folder), Command([baem, "check", source])], 5
        )
        once = sum(steps)
        row(f"`{name}`", f"{once * 1000:.0f} ms", f"{checked:.2f} s", f"{checked / once:.1f}")


def bench_search(baem: str, folder: Path) -> None:
    heading("Solution", "Fix", "Build and one run", "Verdict", "With the trace", "Whole", "Ratio")
    for name in (
        "mistakes/start-unmarked.py mistakes/rigid-body.py mistakes/apple-cell-unmarked.cpp "
        "unexplained/tail-follows-head.cpp mistakes/turn-early.java "
        "unexplained/contains-without-equals.java"
    ).split():
        words: list[Word] = [baem, "check", SAMPLES / name, "--reveal"]
        report = subprocess.run([*words, "fix", "--json"], stdout=subprocess.PIPE).stdout
        found = "found" if json.loads(report)["patch"] else "none"
        checks = [Command([*words, to], status=1) for to in ("input", "cause", "line")]
        times = side_by_side([*bare_commands(SAMPLES / name, folder), *checks], 3)
        once, whole = sum(times[: -len(checks)]), times[-1]
        seconds = [f"{each:.2f} s" for each in (once, *times[-len(checks) :])]
        row(f"`{name}`", found, *seconds, f"{whole / once:.1f}")


def bench_runs(baem: str) -> None:
    counts = (1000, 10_000, 100_000)
    words: list[Word] = [baem, "check", SAMPLES / "right/timestamps.c", "--runs"]
    times = side_by_side([Command([*words, str(count)]) for count in counts], 1)
    heading("`--runs`", "Time", "÷ a tenth as many")
    for count, seconds, tenth in zip(counts, times, [0.0, *times]):
        row(f"{count:,}", f"{seconds:.1f} s", f"{seconds / tenth:.1f}" if tenth else "")


def bench_check(baem: str, folder: Path) -> None:
    bench_right_solutions(baem, folder)
    bench_runs(baem)


def fill_group(group: Path) -> None:
    """Python, Java and C++ in equal parts, with a third of them wrong."""
    wrong = [cycle(sorted(SAMPLES.glob(f"mistakes/*.{kind}"))) for kind in ("py", "java", "cpp")]
    right = [cycle(sorted(SAMPLES.glob(f"right/*.{kind}"))) for kind in ("py", "java", "cpp")]
    for number in range(30):
        source = next((wrong if number < 10 else right)[number % 3])
        shutil.copy(source, group / f"{number:02}{source.suffix}")


def grade(words: list[Word]) -> tuple[float, float, float]:
    """The seconds, how busy the least busy core was, and baem's own megabytes."""
    check = Command(words, status=1)
    before, started = core_times(), time.perf_counter()
    child = start(check)
    memory = own_peak_megabytes(child, 0.1)
    finish(check, child)
    idle = max((b[0] - a[0]) / (b[1] - a[1]) for a, b in zip(before, core_times()))
    return time.perf_counter() - started, 1 - idle, memory


def bench_group(baem: str, folder: Path) -> None:
    fill_group(folder)
    runs = {way: grade([baem, "check", folder, *way.split()]) for way in ("", "--cold")}
    heading("30 files", "Time", "÷ `--cold`", "Least busy core", "baem's memory")
    for way, (seconds, busy, memory) in runs.items():
        share = f"{seconds / runs['--cold'][0]:.2f}"
        row(
            f"`{way}`" if way else "warm",
            f"{seconds:.0f} s",
            share,
            f"{busy:.0%}",
            f"{memory:.0f} MB",
        )


def bench_page(baem: str, _: Path) -> None:
    subprocess.run(["node", ROOT / "bench/page.mjs", baem], check=True)


PARTS = {
    "solve": bench_solve,
    "check": bench_check,
    "search": bench_search,
    "group": bench_group,
    "page": bench_page,
}

if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(PARTS):
        sys.exit(__doc__)
    for part in sys.argv[2:] or PARTS:
        with tempfile.TemporaryDirectory(prefix="baem-bench-") as scratch:
            PARTS[part](sys.argv[1], Path(scratch))
