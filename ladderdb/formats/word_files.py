"""A file that names some words: those to avoid, to work into a grid, or that may be the answer."""

import re
from itertools import islice

from ladderdb.core import spelling
from ladderdb.files.reading import Source, Text
from ladderdb.formats.hunspell.affixes import Affixes
from ladderdb.formats.lists.any_form import is_json, read_list
from ladderdb.formats.lists.text_lists import is_word_or_phrase
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.records import Records, Row
from ladderdb.formats.sources import every_part
from ladderdb.formats.tables.headings import only_headings

_AS_A_LIST = ReadOptions(squash=True)
# What a word list has beside its words: a score, a count, Hunspell's flags or a definition.
_MORE_THAN_WORDS = re.compile(r"(?<![^\W\d])\d|/|: | [-–—=] |[,;|\t] ?\S+ [^\s,;]+ [^\s,;]+ ")


def read_words(source: Source) -> tuple[list[str], list[str]]:
    """The words and phrases in every part of a file, and notes on what was left out."""
    words, notes = [], []
    for text, affixes in every_part(source, ReadOptions()):
        found, left_out = _words_in(text, affixes)
        words += found
        notes += left_out
    return words, notes


def _words_in(text: Text, affixes: Affixes | None) -> tuple[list[str], list[str]]:
    if affixes or is_json(text.text, _AS_A_LIST):
        return read_list(text, _AS_A_LIST, affixes).entries, list(text.notes)
    records = Records(text, is_header=lambda row: False, is_row=_is_only_words)
    has_columns = len(records) > 1 and only_headings(next(iter(records)).cells)
    # Most lines are one word, and taking those apart too would double the time for a long file.
    rows = {
        at: _without_remark(records, records.row(line, written))
        for at, (line, written) in enumerate(records.lines.numbered())
        if not written.isalpha()
    }
    with_more = [row for row in rows.values() if _MORE_THAN_WORDS.search(row.text)]
    if has_columns or len(with_more) > len(records) / 2:
        listed = read_list(text, _AS_A_LIST)
        numbered = zip(listed.lines, listed.entries, strict=True)
        named = {line for line, entry in numbered if spelling.is_word(spelling.squash(entry))}
        words = listed.entries
        data = islice(records, has_columns, None)
        unused = [_without_remark(records, row) for row in data if row.line not in named]
    else:
        words = []
        for at, written in enumerate(records.lines.texts):
            words += _pieces(rows[at]) if at in rows else [written]
        unused = [row for row in rows.values() if not _pieces(row)]
    for row in unused:
        records.leave_out(row)
    return words, records.notes()


def _without_remark(records: Records, row: Row) -> Row:
    return row._replace(text=records.without_remark(row, row.text))


def _pieces(row: Row) -> list[str]:
    return [word for piece in re.split("[,;|\t\n]", row.text) if (word := piece.strip(' "'))]


def _is_only_words(row: Row) -> bool:
    """Whether a line is words, and not a title such as "Banned in 2027:"."""
    return all(map(is_word_or_phrase, _pieces(row)))
