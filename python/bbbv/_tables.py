"""Results as DataFrames. pandas is imported when the first is made, because that takes a while."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    import pandas as pd

Column = tuple[str, bytearray, bytearray, bool, list[str]]


def _values(column: Column) -> Any:
    import pandas as pd

    _, content, empty_rows, is_float, texts = column
    values, empty = np.frombuffer(content, np.int64), np.frombuffer(empty_rows, np.int64)
    if texts:
        values[empty] = -1
        return pd.Series(texts).array.take(values, allow_fill=len(empty) > 0)
    if is_float or len(empty) == len(values):
        floats = values.view(np.float64)
        floats[empty] = np.nan
        return floats
    whole = values.view(np.uint64) if values.min() < 0 else values
    if len(empty) == 0:
        return whole
    # Floats would round a seed.
    with_gaps = pd.array(whole)
    with_gaps[empty] = pd.NA
    return with_gaps


def from_columns(columns: list[Column]) -> pd.DataFrame:
    import pandas as pd

    return pd.DataFrame({column[0]: _values(column) for column in columns}, copy=False)


def from_csv(content: bytes) -> pd.DataFrame:
    import pandas as pd

    header, first = (line.split(b",") for line in content.split(b"\n", 2)[:2])
    # Exact counts outgrow every type of numpy's.
    counts = ["count", "samples"] if first[header.index(b"method")] == b"exact" else []
    kept_as_text = dict.fromkeys([*counts, "range"], str)
    table = pd.read_csv(io.BytesIO(content), dtype=kept_as_text)
    for name in table.columns.intersection(counts):
        table[name] = pd.Series([int(digits) for digits in table[name]], dtype=object)
    return table


def to_csv(table: pd.DataFrame) -> bytes:
    return table.to_csv(index=False).encode()
