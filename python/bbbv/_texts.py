"""Grids that are typed in a program, as the text that the native module reads."""

import json

import numpy as np


def _as_it_looks(text: str) -> str:
    """A triple-quoted string without the indentation of the code around it."""
    first, *lines = text.split("\n")
    is_triple_quoted = bool(lines) and (not first or lines[-1].isspace())
    if not is_triple_quoted:
        return text
    if not lines[-1].strip():
        lines.pop()
    # Unlike `textwrap.dedent`, this keeps a line of spaces, which may be a row of zeros.
    lines.insert(0, first)
    indent = min((len(line) - len(line.lstrip()) for line in lines if line.strip()), default=0)
    return "\n".join(line[indent:] for line in lines)


def is_text(item: object) -> bool:
    """Whether a string, or the first thing in some nested lists, is text."""
    while isinstance(item, list | tuple) and item:
        item = item[0]
    return isinstance(item, str) or isinstance(item, np.ndarray) and item.dtype.kind == "U"


def text_of(grid: object) -> bytes:
    """A string, a list of rows as strings, or nested lists of symbols."""
    if isinstance(grid, np.ndarray):
        grid = grid.tolist()
    if isinstance(grid, str):
        text = _as_it_looks(grid)
    elif isinstance(grid, list | tuple) and all(isinstance(row, str) for row in grid):
        text = "\n".join(row.rstrip("\r\n") for row in grid)
    else:
        text = json.dumps(grid, default=lambda value: np.asarray(value).tolist())
    return text.encode(errors="replace")
