"""A view's JSON and table, with the options that its messages name spelled in a front end's way."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence

from ladderdb.commands.shared.view import Table, fields_of
from ladderdb.core.listing import Listing
from ladderdb.core.messages import Message, Say


def spelled_table(table: Table, say: Say) -> Table:
    """A table with the options that its messages name spelled in a front end's way."""

    def respelled(row: Sequence[object]) -> list[object]:
        return [say(cell) if isinstance(cell, Message) else cell for cell in row]

    # Few rows have a message, and copying every one would slow a large batch.
    rows = (respelled(row) if Message in map(type, row) else row for row in table.rows)
    return Table(table.columns, rows)


def json_encoder(say: Say) -> Callable[[object], str]:
    """A function from a value, dataclasses included, to one line of JSON."""
    import json

    def respelled(value: object) -> object:
        if isinstance(value, tuple | list) and any(isinstance(item, Message) for item in value):
            return list(map(respelled, value))
        return say(value) if isinstance(value, Message) else value

    def fallback(value: object) -> object:
        if not dataclasses.is_dataclass(value):
            return str(value)
        return {name: respelled(field) for name, field in fields_of(value).items()}

    encode = json.JSONEncoder(ensure_ascii=False, default=fallback).encode

    def encode_record(value: object) -> str:
        if isinstance(value, dict) and Message in map(type, value.values()):
            value = {name: respelled(field) for name, field in value.items()}
        return encode(respelled(value))

    return encode_record


def error_json(code: str, message: str, **details: object) -> str:
    """An error as one line of JSON, in the shape that every front end gives."""
    import json

    return json.dumps({"error": {"code": code, "message": message, **details}})


def json_pieces(value: object, encode: Callable[[object], str]) -> Iterator[str]:
    """JSON in which a list or an iterator, at the top or in an object, has an item a line."""
    if isinstance(value, list | Iterator | Listing):
        yield "["
        empty = True
        for item in value:
            yield f"{'' if empty else ','}\n  {encode(item)}"
            empty = False
        yield "]" if empty else "\n]"
    elif isinstance(value, dict):
        yield "{"
        for at, (key, item) in enumerate(value.items()):
            yield f"{', ' if at else ''}{encode(key)}: "
            yield from json_pieces(item, encode)
        yield "}"
    else:
        yield encode(value)
