"""Handing a list to the reader for its form."""

from collections.abc import Callable
from dataclasses import replace

from ladderdb.files.reading import Text
from ladderdb.formats.hunspell.affixes import Affixes
from ladderdb.formats.hunspell.dic import read_dic
from ladderdb.formats.lines import Lines, plain_lines, share, split_lines
from ladderdb.formats.lists.definitions import INDENTED, read_definitions, read_indented
from ladderdb.formats.lists.detect import detect_form, has_indented_definitions
from ladderdb.formats.lists.json_lists import OPENS_AS_JSON, read_json
from ladderdb.formats.lists.layouts import KEYBOARD, own_layout, read_knuth, read_layout
from ladderdb.formats.lists.text_lists import read_one_a_line, read_several_a_line
from ladderdb.formats.options import Form, ReadOptions
from ladderdb.formats.tables.word_tables import read_table
from ladderdb.formats.word_list import WordList

_READERS: dict[Form, Callable[[Lines, str, ReadOptions], WordList]] = {
    "lines": read_one_a_line,
    "words": read_several_a_line,
    "definitions": read_definitions,
    "table": read_table,
    "scored": read_table,
    "counts": read_table,
    "hunspell": read_dic,
    "knuth": read_knuth,
}


def is_json(text: str, options: ReadOptions) -> bool:
    """Whether to read a text as JSON."""
    may_be_json = options.form in (None, "scored", "counts") and not options.extract
    return options.form == "json" or (may_be_json and bool(OPENS_AS_JSON.match(text)))


def read_list(source: Text, options: ReadOptions, affixes: Affixes | None = None) -> WordList:
    """The entries of a list in any form. A list that could be read two ways is an error."""
    name, text = source.name, source.text
    if is_json(text, options):
        return read_json(text, name, options)
    if options.extract:
        lines = plain_lines(text, name)
        listed = read_layout(lines, own_layout(options.extract), options)
        listed.asides = lines.asides
        return listed

    is_indented = options.form in (None, "definitions") and has_indented_definitions(text)
    lines = split_lines(INDENTED.sub("", text) if is_indented else text, name)
    lines.may_have_title = options.header is not False
    lines.may_have_sections = lines.may_have_title and options.form is None
    lines.is_sheet = source.from_sheet or name.lower().endswith((".csv", ".tsv"))
    had_markers = options.form != "knuth" and lines.drop_markers()
    if affixes:
        listed = read_dic(lines, name, options, affixes)
    elif is_indented:
        listed = read_indented(lines, text, name, options)
    elif options.form or options.column is not None:
        listed = _READERS[options.form or "table"](lines, name, options)
    elif share(lines.body(), KEYBOARD.match) > 0.2:
        listed = read_layout(lines, KEYBOARD, replace(options, form="counts"))
    else:
        listed = _READERS[detect_form(lines, name, options)](lines, name, options)
    if had_markers:
        listed.description += ", after a number or bullet"
    listed.asides = lines.asides
    return listed
