"""Finding the column of a table that holds its words' scores or counts."""

from itertools import pairwise

from ladderdb.formats.lines import share
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.tables.cells import CellTable, heading_key
from ladderdb.formats.tables.headings import COUNT_HEADING, OTHER_HEADING, SCORE_HEADING
from ladderdb.formats.tables.numbers import column_values, known_values

_ROWS_TO_SEE_A_SEQUENCE = 200


def find_value_column(
    table: CellTable, options: ReadOptions, *, word_column: int, dates: set[int]
) -> int | None:
    """The column headed as scores or counts, or else the first whose numbers could be either."""
    numeric = [column for column in table.number_columns() if column != word_column]
    headed = _headed_column(table, numeric, counts_first=options.form == "counts")
    if headed is not None:
        return headed
    useful = [column for column in numeric if not _is_bookkeeping(table, column, word_column)]
    undated = [column for column in useful if column not in dates]
    if dates:  # a dated list may run from the newest puzzle's number down to the oldest
        undated = [column for column in undated if not _counts_down(table, column)]
    if options.form in ("scored", "counts"):
        choices = undated or useful or numeric
    elif options.scores == "own":
        choices = undated or useful
    else:
        choices = undated
    return choices[0] if choices else None


def _headed_column(table: CellTable, numeric: list[int], *, counts_first: bool) -> int | None:
    patterns = (COUNT_HEADING, SCORE_HEADING) if counts_first else (SCORE_HEADING, COUNT_HEADING)
    for pattern in patterns:
        for column in numeric:
            key = heading_key(table.heading_of(column))
            if pattern.search(key) and not key.endswith("rank"):
                return column
    return None


def _is_bookkeeping(table: CellTable, column: int, word_column: int) -> bool:
    """Whether a column is headed as something else, counts letters, or only numbers the rows."""
    if OTHER_HEADING.search(heading_key(table.heading_of(column))):
        return True
    values = column_values(table.whole_column(column))
    word_lengths = [len(word) for word in table.whole_column(word_column)]
    if values == word_lengths:
        return True
    numbers = known_values(values)
    return _counts_up(numbers) or _are_shuffled_row_numbers(numbers)


def _are_shuffled_row_numbers(numbers: list[float]) -> bool:
    if numbers == sorted(numbers, reverse=True):
        return False  # the counts of a short list may fall one by one
    return len(numbers) > 9 and sorted(numbers) == list(range(1, len(numbers) + 1))


def _counts_down(table: CellTable, column: int) -> bool:
    values = column_values(table.whole_column(column)[:_ROWS_TO_SEE_A_SEQUENCE])
    return _counts_up(known_values(values)[::-1])


def _counts_up(numbers: list[float]) -> bool:
    steps = [after - before for before, after in pairwise(numbers[:_ROWS_TO_SEE_A_SEQUENCE])]
    return share(steps, lambda step: step == 1) > 0.8
