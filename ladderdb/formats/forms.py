"""Handing a list to the reader for its form."""

from collections.abc import Callable
from dataclasses import replace

from ladderdb.files.reading import Text
from ladderdb.formats import json_forms, layouts, table_forms, text_forms
from ladderdb.formats.affixes import Affixes
from ladderdb.formats.definitions import INDENTED, indented_below
from ladderdb.formats.detect import detect_form, has_indented_definitions
from ladderdb.formats.hunspell import read_dic
from ladderdb.formats.lines import Lines, plain_lines, share, split_lines
from ladderdb.formats.options import Form, ReadOptions
from ladderdb.formats.word_list import WordList

_READERS: dict[Form, Callable[[Lines, str, ReadOptions], WordList]] = {
    "lines": text_forms.one_a_line,
    "words": text_forms.several_a_line,
    "definitions": text_forms.definitions,
    "hunspell": read_dic,
    "knuth": layouts.read_knuth,
}


def is_json(text: str, options: ReadOptions) -> bool:
    """Whether to read a text as JSON."""
    may_be = options.form in (None, "scored", "counts") and not options.extract
    return options.form == "json" or (may_be and json_forms.looks_like_json(text))


def read_list(source: Text, options: ReadOptions, affixes: Affixes | None = None) -> WordList:
    """The entries of a list in any form. A list that could be read two ways is an error."""
    name, text = source.name, source.text
    if is_json(text, options):
        return json_forms.read_json(text, name, options)
    if options.extract:
        lines = plain_lines(text, name)
        listed = layouts.read_layout(lines, layouts.own_layout(options.extract), options)
        return replace(listed, asides=lines.asides)
    indented = options.form in (None, "definitions") and has_indented_definitions(text)
    lines = split_lines(INDENTED.sub("", text) if indented else text, name)
    lines.may_have_title = options.header is not False
    lines.may_have_sections = lines.may_have_title and options.form is None
    lines.is_sheet = source.from_sheet or name.lower().endswith((".csv", ".tsv"))
    numbered = options.form != "knuth" and lines.drop_markers()
    form = options.form or (None if options.column is None else "table")
    if affixes:
        listed = read_dic(lines, name, options, affixes)
    elif indented:
        listed = text_forms.one_a_line(lines, name, options)
        listed.form, listed.description = "definitions", "words with definitions indented below"
        listed.definitions = indented_below(text, listed.lines)
    elif not form and share(lines.body(), layouts.KEYBOARD.pattern.match) > 0.2:
        listed = layouts.read_layout(lines, layouts.KEYBOARD, options)
    else:
        read = _READERS.get(form or detect_form(lines, name, options), table_forms.table)
        listed = read(lines, name, options)
    listed.description += ", after a number or bullet" * numbered
    return replace(listed, asides=lines.asides)
