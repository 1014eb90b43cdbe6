"""Telling the columns of a table that hold dates, whose numbers are neither scores nor counts."""

import re

from ladderdb.formats.tables.cells import CellTable

_YEAR = r"(?:1[89]|20)\d\d"
# What a column may hold, each under a letter: a whole date, a month's name, a year, or the number
# of a day or a month. A spreadsheet may write the year 2030 as 2030.0 or 2,030.
_KINDS = {
    "D": rf"{_YEAR}(?:(?:0[1-9]|1[0-2])[0-3]\d|(?:[-./]\d\d?){{2}})"  # 20301101, 2030-11-01
    rf"|(?:\d\d?[-./]){{2}}(?:{_YEAR}|\d\d)",  # 1.11.2030
    "M": r"(?i)(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?",
    "Y": r"(?:1\W?[89]|2\W?0)\d\d(?:[.,]0+)?",
    "n": r"(?:0?[1-9]|[12]\d|3[01])(?:[.,]0+)?",
}
# A day stands beside the name of its month, or with the month's number beside the year.
_DATE = re.compile("D|n?Mn?|(nn)?Y(nn)?")
# Fewer counts than this could all look like years by chance.
_FEW_ROWS = 5


def date_columns(table: CellTable, word_column: int) -> set[int]:
    """The columns that hold a date or a part of one."""
    kinds = "".join(_kind(table, at) if at != word_column else "-" for at in range(table.width()))
    if "M" not in kinds and len(table.rows) < _FEW_ROWS:
        kinds = kinds.replace("Y", "-")
    return {column for date in _DATE.finditer(kinds) for column in range(*date.span())}


def _kind(table: CellTable, column: int) -> str:
    for kind, pattern in _KINDS.items():
        if table.column_share(column, re.compile(pattern).fullmatch) > 0.9:
            return kind
    return "-"
