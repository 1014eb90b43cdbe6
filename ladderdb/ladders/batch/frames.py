"""Pairs that are given as a pandas data frame."""

from typing import Any

from ladderdb.core.errors import InputError
from ladderdb.formats.pairs import end_keys


def frame_pairs(frame: Any) -> list[list[object]]:
    """The start and the end in each row of a pandas data frame. A missing value is None."""
    headings = tuple(map(str, frame.columns))
    columns = list(map(headings.index, end_keys(headings))) or range(len(headings))
    if len(columns) != 2:
        cause = "Cannot tell which two columns of the data frame hold the pairs."
        hint = "Name them start and end, or give a frame of only those two."
        raise InputError(cause, code="ambiguous", parameter="pairs", hint=hint)
    ends = frame.iloc[:, list(columns)].astype(object)
    rows: list[list[object]] = ends.where(ends.notna(), None).to_numpy().tolist()
    return rows
