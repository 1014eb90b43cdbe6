"""What programs print, as the lines of a CSV table: JSON objects, and lists such as ['a', 'b']."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from ladderdb.core.errors import InputError
from ladderdb.formats.lines import Lines
from ladderdb.formats.tables.cells import Cells

# One with no other inside it.
PRINTED_LIST = re.compile(r"[\[({]([^\[\](){}:]*+)[\])}]")
# A list, or what a program prints where it has none.
_LIST_OR_NONE = re.compile(PRINTED_LIST.pattern + r"|(?i:none|null|no [a-z]++[a-z .]*+)")
_BETWEEN_LISTS = re.compile(r"[\[\](){},;\s]*")
_OPENS_AS_PRINTED = re.compile(rf"\s*+(?:[\[({{]|{_LIST_OR_NONE.pattern})")
OPENS_WITH_OBJECT = re.compile(r'\s*+\[?\s*\{\s*"[^"]*"\s*:')
_NEXT_OBJECT = re.compile(r"[^\[\],\s]")

# What was printed, and where it starts in the text.
_Placed = tuple[int, Any]


def list_items(inside: str) -> list[str]:
    """The items between the brackets of a printed list, without their quotes.

    >>> list_items("'cold', 'warm',"), list_items("'cold' 'warm'")
    (['cold', 'warm'], ['cold', 'warm'])
    """
    pieces = re.split("[,\n]", inside) if "," in inside else inside.split()
    items = [piece.strip().strip("\"'‘’“”") for piece in pieces]
    return [item for item in items if item]


def printed_table(text: str, name: str, is_header: Callable[[Cells], object]) -> Lines | None:
    """A line for each object or list, if a text holds nothing else. The keys are the header."""
    if not _OPENS_AS_PRINTED.match(text):
        return None
    if OPENS_WITH_OBJECT.match(text):
        objects = list(json_values(text, name, starts=_NEXT_OBJECT, decoder=json.JSONDecoder()))
        if not all(isinstance(found, dict) for _, found in objects):
            raise InputError(f"{name} has other JSON among its objects.")
        rows = _object_rows(objects, is_header)
    else:
        rows = _list_rows(text)
    table, line, counted_to = Lines([], []), 1, 0
    for start, cells in rows:
        line, counted_to = line + text.count("\n", counted_to, start), start
        table.numbers.append(line)
        table.texts.append(",".join(map(_as_cell, cells)) or '""')
    return table if rows else None


def _list_rows(text: str) -> list[_Placed]:
    """The items of each list. Lists may be nested, share a line or run over several."""
    found = list(_LIST_OR_NONE.finditer(text))
    only_lists = _BETWEEN_LISTS.fullmatch(_LIST_OR_NONE.sub("", text))
    if not only_lists or all(one[1] is None for one in found):
        return []
    return [(one.start(), [one[0]] if one[1] is None else list_items(one[1])) for one in found]


def json_values(
    text: str, name: str, *, starts: re.Pattern[str], decoder: json.JSONDecoder
) -> Iterator[_Placed]:
    """Each JSON value of a text, from wherever the pattern next matches."""
    at = 0
    try:
        while opening := starts.search(text, at):
            value, at = decoder.raw_decode(text, opening.start())
            yield opening.start(), value
    except json.JSONDecodeError as error:
        where = f"line {error.lineno:,}, column {error.colno:,}"
        raise InputError(f"{name} is not valid JSON at {where}: {error.msg}.") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is JSON that is too large or is nested too deeply.") from error


def _object_rows(objects: list[_Placed], is_header: Callable[[Cells], object]) -> list[_Placed]:
    keys = list({key: None for _, found in objects for key in found})
    if len(objects) > 1 or is_header(keys):
        return [(objects[0][0], keys), *((start, map(found.get, keys)) for start, found in objects)]
    [(start, lone)] = objects
    for value in lone.values():  # {"result": [{...}, {...}]}
        if isinstance(value, list) and value and all(isinstance(one, dict) for one in value):
            return _object_rows([(start, one) for one in value], is_header)
    return [(start, member) for member in lone.items()]  # {"cat": "A pet", "cow": "It moos"}


def _as_cell(value: object) -> str:
    """A value in CSV's quotes, so that it is never taken for a comment or a list's number."""
    return '"{}"'.format(as_text(value).replace('"', '""'))


def as_text(value: object) -> str:
    """A JSON value as the text of a cell."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, list) and all(isinstance(one, str) for one in value):
        return as_text(" ".join(value))
    return "" if value is None else as_text(json.dumps(value, ensure_ascii=False))
