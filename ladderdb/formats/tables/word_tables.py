"""Reading a list with columns: from its lines to a header and rows."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby
from statistics import median

from ladderdb.core import spelling
from ladderdb.formats.lines import Lines, sample, share
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.tables.cells import Cells, CellTable, chosen_headings, heading_key
from ladderdb.formats.tables.columns import list_from_table
from ladderdb.formats.tables.delimited import DELIMITERS, find_delimiter, split_rows
from ladderdb.formats.tables.headings import is_header, role
from ladderdb.formats.tables.numbers import column_values, is_number, known_values
from ladderdb.formats.tables.stacked import join_tables
from ladderdb.formats.word_list import WordList

NUMBER_AT_AN_END = re.compile(r"^[-+]?\d[\d.,]*+:?\s++\S|[\s:=][-+]?\d[\d.,eE+-]*+%?$")
_ROWS_ABOVE_HEADER = 10
_COMMA_OUTSIDE_A_NUMBER = re.compile(r"\D,|,\D")
# Spaces, or the sign in `cat: 12`, `cat=12` and `12: cat`.
_BETWEEN_SPACED_CELLS = re.compile(r"\s*[:=]\s*(?=[-+]?\d)|(?<=\d):\s+|\s+")


def read_table(lines: Lines, name: str, options: ReadOptions) -> WordList:
    """The entries of delimited or space-separated columns."""
    body = lines.body()
    delimiter = find_delimiter(body)
    commas_mark_thousands = share(body, _COMMA_OUTSIDE_A_NUMBER.search) < 0.2
    if delimiter == "," and commas_mark_thousands and share(body, NUMBER_AT_AN_END.search) > 0.8:
        delimiter = None
    table, starts = CellTable([]), []  # `starts` has the place in `lines` of each row
    for start, row in _delimited_rows(lines, delimiter) if delimiter else _spaced_rows(lines):
        table.rows.append(row)
        starts.append(start)
    if _ends_with_total(table):
        table.rows.pop()
        lines.note_aside(starts.pop())
    if options.header is None and lines.texts and lines.texts[0] in lines.markdown_headers:
        options = replace(options, header=True)
    header_rows = take_list_header(table, options)
    for start in starts[:header_rows]:
        lines.note_aside(start)
    line_numbers = join_tables(table, starts[header_rows:], lines)
    # Constructors write WORD;SCORE, and their phrases are meant to be joined up.
    for_constructors = delimiter == ";"
    listed = list_from_table(table, name, options, expect_scores=for_constructors)
    listed.lines = line_numbers
    listed.squash = listed.scored and for_constructors
    between = DELIMITERS[delimiter] if delimiter else "spaces"
    listed.description = f"{between} between columns, {listed.description}"
    return listed


def _delimited_rows(lines: Lines, delimiter: str) -> Iterator[tuple[int, Cells]]:
    """Each row below any title, with the place of the line on which it starts."""

    def is_row(line: str) -> bool:
        if delimiter not in line:
            return spelling.is_word(line) and not line.istitle()
        cells = [cell.strip(' "') for cell in line.split(delimiter, 50)]
        spaced_like_prose = " " in cells[0] and f"{delimiter} " in line
        return not spaced_like_prose or any(map(is_number, cells))

    lines.drop_title(is_row)
    return split_rows(lines.texts, delimiter)


def _spaced_rows(lines: Lines) -> Iterator[tuple[int, Cells]]:
    """Each row below any title, with the place of its line."""
    usual_cells = median([len(line.split()) for line in lines.body()] or [0])

    def is_row(line: str) -> bool:
        is_data = bool(NUMBER_AT_AN_END.search(line)) and line.islower()
        return is_data or len(line.split()) <= usual_cells

    lines.drop_title(is_row)
    rows = [_BETWEEN_SPACED_CELLS.split(line, maxsplit=100) for line in lines.texts]
    has_phrases = len({len(row) for row in sample(rows)}) > 1
    if has_phrases:
        first = 1 if "words" in map(role, rows[0]) else 0  # a header's cells stay apart
        rows[first:] = map(_phrases_joined, rows[first:])
    return enumerate(rows)


def _phrases_joined(row: Cells) -> Cells:
    """A row in which only numbers part the columns."""
    runs = (run if are_numbers else [" ".join(run)] for are_numbers, run in groupby(row, is_number))
    return list(chain.from_iterable(runs))


def _ends_with_total(table: CellTable) -> bool:
    """Whether the last row is a spreadsheet's sum, rather than the word total with its count."""
    if len(table.rows) < 3 or {"total", "sum"}.isdisjoint(map(heading_key, table.rows[-1])):
        return False
    for column in table.number_columns():
        *above, last = column_values(table.whole_column(column))
        if last == sum(known_values(above)):
            return True
    return False


def take_list_header(table: CellTable, options: ReadOptions) -> int:
    """Take the header out of the rows, and give how many rows go: it and those above it."""
    if count := _rows_through_header(table, options):
        table.header = table.rows[count - 1]
        del table.rows[:count]
    return count


def _rows_through_header(table: CellTable, options: ReadOptions) -> int:
    """The number of the header's row, from 1; 0 if there is none.

    It is the first row that reads as a header or names a chosen column, if no data stands above
    it. Failing that, it may be a first row that stands out from its columns.
    """
    if options.header is not None:
        return 1 if options.header and table.rows else 0
    chosen = chosen_headings([options.column])
    width, has_numbers = table.width(), bool(table.number_columns())
    for number, row in enumerate(table.rows[:_ROWS_ABOVE_HEADER], 1):
        if is_header(row) or not chosen.isdisjoint(map(heading_key, row)):
            return number
        could_be_data = any(map(is_number, row)) if has_numbers else all(row[:width])
        if could_be_data and len(row) >= width:
            break
    return 1 if table.first_row_stands_out() else 0
