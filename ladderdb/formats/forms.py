"""Handing a list to the reader for its form."""

from collections.abc import Callable

from ladderdb.core import spelling
from ladderdb.files.reading import Source, Text, read_text
from ladderdb.formats import json_forms, table_forms, tables, text_forms
from ladderdb.formats.detect import INDENTED, detect_form, has_indented_definitions
from ladderdb.formats.lines import Lines, split_lines
from ladderdb.formats.options import Form, ReadOptions
from ladderdb.formats.word_list import WordList

_READERS: dict[Form, Callable[[Lines, str, ReadOptions], WordList]] = {
    "lines": text_forms.one_a_line,
    "words": text_forms.several_a_line,
    "definitions": text_forms.definitions,
    "hunspell": text_forms.hunspell,
    "knuth": text_forms.knuth,
    "table": table_forms.table,
    "scored": table_forms.table,
    "counts": table_forms.table,
}


def read_list(source: Text, options: ReadOptions) -> WordList:
    """The entries of a list in any form. A list that could be read two ways is an error."""
    name = source.name
    if options.form == "json" or (
        options.form in (None, "scored", "counts") and json_forms.looks_like_json(source.text)
    ):
        return json_forms.read_json(source.text, name, options)
    indented = options.form in (None, "definitions") and has_indented_definitions(source.text)
    lines = split_lines(INDENTED.sub("", source.text) if indented else source.text, name)
    tables.trim_padding(lines)
    numbered = options.form != "knuth" and lines.drop_markers()
    if indented:
        listed = text_forms.one_a_line(lines, name, options)
        listed.form, listed.description = "definitions", "words with definitions indented below"
        listed.asides = lines.asides
        return listed
    form = options.form or (
        "table" if options.column is not None else detect_form(lines, name, options)
    )
    listed = _READERS[form](lines, name, options)
    listed.asides = lines.asides
    if numbered:
        listed.description += ", after a number or bullet"
    return listed


def read_words(source: Source) -> list[str]:
    """The entries of a file of words to look up, for which a few words a line need no evidence."""
    text = read_text(source)
    if all(map(spelling.is_word, words := text.text.split())):
        return words
    return read_list(text, ReadOptions()).entries
