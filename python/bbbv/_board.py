"""The array type of boards, which keeps their start as long as their cells stay in place."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import numpy.typing as npt

from bbbv._origins import UNKNOWN, Origin, Origins, Shadows
from bbbv._types import Cell

# A notebook draws a board of up to this many cells unasked.
MOST_CELLS_DRAWN = 1_000_000

# numpy's functions that do not come down to indexing, the methods below or a ufunc.
MAY_MOVE_CELLS = {np.concatenate, np.stack, np.vstack, np.append, np.insert, np.delete}
MAY_MOVE_CELLS |= {np.tile, np.roll, np.broadcast_to, np.resize, np.pad}
CELL_BY_CELL: set[Any] = {np.copy, np.where, np.clip, np.round, np.nan_to_num, np.isin}
CELL_BY_CELL |= {np.empty_like, np.zeros_like, np.ones_like, np.full_like}


@dataclass
class _Memory:
    """What all the views of one array share."""

    # The times that cells were moved within it. An origin from before the last no longer holds.
    moves: int = 0


def _may_move_cells(name: str) -> Any:
    """The method of that name, which keeps the origins of the boards that it leaves whole."""
    method = getattr(np.ndarray, name)

    def traced(self: Board, *args: Any, **keywords: Any) -> Any:
        result = method(self, *args, **keywords)
        keywords.pop("out", None)
        return self._trace(result, lambda shadow: method(shadow, *args, **keywords))

    return traced


def _cell_by_cell(name: str) -> Any:
    """The method of that name, which keeps all origins."""
    method = getattr(np.ndarray, name)

    def kept(self: Board, *args: Any, **keywords: Any) -> Any:
        result = method(self, *args, **keywords)
        # If it is a plain array, that was asked for.
        return _with_origins_of([self], result) if isinstance(result, Board) else result

    return kept


def _moves_cells_within(name: str) -> Any:
    """The method of that name, which ends the origins of the array and of all its views."""
    method = getattr(np.ndarray, name)

    def moving(self: Board, *args: Any, **keywords: Any) -> None:
        method(self, *args, **keywords)
        self._memory.moves += 1

    return moving


class Board(np.ndarray[Any, np.dtype[np.bool_]]):
    """An array of `bool` that is `True` at the mines, with the shape (rows, cols) or (count, rows, cols).

    It is a numpy array like any other, but that a single board draws itself in a notebook.

    Attributes:
        start: The cell that play starts from, if the board came with one. Functions use it by default.
        first_click: "safe" or "opening", if the board was made under that rule for its start.
        seed: The seed that made it, if it was generated.

    Whatever leaves a board's cells in place keeps these, such as picking or stacking boards, `astype`
    and arithmetic. Whatever moves them drops these, such as `T`, `np.flip` and cropping. In a stack each
    board has its own, and the stack shows those that all share. `np.array` and `np.asarray` give a
    plain array, which has none.
    """

    _memory: _Memory
    # With the memory's moves at the time.
    _noted: tuple[Origins, int] | None = None

    def __array_finalize__(self, parent: Any, /) -> None:
        base = self.base
        is_view = isinstance(parent, Board) and base is not None
        is_view = is_view and (base is parent or base is parent.base)
        self._memory = parent._memory if is_view else _Memory()

    def _origins(self) -> Origins | None:
        if self._noted is None:
            return None
        origins, moves = self._noted
        return origins if moves == self._memory.moves and origins.shape == self.shape else None

    def _note(self, origins: Origins) -> Board:
        self._noted = None if origins.known == (UNKNOWN,) else (origins, self._memory.moves)
        return self

    def _shared(self, name: str) -> Any:
        origins = self._origins()
        return origins and origins.shared(name)

    def _set(self, **fields: Any) -> None:
        origins = self._origins() or Origins(self.shape, (UNKNOWN,))
        self._note(replace(origins, known=tuple(replace(one, **fields) for one in origins.known)))

    @property
    def start(self) -> Cell | None:
        start: Cell | None = self._shared("start")
        return start

    @start.setter
    def start(self, start: Cell | None) -> None:
        self._set(start=None if start is None else tuple(start), first_click=None)

    @property
    def first_click(self) -> str | None:
        rule: str | None = self._shared("first_click")
        return rule

    @property
    def seed(self) -> int | None:
        seed: int | None = self._shared("seed")
        return seed

    @seed.setter
    def seed(self, seed: int | None) -> None:
        self._set(seed=seed)

    def _trace(self, result: Any, operation: Callable[[npt.NDArray[Any]], Any]) -> Any:
        """`result`, with the origins that are left when `operation` has made it from this array."""
        origins = self._origins()
        if origins and isinstance(result, Board) and result.shape[-2:] == self.shape[-2:]:
            shadows = Shadows([origins])
            result._note(shadows.read(operation(shadows.of(origins))))
        return result

    def __getitem__(self, key: Any) -> Any:
        item = super().__getitem__(key)
        origins = self._origins()
        if origins and self.ndim > 2 and _is_for_the_first_axis(key):
            return item._note(origins.picked(key, item.shape))
        return self._trace(item, lambda shadow: shadow[key])

    def __setitem__(self, key: Any, value: Any) -> None:
        # Plain values are edits. A part of a board has come from some other place.
        is_a_move = isinstance(value, Board) and not _start_alike(self[key], value)
        super().__setitem__(key, value)
        self._memory.moves += is_a_move

    reshape = _may_move_cells("reshape")
    transpose = _may_move_cells("transpose")
    swapaxes = _may_move_cells("swapaxes")
    take = _may_move_cells("take")
    repeat = _may_move_cells("repeat")
    compress = _may_move_cells("compress")
    astype = _cell_by_cell("astype")
    view = _cell_by_cell("view")
    round = _cell_by_cell("round")
    sort = _moves_cells_within("sort")
    partition = _moves_cells_within("partition")

    def copy(self, order: Any = "C") -> Any:
        return _with_origins_of([self], super().copy(order))

    def squeeze(self, axis: Any = None) -> Any:
        return self.reshape(np.asarray(self).squeeze(axis).shape)

    def __array_function__(
        self, function: Any, types: Any, args: Iterable[Any], keywords: Any
    ) -> Any:
        result = super().__array_function__(function, types, args, keywords)
        if function in CELL_BY_CELL:
            return _with_origins_of(args, result)
        if function in MAY_MOVE_CELLS and keywords.get("out") is None:
            return _trace_function(function, list(args), keywords, result)
        return result

    def __array_wrap__(
        self, array: Any, context: Any = None, return_scalar: bool = False, /
    ) -> Any:
        # A sum or a mean is no board, and a product of matrices has a signature.
        plain = array[()] if array.ndim == 0 else np.asarray(array)
        is_cell_by_cell = context is not None and context[0].signature is None
        return _with_origins_of(context[1], plain) if is_cell_by_cell else plain

    def __copy__(self) -> Any:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any] | None, /) -> Any:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (np.asarray(self), self._origins())

    def _repr_svg_(self) -> str | None:
        # These modules need this one.
        from bbbv._images import show

        if self.ndim != 2 or self.dtype != bool or not 0 < self.size <= MOST_CELLS_DRAWN:
            return None
        return show(self).svg


def with_origin(array: npt.NDArray[Any], origin: Origin) -> Board:
    """`array` as boards that all have one origin."""
    return array.view(Board)._note(Origins(array.shape, (origin,)))


def origins_of(boards: object) -> Origins | None:
    return boards._origins() if isinstance(boards, Board) else None


def _restore(array: npt.NDArray[Any], origins: Origins | None) -> Board:
    return array.view(Board)._note(origins or Origins(array.shape, (UNKNOWN,)))


def _is_for_the_first_axis(key: Any) -> bool:
    if isinstance(key, int | np.integer | slice):
        return not isinstance(key, bool)
    return not isinstance(key, tuple) and np.ndim(key) == 1


def _start_alike(one: object, other: object) -> bool:
    origins, others = origins_of(one), origins_of(other)
    return origins is not None and others is not None and origins.starts_as(others)


def _with_origins_of(operands: Iterable[Any], result: Any) -> Any:
    """`result`, each of whose cells comes from the same cell of the `operands`."""
    boards = [operand for operand in operands if isinstance(operand, Board) and operand.ndim > 1]
    if not boards or not isinstance(result, np.ndarray):
        return result
    first = max(boards, key=np.ndim)
    origins = first._origins()
    if origins is None or first.shape != result.shape:
        return result
    if not all(board is first or _start_alike(board, first) for board in boards):
        return result
    return (result if isinstance(result, Board) else result.view(Board))._note(origins)


def _trace_function(function: Any, args: list[Any], keywords: dict[str, Any], result: Any) -> Any:
    """`result`, with the origins that are left when `function` has made it from the `args`."""
    lists = [arg if isinstance(arg, list | tuple) else [arg] for arg in args]
    all_origins = [origins for items in lists for item in items if (origins := origins_of(item))]
    if not all_origins:
        return result
    shadows = Shadows(all_origins)
    if not shadows.may_hold_boards(result):
        return result

    def shadow_of(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return [shadow_of(item) for item in value]
        origins = origins_of(value)
        return shadows.of(origins) if origins else value

    keywords = {name: value for name, value in keywords.items() if name not in ("dtype", "casting")}
    shadow = function(*map(shadow_of, args), **keywords)
    return result.view(Board)._note(shadows.read(shadow))
