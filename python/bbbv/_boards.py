"""Making and measuring boards.

Here and in the other modules, `locals()` hands all of a function's keywords to the native module.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import numpy.typing as npt

from bbbv import _native
from bbbv._arrays import single, sources, unpack
from bbbv._board import Board
from bbbv._progress import reporting
from bbbv._tables import from_columns
from bbbv._types import Boards, Count, Density, OneBoard, Progress, Range, Start, Where

if TYPE_CHECKING:
    import pandas as pd


def generate(
    level: str | None = None,
    *,
    count: Count | None = None,
    seed: int | None = None,
    rows: int | None = None,
    cols: int | None = None,
    mines: int | None = None,
    density: Density | None = None,
    bernoulli: bool = False,
    safe: Start | None = None,
    opening: Start | None = None,
    where: Where | None = None,
    bbbv: Range | None = None,
    zini: Range | None = None,
    no_guess: bool = False,
    method: str = "auto",
    pattern: str | None = None,
    start_index: int = 0,
    max_attempts: Count | None = None,
    memory_limit: int | None = None,
    solver_limit: Count | None = None,
    player: str | None = None,
    threads: int | None = None,
    progress: Progress = False,
) -> Board:
    """Makes seeded boards: the same ones as `bbbv gen`.

    Args:
        level: "beginner", "beginner8", "intermediate" or "expert". Other keywords override it.
        count: Gives the shape (count, rows, cols). Without it there is one board, of (rows, cols).
        seed: By default a fresh one, which the result has as `seed`.
        rows, cols, mines, density: The size, and the mines as a count or as a share of the cells.
        bernoulli: Makes each cell a mine independently, with the density as its probability.
        safe, opening: A cell, or "centre", to keep clear of mines; for an opening, with its neighbours.
        where: Conditions, as in `{"openings": (24, None), "win": 0}`. Both ends are included.
        bbbv, zini, no_guess: Short for such conditions.
        method: "rejection" and "exact" are exactly uniform, and "walk" approximately. For a very
            rare 3BV, or dense no-guess boards, "auto" may walk.
        pattern: A fixed board, such as "spiral", in place of random mines.
        start_index: The first board of the stream to try.
        max_attempts: Gives up when one board takes more.
        memory_limit: In MiB, for the exact method.
        solver_limit: The work after which a metric is undecided.
        player: "simple" or "strong", for the metrics `win` and `guesses`.
        threads: By default all cores. They never change a result.
        progress: `True` shows it, and a function is called with the work done and all the work.

    Raises:
        TargetError: If the conditions cannot be met, or were not within the limits.

    >>> generate("beginner", seed=1).shape
    (9, 9)
    >>> boards = generate(rows=5, cols=8, density=0.2, count=3, seed=1, no_guess=True)
    >>> boards.sum(axis=(1, 2)).tolist(), boards.start
    ([8, 8, 8], (2, 4))
    """
    with reporting(locals()) as keywords:
        boards = unpack(*_native.generate(keywords))
    result: Board = boards[0] if count is None else boards
    return result


def dataset(
    level: str | None = None,
    *,
    count: Count,
    seed: int | None = None,
    metrics: Sequence[str] | str = (),
    rows: int | None = None,
    cols: int | None = None,
    mines: int | None = None,
    density: Density | None = None,
    bernoulli: bool = False,
    safe: Start | None = None,
    opening: Start | None = None,
    where: Where | None = None,
    bbbv: Range | None = None,
    zini: Range | None = None,
    no_guess: bool = False,
    method: str = "auto",
    with_board: bool = False,
    start_index: int = 0,
    max_attempts: Count | None = None,
    memory_limit: int | None = None,
    solver_limit: Count | None = None,
    player: str | None = None,
    threads: int | None = None,
    progress: Progress = False,
) -> pd.DataFrame:
    """Measures seeded boards without keeping them, as `bbbv gen --no-board` does.

    Args:
        metrics: What to measure beside 3BV and its parts. It never changes the boards, so a metric of
            the solver needs `safe` or `opening`, or a condition that uses the solver.
        with_board: Adds each board as text.

    The other keywords are those of `generate`. A row's `seed` and `index`, as `start_index`, make its
    board again.

    >>> table = dataset("beginner", opening="centre", count=1000, seed=1, metrics=["zini", "win"])
    >>> bool((table["zini"] <= table["bbbv"]).all()), len(table)
    (True, 1000)
    """
    with reporting(locals()) as keywords:
        return from_columns(_native.dataset(keywords))


def calc(
    boards: Boards,
    *,
    metrics: Sequence[str] | str = (),
    where: Where | None = None,
    bbbv: Range | None = None,
    zini: Range | None = None,
    no_guess: bool = False,
    start: Start | None = None,
    with_moves: bool = False,
    with_board: bool = False,
    time: float | None = None,
    clicks: int | None = None,
    solver_limit: Count | None = None,
    player: str | None = None,
    threads: int | None = None,
    progress: Progress = False,
) -> pd.DataFrame:
    """Measures boards, and gives a row for each. For one figure of one board, `measure` is quicker.

    Args:
        boards: An array or nested lists of 0 and 1, text in any format, a `Path`, or a list of those.
        metrics: What to measure beside 3BV and its parts. An undecided value is missing.
        start: Where the solver starts; by default a board's own start, or else a blank at its centre.
        with_moves: Adds `min_clicks`, and in `moves` a solution that takes no more.
        with_board: Adds each board as text.
        time, clicks: What a player took on the one board, for 3BV per second and efficiency.

    The other keywords are those of `generate`. Boards that fail a condition are left out, and
    `position` counts all the boards from 1.

    >>> calc("..../..*./*..*/....", metrics=["zini"])[["bbbv", "zini"]].to_dict("records")
    [{'bbbv': 10, 'zini': 8}]
    """
    with reporting(locals()) as keywords:
        return from_columns(_native.calc(sources(boards), keywords))


def measure(
    board: OneBoard,
    metric: str = "bbbv",
    *,
    start: Start | None = None,
    solver_limit: Count | None = None,
    player: str | None = None,
) -> int | None:
    """One metric of one board, or `None` if it is undecided. The keywords are those of `calc`.

    >>> measure([[0, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]])
    2
    >>> measure("..../..*./*..*/....", "min_clicks")
    7
    """
    return _native.measure(single(board), locals())


def numbers(board: OneBoard) -> npt.NDArray[np.uint8]:
    """Each cell's count of neighbouring mines, with 9 for a mine.

    >>> numbers("*../...").tolist()
    [[9, 1, 0], [1, 1, 0]]
    """
    packed = single(board)
    return np.frombuffer(_native.numbers(packed), np.uint8).reshape(packed[1:3]).copy()


def rank(
    boards: Boards,
    *,
    safe: Start | None = None,
    opening: Start | None = None,
    among_all: bool = False,
    seed: int = 1,
    threads: int | None = None,
    progress: Progress = False,
) -> pd.DataFrame:
    """How rare each board's 3BV is among the boards of its size, mine count and first-click rule.

    Args:
        safe, opening: Compares with the boards that keep this rule, and not the board's own.
        among_all: Compares with all boards, whatever rule a board came with.
        seed: For the estimates, where the boards cannot be counted. `method` tells which was done.

    >>> rank("*../.../...")[["bbbv", "method"]].to_dict("records")
    [{'bbbv': 1, 'method': 'exact'}]
    """
    with reporting(locals()) as keywords:
        return from_columns(_native.rank(sources(boards), keywords))
