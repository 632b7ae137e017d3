"""Calls ms_toollib on a file of boards in `numbers` format. Runs in the peer's own environment."""

import importlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType

Grid = list[list[int]]


def boards(path: Path) -> Iterator[Grid]:
    lines = iter(path.read_text().splitlines())
    for header in lines:
        rows = [next(lines).split() for _ in range(int(header.split()[0]))]
        yield [[-1 if cell == "9" else int(cell) for cell in row] for row in rows]


def adjusted_bbbv(peer: ModuleType, like: Grid, row: int, col: int) -> int:
    """The 3BV of a no-guess board that the peer makes by repair, or 0 if it fails."""
    mines = sum(line.count(-1) for line in like)
    board, is_made = peer.laymine_solvable_adjust(len(like), len(like[0]), mines, row, col)
    return int(peer.cal_bbbv(board)) if is_made else 0


def main() -> None:
    task, path, start = sys.argv[1:]
    row, col = map(int, start.split(","))
    peer = importlib.import_module("ms_toollib")
    tasks: dict[str, Callable[[Grid], int]] = {
        "nothing": len,
        "cal_zini": peer.cal_zini,
        "is_solvable": lambda board: peer.is_solvable(board, row, col),
        "laymine_solvable": lambda _: peer.laymine_solvable(16, 30, 99, row, col, 100_000)[1],
        "laymine_solvable_adjust": lambda board: adjusted_bbbv(peer, board, row, col),
    }
    for board in boards(Path(path)):
        print(int(tasks[task](board)))


if __name__ == "__main__":
    main()
