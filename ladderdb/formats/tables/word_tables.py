"""Reading a list with columns: which holds the words, and which a score or a count."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from statistics import median

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, advice, quoted, with_advice
from ladderdb.formats.lines import Lines, sample, share, variety
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.tables.cells import (
    Cells,
    CellTable,
    chosen_headings,
    heading_key,
    which_column,
)
from ladderdb.formats.tables.dates import date_columns
from ladderdb.formats.tables.definition_column import definitions_in
from ladderdb.formats.tables.delimited import DELIMITERS, find_delimiter, split_rows
from ladderdb.formats.tables.headings import (
    COUNT_HEADING,
    SCORE_HEADING,
    WORD_HEADINGS,
    is_header,
    names_words,
)
from ladderdb.formats.tables.numbers import column_values, is_number, known_values
from ladderdb.formats.tables.stacked import join_tables
from ladderdb.formats.tables.value_column import find_value_column
from ladderdb.formats.word_list import WordList

_NUMBER_AT_AN_END = re.compile(r"^[-+]?\d[\d.,]*+:?\s++\S|[\s:=][-+]?\d[\d.,eE+-]*+%?$")
_ROWS_ABOVE_HEADER = 10
_COMMA_OUTSIDE_A_NUMBER = re.compile(r"\D,|,\D")
# Spaces, or the sign in `cat: 12`, `cat=12` and `12: cat`.
_BETWEEN_SPACED_CELLS = re.compile(r"\s*[:=]\s*(?=[-+]?\d)|(?<=\d):\s+|\s+")


def has_number(line: str) -> bool:
    """Whether a number stands apart at one end of the line."""
    return bool(_NUMBER_AT_AN_END.search(line))


def read_table(lines: Lines, name: str, options: ReadOptions) -> WordList:
    """The entries of delimited or space-separated columns."""
    delimiter = _delimiter_of(lines.body())
    # `starts` has the place in `lines` of each row.
    table, starts = _delimited_table(lines, delimiter) if delimiter else _spaced_table(lines)
    if _ends_with_total(table):
        table.rows.pop()
        lines.note_aside(starts.pop())
    if options.header is None and lines.texts and lines.texts[0] in lines.markdown_headers:
        options = replace(options, header=True)
    if header_rows := take_list_header(table, options):
        line_numbers = join_tables(table, starts[header_rows:], lines)
        lines.set_aside_first(starts[header_rows - 1] + 1)
    else:
        line_numbers = [lines.numbers[start] for start in starts]
    # Constructors write WORD;SCORE, and their phrases are meant to be joined up.
    for_constructors = delimiter == ";"
    listed = list_from_table(
        table, name, options, line_numbers=line_numbers, expect_scores=for_constructors
    )
    listed.squash = listed.scored and for_constructors
    between = DELIMITERS[delimiter] if delimiter else "spaces"
    listed.description = f"{between} between columns, {listed.description}"
    return listed


def _delimiter_of(body: list[str]) -> str | None:
    delimiter = find_delimiter(body)
    if delimiter == "," and share(body, _has_commas_only_in_numbers) > 0.8:
        return None
    return delimiter


def _has_commas_only_in_numbers(line: str) -> bool:
    return has_number(line) and not _COMMA_OUTSIDE_A_NUMBER.search(line)


def _delimited_table(lines: Lines, delimiter: str) -> tuple[CellTable, list[int]]:
    """The rows below any title, and the place of the line on which each starts."""
    lines.drop_title(lambda line: _is_row(line, delimiter))
    rows, starts = [], []
    for start, row in split_rows(lines.texts, delimiter):
        rows.append(row)
        starts.append(start)
    return CellTable(rows), starts


def _is_row(line: str, delimiter: str) -> bool:
    """Whether a line is a row, rather than a sentence that happens to hold the delimiter."""
    if delimiter not in line:
        return spelling.is_word(line) and not line.istitle()
    cells = [cell.strip(' "') for cell in line.split(delimiter, 50)]
    spaced_like_prose = " " in cells[0] and f"{delimiter} " in line
    return not spaced_like_prose or any(map(is_number, cells))


def _spaced_table(lines: Lines) -> tuple[CellTable, list[int]]:
    """The rows below any title, and the place of each one's line."""
    usual_cells = median([len(line.split()) for line in lines.body()] or [0])

    def is_row(line: str) -> bool:
        return len(line.split()) <= usual_cells or (has_number(line) and line.islower())

    lines.drop_title(is_row)
    rows = [_BETWEEN_SPACED_CELLS.split(line, maxsplit=100) for line in lines.texts]
    has_phrases = len({len(row) for row in sample(rows)}) > 1
    if has_phrases:
        first = 1 if names_words(rows[0]) else 0  # a header's cells stay apart
        rows[first:] = map(_phrases_joined, rows[first:])
    return CellTable(rows), list(range(len(rows)))


def _phrases_joined(row: Cells) -> Cells:
    """A row in which only numbers part the columns."""
    cells: Cells = []
    for are_numbers, run in groupby(row, is_number):
        if are_numbers:
            cells.extend(run)
        else:
            cells.append(" ".join(run))
    return cells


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
    if options.header is None:
        count = _rows_through_header(table, chosen_headings([options.column]))
    else:
        count = 1 if options.header and table.rows else 0
    if count:
        table.header = table.rows[count - 1]
        del table.rows[:count]
    return count


