"""Handing a list to the reader for its form."""

from collections.abc import Callable

from ladderdb import spelling
from ladderdb.files import tables
from ladderdb.files.lines import Lines, split_lines
from ladderdb.files.reading import Source, Text, read_text
from ladderdb.ingest import json_forms, table_forms, text_forms
from ladderdb.ingest.detect import INDENTED, detect_form, has_indented_definitions
from ladderdb.ingest.listing import Listing
from ladderdb.ingest.options import Form, ReadOptions

_READERS: dict[Form, Callable[[Lines, str, ReadOptions], Listing]] = {
    "lines": text_forms.one_a_line,
    "words": text_forms.several_a_line,
    "definitions": text_forms.definitions,
    "hunspell": text_forms.hunspell,
    "knuth": text_forms.knuth,
    "table": table_forms.table,
    "scored": table_forms.table,
    "counts": table_forms.table,
}


def read_listing(source: Text, options: ReadOptions) -> Listing:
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
        listing = text_forms.one_a_line(lines, name, options)
        listing.form, listing.description = "definitions", "words with definitions indented below"
        listing.asides = lines.asides
        return listing
    form = options.form or (
        "table" if options.column is not None else detect_form(lines, name, options)
    )
    listing = _READERS[form](lines, name, options)
    listing.asides = lines.asides
    if numbered:
        listing.description += ", after a number or bullet"
    return listing


def read_words(source: Source) -> list[str]:
    """The entries of a file of words to look up, for which a few words a line need no evidence."""
    text = read_text(source)
    if all(map(spelling.is_word, words := text.text.split())):
        return words
    return read_listing(text, ReadOptions()).entries
