"""A result in the shapes that every front end offers."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ladderdb.core.listing import Listing
from ladderdb.core.messages import Message, Spell, spelled


class Table(NamedTuple):
    """Named columns and their rows."""

    columns: Sequence[str]
    rows: Iterable[Sequence[object]]


class View(NamedTuple):
    """Only one shape is read, so each may be a generator over the same stream.

    `listing` says afterwards whether the result was cut short. `notes` go beside the result.
    """

    json: Any
    table: Table
    plain: Iterable[str]
    answered: bool = True
    listing: Listing[Any] | None = None
    notes: Sequence[str] = ()


def json_view(**fields: object) -> View:
    """The view of a result that has no table or lines."""
    return View(fields, Table((), ()), ())


def list_view(listing: Listing[Any], columns: Sequence[str], notes: Sequence[str] = ()) -> View:
    """The view of some fields of a list of results, whose plain form is the first."""
    json = ({name: getattr(result, name) for name in columns} for result in listing)
    plain = (str(cell) for [cell] in table_of(listing, columns[0]).rows)
    return View(json, table_of(listing, *columns), plain, not listing.empty, listing, notes)


def fields_of(result: Any) -> dict[str, Any]:
    """A dataclass as a dictionary, one level deep."""
    return {field.name: getattr(result, field.name) for field in dataclasses.fields(result)}


def table_of(results: Iterable[object], *columns: str) -> Table:
    """The named fields of some results. A tuple of words becomes one cell, with spaces between."""

    def cell(value: object) -> object:
        return " ".join(value) if isinstance(value, tuple) else value

    return Table(columns, ([cell(getattr(row, name)) for name in columns] for row in results))


def spelled_table(table: Table, spell: Spell) -> Table:
    """A table with the options that its messages name spelled in a front end's way."""
    rows = (
        [spelled(cell, spell) if isinstance(cell, Message) else cell for cell in row]
        for row in table.rows
    )
    return Table(table.columns, rows)


def json_encoder(spell: Spell) -> Callable[[object], str]:
    """A function from a value, dataclasses included, to one line of JSON."""
    import json

    def respelled(value: object) -> object:
        if isinstance(value, tuple) and any(isinstance(item, Message) for item in value):
            return list(map(respelled, value))
        return spelled(value, spell) if isinstance(value, Message) else value

    def fallback(value: object) -> object:
        if not dataclasses.is_dataclass(value):
            return str(value)
        return {name: respelled(field) for name, field in fields_of(value).items()}

    encode = json.JSONEncoder(ensure_ascii=False, default=fallback).encode

    def encode_record(value: object) -> str:
        if isinstance(value, dict) and Message in map(type, value.values()):
            value = {name: respelled(field) for name, field in value.items()}
        return encode(value)

    return encode_record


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
