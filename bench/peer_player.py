"""The baseline player: on ms_toollib's probabilities, it opens every safe cell, or else the safest.

Runs in the peer's own environment, on a file of boards in `numbers` format, from the corner.
"""

import importlib
import sys
from pathlib import Path
from types import ModuleType

from peer import Grid, boards

CLOSED = 10
MINE = -1


def reveal(board: Grid, view: Grid, row: int, col: int) -> None:
    pending = [(row, col)]
    while pending:
        row, col = pending.pop()
        if 0 <= row < len(board) and 0 <= col < len(board[0]) and view[row][col] == CLOSED:
            view[row][col] = board[row][col]
            if board[row][col] == 0:
                pending += [(row + i, col + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]


def wins(peer: ModuleType, board: Grid) -> bool:
    mines = sum(line.count(MINE) for line in board)
    view = [[CLOSED] * len(line) for line in board]
    chosen = [(0, 0)]
    while all(board[row][col] != MINE for row, col in chosen):
        for row, col in chosen:
            reveal(board, view, row, col)
        closed = [(i, j) for i, line in enumerate(view) for j, x in enumerate(line) if x == CLOSED]
        if len(closed) == mines:
            return True
        chances, _ = peer.cal_probability_onboard(view, mines)
        ranked = sorted((chances[row][col], row, col) for row, col in closed)
        chosen = [(row, col) for chance, row, col in ranked if chance == 0] or [ranked[0][1:]]
    return False


def main() -> None:
    task, path = sys.argv[1:]
    peer = importlib.import_module("ms_toollib")
    print(sum(task == "play" and wins(peer, board) for board in boards(Path(path))))


if __name__ == "__main__":
    main()
