"""From lines to rows of cells: CSV and its relatives."""

import csv
import re
from collections.abc import Iterator, Sequence

from ladderdb.formats.lines import share
from ladderdb.formats.tables.cells import Cells

# From the rarest inside a cell to the commonest.
DELIMITERS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
_QUOTED = re.compile(r'"[^"]*"')
_LONGEST_RECORD = 20
_WIDEST_ROW = 1_000


def find_delimiter(body: Sequence[str]) -> str | None:
    """The delimiter that most lines have outside quotes."""
    unquoted = [_QUOTED.sub("", line) for line in body]
    shares = {mark: share([mark in line for line in unquoted], bool) for mark in DELIMITERS}
    best = max(shares.values())
    if best < 0.5:
        return None
    # A comma inside a cell is likelier than a tab, so the rarer mark wins a near tie.
    return next(mark for mark in DELIMITERS if shares[mark] >= best * 0.8)


def split_rows(lines: Sequence[str], delimiter: str) -> Iterator[tuple[int, Cells]]:
    """Each row, with the index of its first line. A quote that never closes spoils only one row."""
    next_unread = 0
    for at, line in enumerate(lines):
        if at < next_unread:
            continue
        cells: Cells = []
        if '"' in line:
            cells, lines_used = _quoted_row(lines[at : at + _LONGEST_RECORD], delimiter)
            next_unread = at + lines_used
        yield at, [cell.strip() for cell in cells or line.split(delimiter, _WIDEST_ROW)]


def split_row(text: str, delimiter: str | None) -> Cells:
    """The cells of one whole row, less the empty ones at its end.

    >>> split_row('1, "a, b",,', ","), split_row('"open,quote', ",")
    (['1', 'a, b'], ['"open', 'quote'])
    """
    cells = text.split(delimiter) if delimiter else [text]
    if '"' in text:
        quoted, _ = _quoted_row([text], delimiter or ",")
        if len(quoted) == 1 or (quoted and delimiter):
            cells = quoted
    cells = [cell.strip() for cell in cells]
    while len(cells) > 1 and not cells[-1]:
        cells.pop()
    return cells


def _quoted_row(lines: Sequence[str], delimiter: str) -> tuple[Cells, int]:
    """The row that the first line starts, and how many lines it takes; no cells if it is broken."""
    own_lines = _lines_of_one_row(lines, delimiter)
    reader = csv.reader(own_lines, delimiter=delimiter, strict=True, skipinitialspace=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return [], 0


def _lines_of_one_row(lines: Sequence[str], delimiter: str) -> Iterator[str]:
    """The lines as far as one that is a row itself, which a stray quote must not swallow."""
    delimiters_in_a_row = lines[0].count(delimiter)
    for at, line in enumerate(lines):
        is_full_row = 0 < delimiters_in_a_row <= line.count(delimiter)
        if at > 0 and is_full_row and '"' not in line:
            return
        yield line.replace(f'" {delimiter}', f'"{delimiter}') + "\n"
