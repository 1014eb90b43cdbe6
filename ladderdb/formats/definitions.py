"""Keeping what a list says about its words, once the words themselves are found."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ladderdb.formats.lines import sample, share
from ladderdb.formats.tables import Table, cell_at, heading

INDENTED = re.compile(r"^(?:\t|  ).*", re.MULTILINE)
_HEADING = re.compile("d[eé]fini|meaning|clue|gloss|sense|description|hint")
_PROSE = re.compile(r"[^\W\d]\S* +\S")


def indented_below(text: str, numbers: Sequence[int]) -> list[str]:
    """The indented lines that follow each of some numbered lines."""
    lines = text.split("\n")
    blocks = (lines[first : last - 1] for first, last in pairwise([*numbers, len(lines) + 1]))
    return [" ".join(line.strip() for line in block if INDENTED.match(line)) for block in blocks]


def after_headwords(lines: list[str], starts: list[int], headwords: list[str]) -> list[str]:
    """The rest of each line that starts an entry, with the lines that run on from it."""
    texts = (" ".join(lines[first:last]) for first, last in pairwise([*starts, len(lines)]))
    pairs = zip(headwords, texts, strict=True)
    return [text.partition(word)[2].strip(' \t",:=-–—') for word, text in pairs]


def in_table(rows: Table, word_column: int) -> list[str]:
    """The cells under a heading such as `clue`, or else of a column of prose without one."""
    titles, widths = list(map(heading, rows.header or ())), list(map(len, sample(rows.rows)))
    named = [at for at, title in enumerate(titles) if _HEADING.search(title)]
    prose = [
        column
        for column in range(word_column + 1, min(20, max(widths)))
        if not cell_at(titles, column) and share(rows.cells(column), _PROSE.search) >= 0.5
    ]
    column = next((column for column in named + prose if column != word_column), None)
    if column is None:
        return []
    # Without quotes, the last column has split wherever it holds the delimiter.
    last = column + 1 if column + 1 < max(len(titles), min(widths)) else None
    return [", ".join(filter(None, row[column:last])) for row in rows.rows]
