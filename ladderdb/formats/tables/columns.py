"""From a table to a list: which column holds the words, and which says what they mean."""

import re

from ladderdb.core.messages import Option, advice
from ladderdb.formats.lines import sample, share, variety
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.tables.cells import CellTable, heading_key, which_column
from ladderdb.formats.tables.headings import WORD_HEADINGS, has_role
from ladderdb.formats.tables.numbers import column_values
from ladderdb.formats.tables.values import add_values
from ladderdb.formats.word_list import WordList

# What numbers, names or flags a sense, and does not give it: 2, 1a, bank.n.01, true, a link.
_LABEL = re.compile(r"(?i)\S*\d\S*|\(?(?:[a-z]|[ivx]+)[.)]?|true|false|yes|no|https?:\S+")
_PROSE = re.compile(r"[^\W\d]\S* +\S")
_COLUMNS_SEARCHED = 20


def list_from_table(
    table: CellTable, name: str, options: ReadOptions, *, expect_scores: bool = False
) -> WordList:
    """The list in a table whose header, if any, is known. An entry's line is its row's number."""
    if not table.rows:
        return WordList("table", "no rows", [], [])
    column = _word_column(table, name, options)
    entries = table.whole_column(column)
    listed = WordList(
        "table", f"words in {table.label(column)}", entries, range(1, len(entries) + 1)
    )
    listed.definitions = _definitions(table, column)
    add_values(listed, table, options, name=name, word_column=column, expect_scores=expect_scores)
    # SUBTLEX writes What for what, as its commonest form, and counts the small w apart.
    for lower_case_column in table.columns_headed(["freqlow"]):
        listed.may_merge_cases = False
        for at, count in enumerate(column_values(table.whole_column(lower_case_column))):
            if count is not None and count > 9:
                entries[at] = entries[at].lower()
    return listed


def _word_column(table: CellTable, name: str, options: ReadOptions) -> int:
    """The user's choice, or the column with the best claim: by heading, or else by its cells."""
    if options.column is not None:
        return table.chosen_column(options.column, name)
    numeric = table.number_columns()
    textual = [at for at in range(table.width()) if at not in numeric and table.column_sample(at)]
    claims = (
        [at for at in table.columns_headed(["word"]) if at in textual]
        or [at for at in table.columns_headed(WORD_HEADINGS) if at in textual]
        # A column of tags, such as parts of speech, repeats itself.
        or [at for at in table.word_columns() if variety(table.column_sample(at)) > 0.6]
        or textual[:1]
    )
    if len(claims) > 1:
        labels = " and ".join(str(column + 1) for column in claims[:4])
        more = advice(
            " (and {} if the first row names them), or take all with {}",
            Option("header", True),
            Option("form", "words"),
        )
        raise which_column(f"{name} has words in columns {labels}.", more=more)
    return claims[0] if claims else 0


def _definitions(table: CellTable, word_column: int) -> list[str]:
    """The cells under a heading such as `clue`, or else of a column of prose without one."""
    widths = [len(row) for row in sample(table.rows)]
    headed = [
        at
        for at, heading in enumerate(table.header or ())
        if at != word_column and has_role(heading, "definitions") and _says_something(table, at)
    ]
    later = range(word_column + 1, min(_COLUMNS_SEARCHED, max(widths)))
    unheaded = [at for at in later if not heading_key(table.heading_of(at))]
    columns = headed or [at for at in unheaded if table.column_share(at, _PROSE.search) >= 0.5]
    if not columns:
        return []
    # Without quotes, the last column has split wherever it holds the delimiter.
    is_last = columns[0] + 1 >= max(len(table.header or ()), min(widths))
    end = None if is_last else columns[0] + 1
    return [", ".join(filter(None, row[columns[0] : end])) for row in table.rows]


def _says_something(table: CellTable, column: int) -> bool:
    """Whether a column has texts, and is not empty or mostly labels."""
    filled = sample([cell for cell in table.whole_column(column) if cell])
    return bool(filled) and share(filled, _LABEL.fullmatch) < 0.7
