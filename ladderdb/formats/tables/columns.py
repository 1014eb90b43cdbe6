"""Finding the column of a table that says what its words mean."""

import re

from ladderdb.formats.lines import sample, share
from ladderdb.formats.tables.cells import CellTable, heading_key
from ladderdb.formats.tables.headings import DEFINITION_HEADING

# What numbers, names or flags a sense, and does not give it: 2, 1a, bank.n.01, true, a link.
_LABEL = re.compile(
    r"\S*\d\S*|\(?(?:[a-z]|[ivx]+)[.)]?|true|false|yes|no|https?:\S+", re.IGNORECASE
)
_PROSE = re.compile(r"[^\W\d]\S* +\S")
_COLUMNS_SEARCHED = 20


def definitions_in(table: CellTable, word_column: int) -> list[str]:
    """The cells under a heading such as `clue`, or else of a column of prose without one."""
    widths = [len(row) for row in sample(table.rows)]
    column = _headed_column(table, word_column)
    if column is None:
        column = _prose_column(table, range(word_column + 1, min(_COLUMNS_SEARCHED, max(widths))))
    if column is None:
        return []
    # Without quotes, the last column has split wherever it holds the delimiter.
    is_last = column + 1 >= max(len(table.header or ()), min(widths))
    end = None if is_last else column + 1
    return [", ".join(filter(None, row[column:end])) for row in table.rows]


def _headed_column(table: CellTable, word_column: int) -> int | None:
    for column, heading in enumerate(table.header or ()):
        is_named = column != word_column and DEFINITION_HEADING.search(heading_key(heading))
        if is_named and _says_something(table.whole_column(column)):
            return column
    return None


def _prose_column(table: CellTable, candidates: range) -> int | None:
    for column in candidates:
        has_heading = heading_key(table.heading_of(column)) != ""
        if not has_heading and table.column_share(column, _PROSE.search) >= 0.5:
            return column
    return None


def _says_something(cells: list[str]) -> bool:
    """Whether a column has texts, and is not empty or mostly labels."""
    filled = sample([cell for cell in cells if cell])
    return bool(filled) and share(filled, _LABEL.fullmatch) < 0.7
