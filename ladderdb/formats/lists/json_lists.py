"""Reading a list from JSON: arrays, objects, records and JSON Lines."""

import json
import re
from dataclasses import replace
from typing import Any

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted
from ladderdb.formats.lines import check_entries, share
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.printed import json_values
from ladderdb.formats.tables.cells import CellTable, heading_key, which_column
from ladderdb.formats.tables.columns import list_from_table
from ladderdb.formats.tables.headings import WORD_HEADINGS
from ladderdb.formats.tables.numbers import is_number
from ladderdb.formats.tables.word_tables import take_list_header
from ladderdb.formats.word_list import WordList

# Comment lines and code fences are not JSON, but files have them, and no JSON line starts so.
_NOT_JSON = re.compile(r"^[ \t]*+(?://|#|```).*", re.MULTILINE)
# A JSON list opens like this, and a [title] does not.
OPENS_AS_JSON = re.compile(r"(?:\s*+(?://|#|```).*+)*+\s*+(?:\[\s*+[\"'\[{\]]|\{\s*+[\"'}/])")
_NOT_SPACE = re.compile(r"\S")
# `word` and `text` are the keys of one entry, and not of a list of them.
_LIST_KEYS = WORD_HEADINGS - {"word", "text"}


def read_json(text: str, name: str, options: ReadOptions) -> WordList:
    """The entries of a JSON document. An entry's line is its position in the document."""
    document = _parse(_NOT_JSON.sub("", text), name)
    document = _unwrapped(document, name, options)
    document = _ungrouped(document, name, options)
    table = _as_table(document, name)
    if table.header is None and table.width() > 1:
        take_list_header(table, options)
    check_entries(len(table.rows), name)
    column_is_a_name = options.column is not None and not str(options.column).isdigit()
    if table.header is None and column_is_a_name:
        options = replace(options, column=None)  # the name chose an array, not a column
    listed = list_from_table(table, name, options)
    listed.form = "json"
    has_columns = listed.values or options.column
    listed.description = f"JSON, {listed.description}" if has_columns else "JSON"
    return listed


def _parse(text: str, name: str) -> Any:
    """The one document in a text, or a list of them if it is JSON Lines."""
    # Parsing costs far more memory than the text, so a document of too many values stops here.
    check_entries(text.count(",") // 4, name)
    # Numbers stay as they are written, to be read like those of any other table.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str)
    documents = []
    for _, document in json_values(text, name, starts=_NOT_SPACE, decoder=decoder):
        documents.append(document)
        check_entries(len(documents), name)
    return documents[0] if len(documents) == 1 else documents


def _unwrapped(document: Any, name: str, options: ReadOptions) -> Any:
    """The list inside {"words": [...]}, or the lists inside {"3": [...], "4": [...]}."""
    if not isinstance(document, dict) or len(document) > limits.WORD_LETTERS:
        return document
    inner = {key: value for key, value in document.items() if isinstance(value, list | dict)}
    arrays = {key: value for key, value in inner.items() if isinstance(value, list)}
    if options.column in inner:
        return inner[options.column]
    keyed_by_length_or_letter = all(key.isdigit() or len(key) == 1 for key in arrays)
    if len(arrays) == len(document) and keyed_by_length_or_letter:
        return [item for array in arrays.values() for item in array]
    if len(inner) == 1:
        return next(iter(inner.values()))
    for key, value in inner.items():
        if heading_key(key) in _LIST_KEYS:
            return value
    # Arrays of single words are lists. Arrays of anything else are their keys' senses.
    items = [item for array in arrays.values() for item in array[:100]]
    if share(items, lambda item: isinstance(item, str) and " " not in item) > 0.5:
        raise which_column(f"{name} holds several lists: {quoted(', '.join(arrays))}.")
    return document


def _ungrouped(document: Any, name: str, options: ReadOptions) -> Any:
    """The lists inside [{"topic": "pets", "words": [...]}, ...], joined."""
    if not (isinstance(document, list) and document and isinstance(document[0], dict)):
        return document
    first = document[0]
    keys_of_words = (key for key in first if heading_key(key) in WORD_HEADINGS)
    key = options.column if options.column in first else next(keys_of_words, None)
    if isinstance(first.get(key), list):
        groups = [group for group in document if isinstance(group, dict)]
        return [item for group in groups for item in _as_list(group.get(key))]
    holds_lists = any(isinstance(value, list) for value in first.values())
    if holds_lists and key is None and options.column is None:
        raise which_column(f"{name} has the keys {quoted(', '.join(first))}.")
    return document


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _as_table(document: Any, name: str) -> CellTable:
    """The table of an array, or of {"cat": {"score": 50}}, {"cat": 50} or {"cat": "a pet"}."""
    if isinstance(document, list):
        if document and all(isinstance(item, dict) for item in document):
            return _table_of_records(document)
        return CellTable([[_cell(value) for value in _as_list(item)] for item in document])
    if not isinstance(document, dict):
        raise InputError(f"{name} is JSON, but neither an array nor an object.")
    if all(isinstance(value, dict) for value in document.values()):
        return _table_of_records([{**record, "word": word} for word, record in document.items()])
    rows = [[_cell(word), _cell(value)] for word, value in document.items()]
    has_numbers = any(is_number(value) for _, value in rows[:100])
    return CellTable(rows, header=["word", "" if has_numbers else "definition"])


def _table_of_records(records: list[dict[str, Any]]) -> CellTable:
    """A column for each key that the early records have."""
    keys_in_order = dict.fromkeys(key for record in records[:1_000] for key in record)
    keys = list(keys_in_order)[:100]
    rows = [[_cell(record.get(key)) for key in keys] for record in records]
    return CellTable(rows, header=[_cell(key) for key in keys])


def _cell(value: Any) -> str:
    """A string or number as text, or several as lines. null and true are not words."""
    text = "\n".join(part for part in _as_list(value) if isinstance(part, str))
    # JSON's escapes can spell a lone surrogate or a zero, which a database cannot hold as text.
    return text.encode(errors="replace").decode().replace("\0", "?").strip()
