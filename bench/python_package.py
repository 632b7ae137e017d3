"""Times the Python package beside ms_toollib and the command line, in one process, taking turns.

Runs in the peer's own environment, with the package installed there.
"""

import importlib
import os
import resource
import statistics
import subprocess
import time
from collections.abc import Callable

import bbbv
from harness import BBBV, RUNS, duration, row, table

Work = Callable[[], object]


def cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def timed(work: Work, repeats: int, clock: Callable[[], float]) -> float:
    start = clock()
    for _ in range(repeats):
        work()
    return (clock() - start) / repeats


def in_turn(
    *works: Work, repeats: int = 1, clock: Callable[[], float] = cpu_seconds
) -> list[float]:
    rounds = [[timed(work, repeats, clock) for work in works] for _ in range(RUNS)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def command(arguments: str) -> Work:
    return lambda: subprocess.run(
        [BBBV, *arguments.split(), "-o", os.devnull], capture_output=True, check=True
    )


def main() -> None:
    peer = importlib.import_module("ms_toollib")
    board, theirs = bbbv.generate("expert", seed=1), peer.laymine(16, 30, 99, 0, 0)
    # The first table imports pandas.
    bbbv.calc(board)

    table("From Python, CPU time per Expert board", "ms_toollib", "bbbv", "Ratio")
    loop, bulk = in_turn(
        lambda: [peer.cal_bbbv(peer.laymine(16, 30, 99, 0, 0)) for _ in range(10_000)],
        lambda: bbbv.calc(bbbv.generate("expert", safe=(0, 0), count=100_000, seed=1)),
    )
    pairs = {"`generate` and `calc` on 10⁵ boards": [loop / 10_000, bulk / 100_000]}
    pairs["`measure` on one"] = in_turn(
        lambda: peer.cal_bbbv(theirs), lambda: bbbv.measure(board), repeats=5000
    )
    pairs["`calc` on one, with its DataFrame"] = in_turn(
        lambda: peer.cal_bbbv(theirs), lambda: bbbv.calc(board), repeats=500
    )
    pairs["`generate` of one"] = in_turn(
        lambda: peer.laymine(16, 30, 99, 0, 0),
        lambda: bbbv.generate("expert", safe=(0, 0)),
        repeats=5000,
    )
    for name, (peers, ours) in pairs.items():
        row(name, duration(peers), duration(ours), f"{peers / ours:.2g}×")

    table("Expert, on all cores", "Wall time, against the command line")
    for name, ours_work, arguments in [
        ("dist", lambda: bbbv.dist("expert", samples=2e7, seed=1), "dist expert --samples 2e7"),
        ("sweep", lambda: bbbv.sweep("expert", seed=1), "sweep expert"),
        (
            "dataset",
            lambda: bbbv.dataset("expert", count=3e5, seed=1, metrics="zini"),
            "gen expert --count 3e5 --metric zini --no-board --to csv",
        ),
    ]:
        ours, shell = in_turn(ours_work, command(f"{arguments} --seed 1"), clock=time.perf_counter)
        row(f"`{name}`", f"{ours / shell:.2f}")


if __name__ == "__main__":
    main()
