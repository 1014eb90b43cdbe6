"""A table of cells, with or without a header."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, quoted
from ladderdb.formats.lines import sample, share
from ladderdb.formats.tables.numbers import is_number

Cells = list[str]  # one row

# A number, or what a program writes where one is missing.
_NOT_A_HEADING = re.compile(
    r"-?inf(?:inity)?|nan|n/?a|null|none|[-?]|#\S+|.*(?<![^\W\d])\d+%?", re.IGNORECASE
)


@dataclass
class CellTable:
    """Rows of stripped cells, and the header above them."""

    rows: list[Cells]
    header: Cells | None = None

    def width(self) -> int:
        """The usual number of cells in a row; the smaller, if two are as usual."""
        rows_of_width = Counter(map(len, sample(self.rows)))
        return max(rows_of_width, key=lambda width: (rows_of_width[width], -width), default=0)

    def column_sample(self, column: int) -> list[str]:
        """A sample of the filled cells of a column."""
        return [row[column] for row in sample(self.rows) if cell_at(row, column)]

    def whole_column(self, column: int) -> list[str]:
        """A column's cell in every row."""
        return [cell_at(row, column) for row in self.rows]

    def column_share(self, column: int, test: Callable[[str], object]) -> float:
        """About what fraction of a column's filled cells pass a test."""
        return share(self.column_sample(column), test)

    def number_columns(self) -> list[int]:
        """The columns that mostly hold numbers."""
        columns = range(self.width())
        return [column for column in columns if self.column_share(column, is_number) > 0.6]

    def word_columns(self) -> list[int]:
        """The columns that mostly hold single words."""
        columns = range(self.width())
        return [column for column in columns if self.column_share(column, spelling.is_word) >= 0.6]

    def heading_of(self, column: int) -> str:
        """A column's heading as it is written, or nothing."""
        return cell_at(self.header or [], column)

    def label(self, column: int) -> str:
        """A column as a message names it: by its heading, or else by its number."""
        heading = self.heading_of(column)
        return f"column {quoted(heading) if heading else column + 1}"

    def columns_headed(self, keys: Collection[str]) -> list[int]:
        """The columns whose heading has one of these keys."""
        return [at for at, cell in enumerate(self.header or ()) if heading_key(cell) in keys]

    def chosen_column(self, choice: str | int, name: str) -> int:
        """The column that a user chose by its heading, or by its number from 1."""
        if headed := self.columns_headed([heading_key(str(choice))]):
            return headed[0]
        widest = max(map(len, sample(self.rows)), default=0)
        if re.fullmatch("[0-9]{1,4}", str(choice)) and 1 <= int(choice) <= widest:
            return int(choice) - 1
        headings = f"{quoted(', '.join(self.header))} or " if self.header else ""
        raise InputError(f"{name} has no column {quoted(choice)}. It has {headings}1 to {widest}.")

    def first_row_stands_out(self) -> bool:
        """Whether the first row is unlike its columns, as only a header would be."""
        if not self.rows:
            return False
        first, below = self.rows[0], CellTable(self.rows[1:])
        if number_columns := below.number_columns():
            has_unnamed_index = len(first) > 1 and not first[0]  # as R and pandas write
            above = [cell_at(first, column) for column in number_columns]
            has_names = any(above) and not any(map(_NOT_A_HEADING.fullmatch, above))
            return has_unnamed_index or has_names
        columns = [below.column_sample(column) for column in range(len(first))]
        if len(first) > 1 and len(below.rows) > 1 and all(map(str.istitle, first)):
            return any(cells and all(map(str.islower, cells)) for cells in columns)
        return any(map(_heads_a_column_of_tags, first, columns))


def _heads_a_column_of_tags(cell: str, below: list[str]) -> bool:
    """A column of a few tags has many of each, but its heading only once."""
    tags = set(below)
    return len(below) > 20 * len(tags) and cell != "" and cell not in tags


def which_column(cause: str, parameter: str = "column", more: str = "") -> InputError:
    """The error for a file in which the user must say where the words are."""
    hint = Message("Choose with {}{}.", Option(parameter), more)
    return InputError(cause, code="ambiguous", parameter=parameter, hint=hint)


def cell_at(row: Cells, column: int) -> str:
    """A cell, or nothing if the row is too short."""
    return row[column] if column < len(row) else ""


def chosen_headings(choices: Iterable[str | int | None]) -> set[str]:
    """The keys of the columns that a user chose by their headings, and not by their numbers."""
    return {heading_key(str(one)) for one in choices if one and not str(one).isdigit()}


def heading_key(cell: str) -> str:
    """A heading without its case, spaces or punctuation: 'Start_Word' gives 'startword'."""
    return "".join(filter(str.isalnum, spelling.normalise(cell)))
