"""The sections of the benchmark that compare this checkout with the first release."""

import shutil
import statistics
import subprocess
import time
from pathlib import Path

from harness import BBBV, ROOT, WORK, Job, duration, output, row, run_once, table

COMMIT = "30e12d0"
# The gains are smaller than those over other programs, so they need more runs.
PAIRS = 21


def unpack(commit: str, folder: Path) -> Path:
    """A fresh copy of the files of `commit`, with nothing built."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    files = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-x"], cwd=folder, input=files.stdout, check=True)
    return folder


def released_program() -> str:
    folder = WORK / "first-release"
    program = folder / "target" / "release" / "bbbv"
    if not program.exists():
        subprocess.run(
            ["cargo", "build", "--release", "-q"], cwd=unpack(COMMIT, folder), check=True
        )
    return str(program)


def speeding_up() -> None:
    released, boards = released_program(), WORK / "expert.txt"
    output(Job([BBBV, "gen", "expert", "--seed", "1", "--count", "1e5", "-o", str(boards)]))
    table("Per board", "The first release", "Now", "Ratio", "Middle half of the pairs")
    for name, command, count in [
        ("`dist expert`", "dist expert --seed 1 --samples 5e6", 5e6),
        ("`dist` on 16×30 at 5%", "dist expert --mines 24 --seed 1 --samples 5e6", 5e6),
        ("ZiNi on Expert", "dist expert --metric zini --seed 1 --samples 1e5", 1e5),
        ("`calc` on 10⁵ Expert matrices", f"calc {boards}", 1e5),
    ]:
        old, new = (
            Job([program, *command.split(), "--threads", "1"], count)
            for program in (released, BBBV)
        )
        pairs = [(run_once(old).wall, run_once(new).wall) for _ in range(PAIRS)]
        times = (duration(statistics.median(walls)) for walls in zip(*pairs, strict=True))
        low, median, high = statistics.quantiles(before / now for before, now in pairs)
        row(name, *times, f"{median:.2f}×", f"{low:.2f} to {high:.2f}")
    boards.unlink()


def seconds_from_nothing(commit: str, command: str) -> float:
    folder = unpack(commit, WORK / "fresh")
    subprocess.run(["cargo", "fetch", "--quiet"], cwd=folder, check=True)
    start = time.perf_counter()
    subprocess.run(command.split(), cwd=folder, capture_output=True, check=True)
    seconds = time.perf_counter() - start
    shutil.rmtree(folder)
    return seconds


def building() -> None:
    table("In a fresh clone, after the downloads", "The first release", "Now", "Ratio")
    for command in ["cargo build --release", "cargo test"]:
        before, now = (seconds_from_nothing(commit, command) for commit in (COMMIT, "HEAD"))
        row(f"`{command}`", f"{before:.0f} s", f"{now:.0f} s", f"{now / before:.2f}")
