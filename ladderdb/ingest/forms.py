"""Telling a list's form from the file as a whole, and handing it to that form's reader."""

from collections.abc import Callable
from itertools import chain, pairwise

from ladderdb import spelling
from ladderdb.errors import InputError, quoted
from ladderdb.files import tables
from ladderdb.files.lines import Lines, share, split_lines
from ladderdb.files.reading import Source, Text, read_text
from ladderdb.ingest import json_forms, table_forms, text_forms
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
_LITTLE_WORDS = frozenset(["a", "an", "the", "of", "to", "or", "and", "in", "is", "that", "with"])


def read_listing(source: Text, options: ReadOptions) -> Listing:
    """The entries of a list in any form. A list that could be read two ways is an error."""
    name = source.name
    if options.form == "json" or (
        options.form in (None, "scored", "counts") and json_forms.looks_like_json(source.text)
    ):
        return json_forms.read_json(source.text, name, options)
    lines = split_lines(source.text, name)
    tables.trim_padding(lines)
    numbered = lines.drop_markers()
    form = options.form or (
        "table" if options.column is not None else _detect(lines, name, options)
    )
    listing = _READERS[form](lines, name, options)
    listing.titles = lines.titles
    if numbered:
        listing.description += ", after a number or bullet"
    return listing


def _detect(lines: Lines, name: str, options: ReadOptions) -> Form:
    body = lines.body()
    if not body:
        return "lines"
    data = [line for line in body if not line.startswith("* ")]
    if share(data, text_forms.KNUTH.fullmatch) > 0.95 and share(data, _has_knuth_mark) > 0.2:
        return "knuth"
    if _is_hunspell(lines.texts[0], body):
        return "hunspell"
    if share(body, _is_marked_definition) >= 0.6:
        return "definitions"
    if delimiter := tables.find_delimiter(body):
        if _is_grid([line.split(delimiter, 2_000) for line in body], delimiter):
            return "words"
        return "table"
    if share(body, table_forms.has_number) >= 0.5:
        return "table"
    if share(body[:-1] or body, text_forms.SPACE.search) < 0.5:
        return "lines"
    return _spaced_form(body, name, options)


def _has_knuth_mark(line: str) -> bool:
    return line[5:6] in ("*", "+")


def _is_hunspell(first: str, body: list[str]) -> bool:
    flagged = share(body, text_forms.FLAGGED.match)
    return flagged > 0.3 or (first.isdecimal() and flagged > 0)


def _is_marked_definition(line: str) -> bool:
    """Whether a capitalised word or a colon or dash sets a headword off from some prose."""
    match = text_forms.DEFINITION.fullmatch(line)
    if not match or not match["rest"] or tables.NUMBER.fullmatch(match["rest"]):
        return False
    word, gap, rest = match["word"], match["gap"], match["rest"]
    if "\t" in gap or any(mark in word for mark in tables.DELIMITERS) or rest[0] in ",;|":
        return False
    capitals = word.isupper() and len(word) > 1 and (rest.split()[0].islower() or rest[0] in "[(<{")
    return capitals or bool(gap.strip())


def _is_grid(rows: list[list[str]], delimiter: str) -> bool:
    """Whether delimited rows are all words, laid out to fill the page rather than in columns."""
    cells = [cell.strip(" \"'") for cell in chain.from_iterable(rows)]
    if share(cells, spelling.is_word) < 0.8 or any(map(tables.NUMBER.fullmatch, cells)):
        return False
    if table_forms.only_headings(rows[0]):
        return False
    if table_forms.is_header(rows[0]) and len(rows) > 1 and not _in_order(cells):
        return False
    widths = {len(row) for row in rows}
    flowing = delimiter == "," and max(widths) > 2 and all(c[:1] == " " for c in rows[0][1:])
    ragged = len(widths) > 1 and max(widths) > 2
    return len(rows) == 1 or ((flowing or ragged or _in_order(cells)) and _distinct(cells))


def _spaced_form(body: list[str], name: str, options: ReadOptions) -> Form:
    """The form of lines that mostly have spaces: words, definitions or phrases."""
    rows = [line.split(None, 2_000) for line in body]
    tokens = list(chain.from_iterable(rows))
    prose = sum(not _LITTLE_WORDS.isdisjoint(row[1:]) for row in rows)
    is_prose = prose >= max(2, len(rows) / 4) or share(tokens, spelling.is_word) < 0.7
    average = len(tokens) / len(rows)
    headwords = [row[0] for row in rows]
    if (
        is_prose
        and average >= 4
        and len(rows) > 4
        and _in_order(headwords)
        and _distinct(headwords)
    ):
        return "definitions"
    single = share(rows[:-1], lambda row: len(row) == 1)  # the last line may always be short
    if options.squash or (single >= 0.2 and average < 2.6):
        return "lines"
    if not is_prose and _distinct(tokens) and (average >= 2.6 or _in_order(tokens)):
        return "words"
    example = next(line for line, row in zip(body, rows, strict=True) if len(row) > 1)
    raise InputError(
        f"Cannot tell how to read the lines of {name}, such as {quoted(example)}. Add --form words"
        " (several words a line), --form definitions (the first word) or --squash (phrases)."
    )


def _in_order(words: list[str]) -> bool:
    keys = [spelling.normalise(word, fold_accents=True) for word in words]
    return len(keys) > 3 and share(list(pairwise(keys)), lambda pair: pair[0] <= pair[1]) >= 0.9


def _distinct(words: list[str]) -> bool:
    return len(set(words)) >= 0.75 * len(words)


def read_words(source: Source) -> list[str]:
    """The entries of a file of words to look up, for which a few words a line need no evidence."""
    text = read_text(source)
    if all(map(spelling.is_word, words := text.text.split())):
        return words
    return read_listing(text, ReadOptions()).entries
