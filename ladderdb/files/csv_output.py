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
    write_csv_rows(stream, chain([columns], rows))


def write_csv_rows(stream: TextIO, rows: Iterable[Sequence[object]]) -> None:
    """As `write_csv`, with no header."""
    if getattr(stream, "isatty", bool)():
        rows = ([printable(str(cell)) if cell else cell for cell in row] for row in rows)
    for batch, text in _batches(rows):
        # One search of the text is far quicker than a look at every cell, and seldom finds any.
        # It finds every carriage return too, which the quick text may have left unquoted.
        if _MAY_START_A_FORMULA.search(text):
            stream.write("".join(csv_lines(map(_as_text, batch))))
        else:
            stream.write(text)


def csv_lines(rows: Iterable[Sequence[object]]) -> Iterator[str]:
    r"""Each row as CSV that ends in a line feed. A cell with either kind of line break is quoted.

    >>> list(csv_lines([["a\rb", "c"]]))
    ['"a\rb",c\n']
    """
    # Before Python 3.13, the writer quotes only the line breaks that are in its own terminator.
    writer = csv.writer(_Echo(), lineterminator="\r\n")
    for row in rows:
        yield writer.writerow(row).removesuffix("\r\n") + "\n"


class _Echo:
    """A file that gives back what is written to it, so that `writerow` returns its line."""

    def write(self, line: str) -> str:
        return line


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


def _as_text(row: Iterable[object]) -> list[object]:
    return [
        f"'{cell}" if isinstance(cell, str) and _MAY_START_A_FORMULA.match(cell) else cell
        for cell in row
    ]
