#!/usr/bin/env python3
"""Prints the kill tables of docs/judges.md, and fails if a wrong solution survives.

Each mistake is tried in all eight orientations. It must fail a case that is the same for every
seed, so the result holds for any seed.
"""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import harness

BBBV = os.environ.get("BBBV", harness.BBBV)
OF_SEVERAL_BOARDS = {
    "blank_line_after_the_last",
    "clears_a_huge_array",
    "counter_not_reset",
    "keeps_earlier_mines",
}
OF_HUGE_BOARDS = {"labels_of_16_bits", "recursion", "short_queue", "small_circular_queue"}
# For each question, its plans, and the mistakes that do no harm within each one's limits.
PLANS: dict[str, dict[str, set[str]]] = {
    "3bv": {
        "3bv": OF_SEVERAL_BOARDS,
        "3bv --long": OF_SEVERAL_BOARDS,
        "kickstart": OF_HUGE_BOARDS
        | {"swaps_n_and_m", "blank_line_after_the_last", "clears_a_huge_array"},
    },
    "numbers": {"numbers": OF_SEVERAL_BOARDS, "p2670": OF_SEVERAL_BOARDS, "uva10189": set()},
    "click": {"click": set()},
}


def pack(folder: Path, *arguments: str) -> dict[str, str]:
    """Builds a pack, and returns the name of each input file's case."""
    table = harness.output(harness.Job([BBBV, "judge", "pack", "-o", str(folder), *arguments]))
    rows = [re.split(r" {2,}", line) for line in table.splitlines()[1:]]
    return {f"{row[0]}.in": row[2] for row in rows}


def random_plan(problem: str, count: int) -> str:
    """Square boards at 20%, whose sides grow geometrically from 5 to the limit."""
    most = {"3bv": 1000, "numbers": 100, "click": 50}[problem]
    click = ', click = "1,3"' if problem == "click" else ""
    sides = [round(5 * (most / 5) ** (at / (count - 1))) for at in range(count)]
    cases = "".join(
        f'{{ name = "{at}", rows = {side}, cols = {side}, density = 0.2{click} }},\n'
        for at, side in enumerate(sides)
    )
    limits = f"score = 100\nmax_rows = {most}\nmax_cols = {most}"
    return f'problem = "{problem}"\n[[subtask]]\nname = "all"\n{limits}\ncases = [\n{cases}]\n'


def first_failure(folder: Path, *command: str) -> tuple[str, str] | None:
    """The input and the verdict of the first case that is not accepted."""
    test = [BBBV, "judge", "test", "--fail-fast", "--stack-limit", "8", str(folder), "--", *command]
    done = subprocess.run(test, capture_output=True, text=True, check=False)
    if "error:" in done.stderr:
        sys.exit(done.stderr)
    name, verdict = done.stdout.splitlines()[-1].split()[:2]
    return (name, verdict) if done.returncode else None


def compile_solutions(work: Path, problem: list[str]) -> list[str]:
    """Makes `right` and `wrong` from the problem's package, and returns the mistakes."""
    pack(work / "package", *problem, "--seed", "1", "--layout", "kattis")
    submissions = work / "package" / "submissions"
    wrong = min((submissions / "wrong_answer").iterdir())
    for program, source in [("right", submissions / "accepted" / "solution.cpp"), ("wrong", wrong)]:
        subprocess.run(["g++", "-O2", "-Wall", "-Werror", "-o", work / program, source], check=True)
    return sorted(set(re.findall(r'MAKES\("(\w+)"\)', wrong.read_text())))


def check(plan: str, harmless: set[str], work: Path) -> dict[str, str]:
    """For each mistake, the first fixed case that it fails."""
    problem = ["--problem", *plan.split()]
    mistakes = [name for name in compile_solutions(work, problem) if name not in harmless]
    names = pack(work / "whole", *problem, "--seed", "1")
    pack(work / "fixed", *problem, "--seed", "2")
    for name in names:
        if (work / "whole" / name).read_bytes() != (work / "fixed" / name).read_bytes():
            (work / "fixed" / name).unlink()
    right, wrong = str(work / "right"), str(work / "wrong")
    for command in [[right], [wrong, "none", "0"], [wrong, "none", "7"]]:
        if failure := first_failure(work / "whole", *command):
            sys.exit(f"on {plan}, the correct solution {command} failed: {failure}")

    def try_mistake(mistake: str) -> str:
        failures = [first_failure(work / "fixed", wrong, mistake, str(turn)) for turn in range(8)]
        if failures[0] is None or not all(failures):
            return "SURVIVES"
        return f"{names[failures[0][0]]} ({failures[0][1]})"

    with ThreadPoolExecutor(2) as pool:
        return dict(zip(mistakes, pool.map(try_mistake, mistakes), strict=True))


def on_random_boards(problem: str, mistakes: list[str], work: Path) -> dict[str, str]:
    """How the mistakes do on as many random cases as the pack in `work` has."""
    (work / "plan.toml").write_text(random_plan(problem, len(list(work.glob("whole/*.in")))))
    pack(work / "random", "--plan", str(work / "plan.toml"), "--seed", "1")
    failures = {
        name: first_failure(work / "random", str(work / "wrong"), name) for name in mistakes
    }
    return {name: "caught" if failure else "**passes**" for name, failure in failures.items()}


def main() -> None:
    if "BBBV" not in os.environ:
        harness.build()
    has_survivor = False
    for question, plans in PLANS.items():
        columns, by_random = {}, {}
        for plan, harmless in plans.items():
            with tempfile.TemporaryDirectory() as folder:
                columns[f"`{plan}`"] = caught = check(plan, harmless, Path(folder))
                has_survivor |= "SURVIVES" in caught.values()
                if plan == question:
                    by_random = on_random_boards(question, list(caught), Path(folder))
        columns["Random"] = by_random
        harness.table("Mistake", *columns)
        for mistake in sorted({mistake for column in columns.values() for mistake in column}):
            harness.row(f"`{mistake}`", *(column.get(mistake, "") for column in columns.values()))
    if has_survivor:
        sys.exit("a wrong solution survived")


if __name__ == "__main__":
    main()
