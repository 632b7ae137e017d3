"""The types of keywords."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, TypeAlias

import numpy.typing as npt

Cell: TypeAlias = tuple[int, int]
"""A row and a column, from 0."""

Start: TypeAlias = Cell | Literal["centre", "center"]
"""A cell, or the one at (rows // 2, cols // 2)."""

Count: TypeAlias = int | float
"""A whole number. `1e6` will do."""

Density: TypeAlias = float | str
"""A share of the cells, as `0.2` or `"20%"`."""

Range: TypeAlias = int | str | range | tuple[int | str | None, int | str | None]
"""One value, a `range`, text such as `"100.."`, or `(low, high)` with both ends included."""

Where: TypeAlias = Mapping[str, Range] | str | Sequence[str]
"""Metrics with their ranges, or text such as `"openings=24.. no_guess=1"`."""

Progress: TypeAlias = bool | Callable[[int, int], object]
"""Whether to show progress, or a function that takes the work that is done and all the work."""

File: TypeAlias = str | os.PathLike[str]

OneBoard: TypeAlias = npt.ArrayLike | str | bytes | os.PathLike[str]
"""An array or nested lists of 0 and 1; text or bytes in any format; or a `Path`."""

Boards: TypeAlias = OneBoard | Iterable[OneBoard]
