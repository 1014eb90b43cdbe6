"""CSV that a spreadsheet shows as it is written."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import TextIO

from ladderdb.core.messages import printable

BYTE_ORDER_MARK = "\ufeff"
_FORMULA_STARTS = "=+-@\t\r"
_MAY_START_A_FORMULA = re.compile(f"[{re.escape(_FORMULA_STARTS)}]")


def write_csv(stream: TextIO, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write a header and rows. Text that would run as a formula gets a leading apostrophe."""
    remaining: Iterable[Sequence[object]] = chain([columns], rows)
    if getattr(stream, "isatty", bool)():
        remaining = ([printable(str(cell)) if cell else cell for cell in row] for row in remaining)
    for batch, text in _batches(remaining):
        # One search of the text is far quicker than a look at every cell, and seldom finds any.
        stream.write(
            _formatted(map(_as_text, batch)) if _MAY_START_A_FORMULA.search(text) else text
        )


def _batches(rows: Iterable[Sequence[object]]) -> Iterator[tuple[list[Sequence[object]], str]]:
    """The rows with their text, a few thousand characters at a time."""
    remaining = iter(rows)
    while True:
        batch, text, size = [], io.StringIO(), 0
        write = csv.writer(text, lineterminator="\n").writerow
        for row in remaining:
            batch.append(row)
            if (size := size + write(row)) > 8_000:
                break
        if not batch:
            return
        yield batch, text.getvalue()


def _formatted(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _as_text(row: Iterable[object]) -> list[object]:
    return [
        f"'{cell}" if isinstance(cell, str) and _MAY_START_A_FORMULA.match(cell) else cell
        for cell in row
    ]
