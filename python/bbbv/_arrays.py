"""Boards as numpy arrays, and as the packed bits that the native module takes and gives."""

import itertools
import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np
import numpy.typing as npt

from bbbv import _native
from bbbv._board import Board, origins_of, with_origin
from bbbv._errors import DataError, UsageError
from bbbv._origins import UNKNOWN, Origin
from bbbv._texts import is_text, text_of
from bbbv._types import Cell

Packed: TypeAlias = tuple[bytes, int, int, Cell | None, str | None]
Source: TypeAlias = Packed | bytes | os.PathLike[str]


def unpack(packed: Packed, seed: int | None = None) -> Board:
    """A stack of boards."""
    content, rows, cols, start, first_click = packed
    lines = np.frombuffer(content, np.uint8).reshape(-1, (rows * cols + 7) // 8)
    cells = np.unpackbits(lines, axis=1, count=rows * cols, bitorder="little")
    return with_origin(
        cells.view(np.bool_).reshape(-1, rows, cols), Origin(start, first_click, seed)
    )


def _small_numbers(rows: object) -> npt.NDArray[np.uint8] | None:
    """Lists of one length with integers up to 255, several times as fast as numpy reads them."""
    if (
        not isinstance(rows, list)
        or set(map(type, rows)) != {list}
        or len(set(map(len, rows))) != 1
    ):
        return None
    try:
        return np.frombuffer(b"".join(map(bytes, rows)), np.uint8).reshape(len(rows), len(rows[0]))
    except (TypeError, ValueError):
        return None


def whole_numbers(values: object, name: str) -> npt.NDArray[Any]:
    """`values` as an array of integers or booleans."""
    if isinstance(values, np.ma.MaskedArray) and np.ma.is_masked(values):
        raise DataError(f"`{name}` has masked cells")
    if (small := _small_numbers(values)) is not None:
        return small
    try:
        array = np.asarray(values)
    except ValueError:
        raise DataError(f"`{name}` has rows of different lengths") from None
    if array.dtype.kind not in "biu" and array.size > 0:
        found = array.dtype if array.ndim > 0 else type(values).__name__
        raise TypeError(f"`{name}` must hold integers or booleans, not {found}")
    return array


def check_values(array: npt.NDArray[Any], low: int, high: int, name: str, rule: str) -> None:
    if array.size > 0 and (array.min() < low or array.max() > high):
        place = tuple(int(at) for at in np.argwhere((array < low) | (array > high))[0])
        raise DataError(f"`{name}` has {array[place]} at {place}; {rule}")


def pack(boards: object, name: str) -> list[Packed]:
    """One board or a stack of them, in runs that have one start and rule."""
    array = whole_numbers(boards, name)
    if array.ndim not in (2, 3) or 0 in array.shape[-2:]:
        shapes = "(rows, cols) or (count, rows, cols)"
        raise DataError(f"`{name}` must have the shape {shapes}, not {array.shape}")
    if array.dtype != bool:
        check_values(array, 0, 1, name, "a mine is 1, and a safe cell 0")
    rows, cols = array.shape[-2:]
    bits = np.packbits(array.reshape(-1, rows * cols), axis=1, bitorder="little")
    origins = origins_of(boards)
    if origins is None or len(origins.known) == 1:
        origin = origins.known[0] if origins else UNKNOWN
        return [(bits.tobytes(), rows, cols, origin.start, origin.first_click)]
    runs: list[Packed] = []
    for (start, rule), run in itertools.groupby(
        origins.each(), lambda one: (one.start, one.first_click)
    ):
        own, bits = np.split(bits, [len(list(run))])
        runs.append((own.tobytes(), rows, cols, start, rule))
    return runs


def _is_a_run(cell: object) -> bool:
    return isinstance(cell, str) and len(cell) > 1


def _is_row(item: object) -> bool:
    """Whether an item of a list is one row of a board, and not a whole board."""
    if isinstance(item, str):
        return not any(mark in item for mark in "/\n=:")
    if isinstance(item, list | tuple):
        # A string of several characters is itself a row.
        return all(np.isscalar(cell) and not _is_a_run(cell) for cell in item[:1])
    return np.isscalar(item) and not isinstance(item, bytes) or getattr(item, "ndim", None) == 1


def _sources(item: object, name: str) -> list[Source]:
    if isinstance(item, str) and os.path.splitext(item)[1][1:].isalnum() and os.path.isfile(item):
        raise UsageError(f"`{name}` takes a string as text; for the file, give Path({item!r})")
    if isinstance(item, bytes | os.PathLike):
        return [item]
    if is_text(item):
        return [text_of(item)]
    return [*pack(item, name)]


def sources(boards: object, name: str = "boards") -> list[Source]:
    """Whatever holds boards, as the native module takes it."""
    # A column of a table holds a whole board in each place, even if that has only one row.
    is_column = getattr(boards, "ndim", None) == 1 and np.asarray(boards).dtype == object
    is_array = hasattr(boards, "__array__") and not is_column
    if isinstance(boards, str | bytes | Mapping) or is_array or not isinstance(boards, Iterable):
        return _sources(boards, name)
    items = list(boards)
    if items and not is_column and _is_row(items[0]):
        return _sources(items, name)
    found: list[Source] = []
    for at, item in enumerate(items):
        for source in _sources(item, f"{name}[{at}]"):
            # Texts become boards here, so that they are numbered along with the others.
            found += _native.read([source], {}) if isinstance(source, bytes) else [source]
    return found


def single(board: object) -> Packed:
    """Just one board."""
    found: list[Packed] = []
    for source in sources(board, "board"):
        found += [source] if isinstance(source, tuple) else _native.read([source], {})
    count = sum(len(content) // ((rows * cols + 7) // 8) for content, rows, cols, *_ in found)
    if count != 1:
        raise UsageError(f"`board` must be one board, not {count}")
    return next(packed for packed in found if packed[0])
