"""Calls ms_toollib on the records of `bbbv positions`. Runs in the peer's own environment."""

import importlib
import json
import sys
from pathlib import Path

CLOSED = 10


def main() -> None:
    """With the task `compare`, prints each position's largest difference between the two programs."""
    task, path = sys.argv[1:]
    peer = importlib.import_module("ms_toollib")
    for line in Path(path).read_text().splitlines():
        record = json.loads(line)
        rows = record["view"].split("/")
        view = [[CLOSED if cell == "?" else int(cell) for cell in row] for row in rows]
        if task == "nothing":
            continue
        theirs, _ = peer.cal_probability_onboard(view, record["mines"])
        if task == "compare":
            differences = (
                abs(theirs[row][col] - record["probabilities"][row][col])
                for row, cells in enumerate(view)
                for col, cell in enumerate(cells)
                if cell == CLOSED
            )
            print(max(differences))


if __name__ == "__main__":
    main()
