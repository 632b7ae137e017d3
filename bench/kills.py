#!/usr/bin/env python3
"""Prints the kill table of docs/judges.md, and fails if a wrong solution survives.

Each mistake is tried in all eight orientations. It must fail a case that is the same for every
seed, so the result holds for any seed.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import harness

BBBV = os.environ.get("BBBV", harness.BBBV)
SOLUTIONS = harness.ROOT / "crates" / "judge" / "solutions"
LARGEST_SIDE = {"3bv": 1000, "numbers": 100}


def pack(folder: Path, *arguments: str) -> dict[str, str]:
    """Builds a pack, and returns the name of each input file's case."""
    table = harness.output(harness.Job([BBBV, "judge", "pack", "-o", str(folder), *arguments]))
    rows = [re.split(r" {2,}", line) for line in table.splitlines()[1:]]
    return {f"{row[0]}.in": row[2] for row in rows}


def random_plan(problem: str, count: int) -> str:
    """Square boards at 20%, whose sides grow geometrically from 5 to the limit."""
    most = LARGEST_SIDE[problem]
    sides = [round(5 * (most / 5) ** (at / (count - 1))) for at in range(count)]
    cases = "".join(
        f'{{ name = "{at}", rows = {side}, cols = {side}, density = 0.2 }},\n'
        for at, side in enumerate(sides)
    )
    limits = f"score = 100\nmax_rows = {most}\nmax_cols = {most}"
    return f'problem = "{problem}"\n[[subtask]]\nname = "all"\n{limits}\ncases = [\n{cases}]\n'


def first_failure(folder: Path, *command: str) -> tuple[str, str] | None:
    """The input and the verdict of the first case that is not accepted."""
    test = [BBBV, "judge", "test", "--fail-fast", str(folder), "--", *command]
    done = subprocess.run(test, capture_output=True, text=True, check=False)
    if done.stderr:
        sys.exit(done.stderr)
    name, verdict = done.stdout.splitlines()[-1].split()[:2]
    return (name, verdict) if done.returncode else None


def check(problem: str, work: Path) -> bool:
    right, wrong = str(work / "right"), str(work / "wrong")
    source = SOLUTIONS / f"{problem}_wrong.cpp"
    for program, file in [(right, SOLUTIONS / f"{problem}.cpp"), (wrong, source)]:
        subprocess.run(["g++", "-O2", "-Wall", "-Werror", "-o", program, file], check=True)
    names = pack(work / "whole", "--problem", problem, "--seed", "1")
    pack(work / "fixed", "--problem", problem, "--seed", "2")
    for name in names:
        if (work / "whole" / name).read_bytes() != (work / "fixed" / name).read_bytes():
            (work / "fixed" / name).unlink()
    (work / "plan.toml").write_text(random_plan(problem, len(names)))
    pack(work / "random", "--plan", str(work / "plan.toml"), "--seed", "1")

    for command in [[right], [wrong, "none", "0"], [wrong, "none", "7"]]:
        if failure := first_failure(work / "whole", *command):
            sys.exit(f"the correct solution {command} failed: {failure}")

    def try_mistake(mistake: str) -> tuple[bool, list[str]]:
        failures = [first_failure(work / "fixed", wrong, mistake, str(turn)) for turn in range(8)]
        caught = f"{names[failures[0][0]]} ({failures[0][1]})" if failures[0] else "none"
        by_random = first_failure(work / "random", wrong, mistake)
        count = f"{sum(map(bool, failures))} of 8"
        return all(failures), [
            f"`{mistake}`",
            caught,
            count,
            "caught" if by_random else "**passes**",
        ]

    mistakes = sorted(set(re.findall(r'MAKES\("(\w+)"\)', source.read_text())))
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(try_mistake, mistakes))
    harness.table(f"Mistake in `{problem}`", "First fixed case to fail", "Orientations", "Random")
    for _, cells in results:
        harness.row(*cells)
    return all(killed for killed, _ in results)


def main() -> None:
    if "BBBV" not in os.environ:
        harness.build()
    for problem in LARGEST_SIDE:
        work = Path(tempfile.mkdtemp())
        try:
            if not check(problem, work):
                sys.exit("a wrong solution survived")
        finally:
            shutil.rmtree(work)


if __name__ == "__main__":
    main()
