"""A line of progress, for `progress=True`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def reporting(keywords: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """`keywords` with a function or nothing as `progress`, as the native module takes them."""
    has_shown = False

    def show(done: int, total: int) -> None:
        nonlocal has_shown
        has_shown = True
        share = f" of {total:,} ({done / total:.0%})" if total else ""
        print(f"\r{done:,}{share}", end="", file=sys.stderr, flush=True)

    progress = keywords["progress"]
    if isinstance(progress, bool):
        progress = show if progress else None
    try:
        yield keywords | {"progress": progress}
    finally:
        if has_shown:
            print(file=sys.stderr)