def _rows_through_header(table: CellTable, chosen: set[str]) -> int:
    """The number of the header's row, from 1; 0 if there is none.

    It is the first row that reads as a header or names a chosen column, if no data stands above
    it. Failing that, it may be a first row that stands out from its columns.
    """
    width, has_numbers = table.width(), bool(table.number_columns())
    for number, row in enumerate(table.rows[:_ROWS_ABOVE_HEADER], 1):
        if is_header(row) or not chosen.isdisjoint(map(heading_key, row)):
            return number
        could_be_data = any(map(is_number, row)) if has_numbers else all(row[:width])
        if could_be_data and len(row) >= width:
            break
    return 1 if table.first_row_stands_out() else 0


def list_from_table(
    table: CellTable,
    name: str,
    options: ReadOptions,
    *,
    line_numbers: Sequence[int],
    expect_scores: bool = False,
) -> WordList:
    """The entries and values of a table whose header, if it has one, is already known."""
    if not table.rows:
        return WordList("table", "no rows", [], [])
    word_column = _word_column(table, name, options)
    listed = WordList(
        form="table",
        description=f"words in {_label(table, word_column)}",
        entries=_entries(table, word_column),
        lines=line_numbers,
        definitions=definitions_in(table, word_column),
    )
    dates = date_columns(table, word_column)
    value_column = find_value_column(table, options, word_column=word_column, dates=dates)
    if value_column is not None:
        _add_values(
            listed,
            table,
            options,
            column=value_column,
            follows_words=value_column > word_column,
            expect_scores=expect_scores,
        )
    elif options.form in ("scored", "counts"):
        form = Option("form", options.form)
        cause = Message("{} has no column of numbers, which {} needs.", name, form)
        raise InputError(cause, parameter="form")
    else:
        listed.notes += _notes_on_unused_dates(table, dates)
    return listed


def _add_values(
    listed: WordList,
    table: CellTable,
    options: ReadOptions,
    *,
    column: int,
    follows_words: bool,
    expect_scores: bool,
) -> None:
    """Give a list the numbers of a column as its scores or its counts, if they are either."""
    values = column_values(table.whole_column(column))
    known = known_values(values)
    are_varied = len(set(known)) > 1
    heading = heading_key(table.heading_of(column))
    if options.form in ("scored", "counts"):
        scored = options.form == "scored"
    elif SCORE_HEADING.search(heading):
        scored = True
    elif COUNT_HEADING.search(heading):
        scored = False
    elif heading and not heading.isdigit() and options.scores != "own":
        unused = f"The numbers in {_label(table, column)} are not used"
        listed.notes.append(with_advice(unused, "see {} or counts", Option("form", "scored")))
        return
    else:
        scored = follows_words and _look_like_scores(known, expect_scores)
        if scored != expect_scores and max(known) <= 100 and are_varied:
            other = Option("form", "counts" if scored else "scored")
            listed.notes.append(
                with_advice("The numbers could be scores or counts", "see {}", other)
            )
    if not scored and not are_varied and options.scores != "own":
        return  # equal counts say nothing
    listed.form = "scored" if scored else "counts"
    listed.values = values
    listed.scored = scored
    listed.may_merge_cases = not scored and not table.columns_headed(["freqlow"])
    listed.description += f", {'scores' if scored else 'counts'} in {_label(table, column)}"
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


def _notes_on_unused_dates(table: CellTable, dates: set[int]) -> list[str]:
    """A note on numbers that were taken for dates with no heading to say so."""
    numeric = dates.intersection(table.number_columns())
    if table.header or not numeric:
        return []
    unused = f"The numbers in {_label(table, max(numeric))} look like dates, and are not used"
    return [with_advice(unused, "see {}", Option("form", "counts"))]


def _entries(table: CellTable, column: int) -> list[str]:
    """SUBTLEX writes What for what, as its commonest form, and counts the small w apart."""
    entries = table.whole_column(column)
    for lower_case_column in table.columns_headed(["freqlow"]):
        for at, count in enumerate(column_values(table.whole_column(lower_case_column))):
            if count is not None and count > 9:
                entries[at] = entries[at].lower()
    return entries


def _label(table: CellTable, column: int) -> str:
    heading = table.heading_of(column)
    return f"column {quoted(heading) if heading else column + 1}"


def _word_column(table: CellTable, name: str, options: ReadOptions) -> int:
    if options.column is not None:
        return table.chosen_column(options.column, name)
    candidates = _likeliest_word_columns(table)
    if len(candidates) > 1:
        labels = " and ".join(str(column + 1) for column in candidates[:4])
        more = advice(
            " (and {} if the first row names them), or take all with {}",
            Option("header", True),
            Option("form", "words"),
        )
        raise which_column(f"{name} has words in columns {labels}.", more=more)
    return candidates[0]


def _likeliest_word_columns(table: CellTable) -> list[int]:
    """The columns with the best claim to hold the words: by heading, or else by their cells."""
    numeric = table.number_columns()
    filled = [column for column in range(table.width()) if table.column_sample(column)]
    textual = [column for column in filled if column not in numeric]
    for headings in (["word"], WORD_HEADINGS):
        if headed := [column for column in table.columns_headed(headings) if column in textual]:
            return headed
    # A column of tags, such as parts of speech, repeats itself.
    varied = [at for at in table.word_columns() if variety(table.column_sample(at)) > 0.6]
    return varied or textual[:1] or [0]
