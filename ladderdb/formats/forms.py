"""Handing a list to the reader for its form."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.files.reading import Source, Text, read_text
from ladderdb.formats import json_forms, size, table_forms, tables, text_forms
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


def read_source(source: Source, options: ReadOptions) -> Text:
    """A list's text. One that is too large is refused first, counted as its opening suggests."""

    def check_size(name: str, blocks: Iterator[str]) -> None:
        opening = next(blocks, "")
        checks = {"json": size.check_json, "words": size.check_words}
        check = checks.get(_opening_form(opening, name, options), size.check_lines)
        check(name, chain([opening], blocks))

    return read_text(source, options.encoding, check_size)


def _is_json(text: str, options: ReadOptions) -> bool:
    return options.form == "json" or (
        options.form in (None, "scored", "counts") and json_forms.looks_like_json(text)
    )


def _opening_form(opening: str, name: str, options: ReadOptions) -> Form:
    if _is_json(opening, options):
        return "json"
    try:
        return read_list(Text(name, opening, "", ""), options).form
    except InputError as error:
        if error.code == "over_limit":
            raise
        return "lines"


def read_list(source: Text, options: ReadOptions) -> WordList:
    """The entries of a list in any form. A list that could be read two ways is an error."""
    name = source.name
    if _is_json(source.text, options):
        return json_forms.read_json(source.text, name, options)
    indented = options.form in (None, "definitions") and has_indented_definitions(source.text)
    lines = split_lines(INDENTED.sub("", source.text) if indented else source.text, name)
    tables.trim_padding(lines)
    numbered = options.form != "knuth" and lines.drop_markers()
    if indented:
        listed = text_forms.one_a_line(lines, name, options)
        listed.form, listed.description = "definitions", "words with definitions indented below"
        listed.asides = lines.asides
        listed.definitions = _indented_below(source.text.split("\n"), listed.lines)
        return listed
    form = options.form or (
        "table" if options.column is not None else detect_form(lines, name, options)
    )
    listed = _READERS[form](lines, name, options)
    listed.asides = lines.asides
    if numbered:
        listed.description += ", after a number or bullet"
    return listed


def _indented_below(lines: list[str], numbers: Sequence[int]) -> list[str]:
    blocks = (lines[first : last - 1] for first, last in pairwise([*numbers, len(lines) + 1]))
    return [" ".join(line.strip() for line in block if INDENTED.match(line)) for block in blocks]


def read_words(source: Source) -> list[str]:
    """The entries of a file of words to look up, for which a few words a line need no evidence."""
    text = read_source(source, ReadOptions())
    if all(map(spelling.is_word, words := text.text.split())):
        return words
    return read_list(text, ReadOptions()).entries
