"""From lines to rows of cells: CSV and its relatives, with or without a header."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, quoted
from ladderdb.formats.lines import sample, share

Row = list[str]

DELIMITERS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
NUMBER = re.compile(r"[-+−]?(?:\d[\d.,'’ \xa0\u202f]*|[.,]\d+)(?:[eE][-+]?\d+)?%?")
_GROUPED = re.compile(r"[-+−]?\d{1,3}(?:[.,'’ \xa0\u202f]\d{3})+|[-+−]?\d+")
_QUOTED = re.compile(r'"[^"]*"')
_NO_NAME = re.compile(
    r"-?inf(?:inity)?|nan|n/?a|null|none|[-?]|#\S+|.*(?<![^\W\d])\d+%?", re.IGNORECASE
)
_ROWS_ABOVE_HEADER = 10
_LONGEST_RECORD = 20
_WIDEST_ROW = 1_000


@dataclass
class Table:
    """Rows of stripped cells, and the header above them."""

    rows: list[Row]
    header: Row | None = None

    def width(self) -> int:
        """The usual number of cells in a row."""
        widths = Counter(map(len, sample(self.rows)))
        return max(widths, key=lambda width: (widths[width], -width), default=0)

    def cells(self, column: int) -> list[str]:
        """A sample of the filled cells of a column."""
        return [row[column] for row in sample(self.rows) if cell_at(row, column)]

    def column_cells(self, column: int) -> list[str]:
        """A column's cell in every row."""
        return [cell_at(row, column) for row in self.rows]

    def number_columns(self) -> list[int]:
        """The columns that mostly hold numbers."""
        return [c for c in range(self.width()) if share(self.cells(c), NUMBER.fullmatch) > 0.6]

    def word_columns(self) -> list[int]:
        """The columns that mostly hold single words."""
        return [c for c in range(self.width()) if share(self.cells(c), spelling.is_word) >= 0.6]

    def take_header(
        self,
        said: bool | None,
        chosen: Iterable[str | int],
        is_header: Callable[[Row], object],
        is_data: Callable[[Row], bool],
        may_stand_out: bool = True,
    ) -> int:
        """Find the header, unless the user has `said`; give how many rows go, it and those above.

        It is the first row that reads as one or has a `chosen` name, if no data stands above it.
        """
        names = {heading(str(name)) for name in chosen if not str(name).isdigit()}
        count = int(bool(said and self.rows))
        for at, row in enumerate(self.rows[:_ROWS_ABOVE_HEADER] if said is None else ()):
            count = at + 1 if is_header(row) or names & set(map(heading, row)) else 0
            if count or is_data(row):
                break
        if count := count or (said is None and may_stand_out and self._first_row_stands_out()):
            self.header = self.rows[count - 1]
            del self.rows[:count]
        return int(count)

    def _first_row_stands_out(self) -> bool:
        """Whether the first row is unlike its columns, as only a header would be."""
        first, below = self.rows[0] if self.rows else [], Table(self.rows[1:])
        if over_numbers := [cell_at(first, column) for column in below.number_columns()]:
            unnamed_index = len(first) > 1 and not first[0]  # as R and pandas write
            return unnamed_index or (
                any(over_numbers) and not any(map(_NO_NAME.fullmatch, over_numbers))
            )
        columns = [(cell, below.cells(at)) for at, cell in enumerate(first)]
        if len(columns) > 1 and len(below.rows) > 1 and all(cell.istitle() for cell in first):
            return any(cells and all(map(str.islower, cells)) for _, cells in columns)
        # A column of a few tags has many of each, but its heading only once.
        return any(
            len(cells) > 20 * len(set(cells)) > 0 and cell not in ("", *cells)
            for cell, cells in columns
        )

    def named(self, names: Collection[str]) -> list[int]:
        """The columns whose heading is one of the names."""
        return [at for at, cell in enumerate(self.header or ()) if heading(cell) in names]

    def column(self, choice: str | int, name: str) -> int:
        """The column that a user chose by its heading, or by its number from 1."""
        if found := self.named([heading(str(choice))]):
            return found[0]
        widest = max(map(len, sample(self.rows)), default=0)
        if re.fullmatch("[0-9]{1,4}", str(choice)) and 1 <= int(choice) <= widest:
            return int(choice) - 1
        headings = f"{quoted(', '.join(self.header))} or " if self.header else ""
        raise InputError(f"{name} has no column {quoted(choice)}. It has {headings}1 to {widest}.")


def which_column(cause: str, parameter: str = "column", more: str = "") -> InputError:
    """The error for a file in which the user must say where the words are."""
    hint = Message("Choose with {}{}.", Option(parameter), more)
    return InputError(cause, code="ambiguous", parameter=parameter, hint=hint)


def cell_at(row: Row, column: int) -> str:
    """A cell, or nothing if the row is too short."""
    return row[column] if column < len(row) else ""


def heading(cell: str) -> str:
    """A heading without its case, spaces or punctuation: 'Start_Word' gives 'startword'."""
    return "".join(filter(str.isalnum, spelling.normalise(cell)))


def find_delimiter(body: Sequence[str]) -> str | None:
    """The delimiter that most lines have outside quotes."""
    bare = [_QUOTED.sub("", line) for line in body]
    shares = {mark: sum(mark in line for line in bare) / (len(bare) or 1) for mark in DELIMITERS}
    best = max(shares.values())
    # A comma inside a cell is likelier than a tab, so the rarer mark wins a near tie.
    return next(mark for mark in shares if shares[mark] >= best * 0.8) if best >= 0.5 else None


def records(
    lines: Sequence[str], delimiter: str, split: Callable[[str], Row] | None = None
) -> Iterator[tuple[int, Row]]:
    """Each row, with the index of its first line. A quote that never closes spoils one row only.

    `split` can take over the lines that are not quoted CSV.
    """
    resume = 0
    for at, line in enumerate(lines):
        if at < resume:
            continue
        record = '"' in line and _quoted_record(lines[at : at + _LONGEST_RECORD], delimiter)
        if record and (not split or len(record[0]) > 1):
            cells, resume = record[0], at + record[1]
        elif split:
            yield at, split(line)
            continue
        else:
            cells = line.split(delimiter, _WIDEST_ROW)
        yield at, [cell.strip() for cell in cells]


def _quoted_record(lines: Sequence[str], delimiter: str) -> tuple[Row, int] | None:
    # A stray quote must not swallow the rows below it: they have delimiters of their own.
    def continuing() -> Iterator[str]:
        for at, line in enumerate(lines):
            if at and line.count(delimiter) >= lines[0].count(delimiter) > 0 and '"' not in line:
                return
            yield (line.replace(f'" {delimiter}', f'"{delimiter}') + "\n")

    reader = csv.reader(continuing(), delimiter=delimiter, strict=True, skipinitialspace=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None


def numbers(cells: Sequence[str]) -> list[float | None]:
    """A column's values, None where a cell has none. The whole column decides what 1.234 means."""
    filled = [cell for cell in cells if NUMBER.fullmatch(cell)]
    grouped = all(_GROUPED.fullmatch(cell) and not cell.startswith(("0.", "0,")) for cell in filled)

    def value(cell: str) -> float | None:
        if not NUMBER.fullmatch(cell):
            return None
        if not cell.isdecimal():
            cell = re.sub("['’ \xa0\u202f%]", "", cell).replace("−", "-")
            # Of several points and commas, only the last can be the decimal one.
            cell = re.sub("[.,]" if grouped else "[.,](?=.*[.,])", "", cell).replace(",", ".")
        return float(cell)

    return [value(cell) for cell in cells]
