"""CSV that a spreadsheet shows as it is written."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from types import SimpleNamespace
from typing import TextIO

from ladderdb.core.messages import printable

BYTE_ORDER_MARK = "\ufeff"
_FORMULA_STARTS = tuple("=+-@\t\r")
_ROWS_AT_ONCE = 50
# `writerow` returns what its file's `write` does, so with this file it returns its line.
_ECHO = SimpleNamespace(write=str)


def write_csv(
    stream: TextIO,
    columns: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    quote_empty_text: bool = False,
) -> None:
    """Write a header and rows. Text that would run as a formula gets a leading apostrophe.

    None is an empty cell. So is empty text, unless it is to be quoted.
    """
    write_csv_rows(stream, chain([columns], rows), quote_empty_text=quote_empty_text)


def write_csv_rows(
    stream: TextIO, rows: Iterable[Sequence[object]], *, quote_empty_text: bool = False
) -> None:
    """As `write_csv`, with no header."""
    if getattr(stream, "isatty", bool)():
        rows = ([printable(str(cell)) if cell else cell for cell in row] for row in rows)
    # The writer looks for each character in its terminator, so it is a fifth quicker with none.
    remaining, quick_line = iter(rows), csv.writer(_ECHO, lineterminator="").writerow
    while batch := list(islice(remaining, _ROWS_AT_ONCE)):
        if quote_empty_text and any("" in row for row in batch):
            stream.write("".join(_line_quoting_empty_text(_as_text(row)) for row in batch))
            continue
        text = "\n".join(map(quick_line, batch)) + "\n"
        # One search of the text is far quicker than a look at every cell, and seldom finds any.
        # It finds every line break in a cell too, which the quick text may have left unquoted.
        if any(sign in text for sign in _FORMULA_STARTS) or text.count("\n") > len(batch):
            text = "".join(csv_lines(map(_as_text, batch)))
        stream.write(text)


def csv_lines(rows: Iterable[Sequence[object]]) -> Iterator[str]:
    r"""Each row as CSV that ends in a line feed. A cell with either kind of line break is quoted.

    >>> list(csv_lines([["a\rb", "c"]]))
    ['"a\rb",c\n']
    """
    # Before Python 3.13, the writer quotes only the line breaks that are in its own terminator.
    writer = csv.writer(_ECHO, lineterminator="\r\n")
    for row in rows:
        yield writer.writerow(row).removesuffix("\r\n") + "\n"


def _line_quoting_empty_text(row: Sequence[object]) -> str:
    # The writer quotes empty text only when it is alone in its row, so each cell is written alone.
    alone = csv_lines([cell] for cell in row)
    cells = ("" if cell is None else line[:-1] for cell, line in zip(row, alone, strict=True))
    # Readers skip a blank line, so a lone None must be quoted as well.
    return (",".join(cells) or '""') + "\n"


def _as_text(row: Iterable[object]) -> list[object]:
    return [
        f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
        for cell in row
    ]
