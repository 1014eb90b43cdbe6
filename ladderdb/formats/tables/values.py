"""Finding the column of a table that holds its words' scores or counts, and which they are."""

from itertools import pairwise
from statistics import median

from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, with_advice
from ladderdb.formats.lines import share
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.tables.cells import CellTable, heading_key
from ladderdb.formats.tables.dates import date_columns
from ladderdb.formats.tables.headings import has_role, role
from ladderdb.formats.tables.numbers import column_values, known_values
from ladderdb.formats.word_list import WordList

_ROWS_TO_SEE_A_SEQUENCE = 200


def add_values(
    listed: WordList,
    table: CellTable,
    options: ReadOptions,
    *,
    name: str,
    word_column: int,
    expect_scores: bool,
) -> None:
    """Give a list its table's scores or counts, or else a note on any numbers that are not used."""
    is_told = options.form in ("scored", "counts")
    dates = date_columns(table, word_column)
    column = _value_column(table, options, word_column, dates)
    if column is None:
        if is_told:
            form = Option("form", options.form)
            cause = Message("{} has no column of numbers, which {} needs.", name, form)
            raise InputError(cause, parameter="form")
        if not table.header and (numeric := dates.intersection(table.number_columns())):
            unused = f"The numbers in {table.label(max(numeric))} look like dates, and are not used"
            listed.notes.append(with_advice(unused, "see {}", Option("form", "counts")))
        return
    values = column_values(table.whole_column(column))
    known = known_values(values)
    are_varied = len(set(known)) > 1
    heading = heading_key(table.heading_of(column))
    if is_told:
        scored = options.form == "scored"
    elif role(heading) in ("scores", "counts"):
        scored = role(heading) == "scores"
    elif heading and not heading.isdigit() and options.scores != "own":
        unused = f"The numbers in {table.label(column)} are not used"
        listed.notes.append(with_advice(unused, "see {} or counts", Option("form", "scored")))
        return
    else:
        scored = column > word_column and _look_like_scores(known, expect_scores)
        if scored != expect_scores and max(known) <= 100 and are_varied:
            other = Option("form", "counts" if scored else "scored")
            doubt = "The numbers could be scores or counts"
            listed.notes.append(with_advice(doubt, "see {}", other))
    if not scored and not are_varied and options.scores != "own":
        return  # equal counts say nothing
    listed.form = "scored" if scored else "counts"
    listed.values, listed.scored, listed.may_merge_cases = values, scored, not scored
    listed.description += f", {'scores' if scored else 'counts'} in {table.label(column)}"
    if missing := len(values) - len(known):
        listed.notes.append(f"Rows without a number, whose words score 0: {missing:,}.")


def _look_like_scores(values: list[float], expected: bool) -> bool:
    """Scores centre well inside 0 to 100, or 0 to 1; counts crowd low or run high."""
    middle, highest = median(values), max(values)
    if expected:
        return middle <= 100
    if highest <= 100 and all(value.is_integer() for value in values):
        return middle >= 15
    return highest <= 1 and middle >= 0.15


def _value_column(
    table: CellTable, options: ReadOptions, word_column: int, dates: set[int]
) -> int | None:
    """The column headed as scores or counts, or else the first whose numbers could be either."""
    numeric = [column for column in table.number_columns() if column != word_column]
    for wanted in ("counts", "scores") if options.form == "counts" else ("scores", "counts"):
        for column in numeric:
            heading = heading_key(table.heading_of(column))
            if has_role(heading, wanted) and not heading.endswith("rank"):
                return column
    useful = [at for at in numeric if not _is_bookkeeping(table, at, word_column)]
    # A dated list may run from the newest puzzle's number down to the oldest.
    choices = [at for at in useful if at not in dates and not (dates and _steps_by(-1, table, at))]
    if options.form in ("scored", "counts"):
        choices += useful + numeric
    elif options.scores == "own":
        choices += useful
    return choices[0] if choices else None


def _is_bookkeeping(table: CellTable, column: int, word_column: int) -> bool:
    """Whether a column is headed as something else, counts letters, or only numbers the rows."""
    if has_role(table.heading_of(column), "bookkeeping") or _steps_by(1, table, column):
        return True
    values = column_values(table.whole_column(column))
    if values == [len(word) for word in table.whole_column(word_column)]:
        return True
    numbers = known_values(values)
    in_order = sorted(numbers)
    only_fall = numbers == in_order[::-1]  # the counts of a short list may fall one by one
    return len(numbers) > 9 and in_order == list(range(1, len(numbers) + 1)) and not only_fall


def _steps_by(step: int, table: CellTable, column: int) -> bool:
    """Whether most of a column's early numbers are one step on from the number above."""
    numbers = known_values(column_values(table.whole_column(column)[:_ROWS_TO_SEE_A_SEQUENCE]))
    return share([after - before == step for before, after in pairwise(numbers)], bool) > 0.8
