"""Where the boards of an array came from, and how that is followed when the array is rearranged.

numpy has too many ways to move cells for a rule each. So the same operation is run on a *shadow*, in
which every cell holds its own number. A board keeps its origin if its numbers are still in order.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
import numpy.typing as npt

from bbbv._types import Cell

Shape = tuple[int, ...]


@dataclass(frozen=True)
class Origin:
    """What is known of one board."""

    start: Cell | None = None
    first_click: str | None = None
    seed: int | None = None


UNKNOWN = Origin()


@dataclass(frozen=True, eq=False)
class Origins:
    """The origin of each board in an array of `shape`."""

    shape: Shape
    known: tuple[Origin, ...]
    # Each board's place in `known`, unless there is only one.
    places: npt.NDArray[Any] | None = None

    def _places(self) -> npt.NDArray[Any]:
        return np.broadcast_to(0, self.shape[:-2]) if self.places is None else self.places

    def shared(self, name: str) -> Any:
        """The field of that name, if all the boards agree on it."""
        values = {getattr(origin, name) for origin in self.known}
        return values.pop() if len(values) == 1 else None

    def each(self) -> list[Origin]:
        return [self.known[place] for place in self._places().flat]

    def picked(self, key: Any, shape: Shape) -> Origins:
        """Those of the boards that `key` picks along the first axis."""
        if self.places is None:
            return Origins(shape, self.known)
        return _of_places(shape, list(self.known), np.asarray(self.places[key]))

    def starts_as(self, other: Origins) -> bool:
        """Whether both have the same starts and rules, board by board."""
        if self.places is None and other.places is None:
            pairs = [(self.known[0], other.known[0])]
        elif self.shape == other.shape:
            pairs = list(zip(self.each(), other.each(), strict=True))
        else:
            return False
        return all((a.start, a.first_click) == (b.start, b.first_click) for a, b in pairs)


def _of_places(shape: Shape, known: list[Origin], places: npt.NDArray[Any]) -> Origins:
    """Leaves out the origins that no board has."""
    used, new_places = np.unique(places, return_inverse=True)
    kept = tuple(known[place] for place in used) or (UNKNOWN,)
    return Origins(shape, kept, new_places.reshape(places.shape) if len(kept) > 1 else None)


class Shadows:
    """Makes the shadows of some arrays, and reads what an operation made of them."""

    def __init__(self, all_origins: list[Origins]) -> None:
        self._size = all_origins[0].shape[-2:]
        self._cells = self._size[0] * self._size[1]
        # The first number is for no origin, so that plain zeros and ones never pass for a shadow.
        known = [UNKNOWN] + [origin for origins in all_origins for origin in origins.known]
        self._numbers = {origin: number for number, origin in enumerate(dict.fromkeys(known))}
        self._dtype = np.min_scalar_type(len(self._numbers) * self._cells)
        self._in_order = np.arange(self._cells, dtype=self._dtype).reshape(self._size)

    def may_hold_boards(self, array: object) -> bool:
        return isinstance(array, np.ndarray) and array.shape[-2:] == self._size

    def _boards(self, numbers: npt.NDArray[Any]) -> npt.NDArray[Any]:
        firsts = (numbers.astype(np.int64) * self._cells).astype(self._dtype)
        return np.asarray(np.add.outer(firsts, self._in_order))

    def of(self, origins: Origins) -> npt.NDArray[Any]:
        if origins.shape[-2:] != self._size:
            return np.zeros(origins.shape, self._dtype)
        numbers = np.array([self._numbers[origin] for origin in origins.known])
        places = 0 if origins.places is None else origins.places
        return np.broadcast_to(self._boards(np.asarray(numbers[places])), origins.shape)

    def read(self, shadow: npt.NDArray[Any]) -> Origins:
        numbers = np.asarray(shadow[..., 0, 0]).astype(np.int64) // self._cells
        numbers = np.asarray(np.clip(numbers, 0, len(self._numbers) - 1))
        is_in_place = (shadow == self._boards(numbers)).all(axis=(-2, -1))
        return _of_places(shadow.shape, list(self._numbers), np.where(is_in_place, numbers, 0))
