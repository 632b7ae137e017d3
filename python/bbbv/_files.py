"""Reading and writing boards."""

from pathlib import Path

from bbbv import _native
from bbbv._arrays import sources, unpack
from bbbv._board import Board
from bbbv._types import Boards, File


def read(
    file: File | bytes,
    *,
    from_: str | None = None,
    header: bool | None = None,
    gaps: str | None = None,
    mine: str | None = None,
) -> list[Board]:
    """The boards of a file or a replay, in any format that `bbbv` reads.

    Args:
        file: Its name, or its content as bytes.
        from_: The format, whatever the file looks like.
        header: Whether grids start with a `rows cols` line, for the few that read both ways.
        gaps: "cells" or "spacing", for a grid whose spaces or empty fields could be either.
        mine: In grids this symbol is a mine, and any other cell is safe.

    >>> read(b"x..\\n..x\\n", mine="x")[0].astype(int).tolist()
    [[1, 0, 0], [0, 0, 1]]
    """
    found = _native.read([file if isinstance(file, bytes) else Path(file)], locals())
    return [unpack(packed)[0] for packed in found]


def write(boards: Boards, file: File, *, to: str | None = None) -> None:
    """Writes boards to a file, whole or not at all.

    Args:
        to: The format; by default the one that the file's extension stands for, or else "matrix".

    >>> import tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     write("*../...", f"{folder}/board.mbf")
    ...     read(f"{folder}/board.mbf")[0].shape
    (2, 3)
    """
    _native.write(sources(boards), locals())


def convert(boards: Boards, to: str) -> str | bytes:
    """What a file of these boards would hold: text, or bytes for a binary format.

    >>> convert([[1, 0], [0, 0]], "matrix")
    '2 2\\n1 0\\n0 0\\n'
    """
    content, is_binary = _native.convert(sources(boards), locals())
    return content if is_binary else content.decode()
