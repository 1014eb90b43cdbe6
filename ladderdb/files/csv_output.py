"""CSV that a spreadsheet shows as it is written."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import TextIO

_FORMULA_STARTS = "=+-@\t\r"
_MAY_START_A_FORMULA = re.compile(f"[{re.escape(_FORMULA_STARTS)}]")


def write_csv(stream: TextIO, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write a header and rows. Text that would run as a formula gets a leading apostrophe."""
    remaining = chain([columns], rows)
    while batch := list(islice(remaining, 200)):
        # One search of the text is far quicker than a look at every cell, and seldom finds any.
        text = _formatted(batch)
        stream.write(
            _formatted(map(_as_text, batch)) if _MAY_START_A_FORMULA.search(text) else text
        )


def _formatted(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _as_text(row: Iterable[object]) -> list[object]:
    return [
        f"'{cell}" if isinstance(cell, str) and _MAY_START_A_FORMULA.match(cell) else cell
        for cell in row
    ]
