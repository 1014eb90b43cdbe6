"""A database as tables: its statistics, its schema and the rows of a query."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

import ladderdb
from ladderdb.core import limits
from ladderdb.core.budget import Budget
from ladderdb.core.errors import InputError
from ladderdb.core.filters import WordFilter, restricts
from ladderdb.core.listing import Listing
from ladderdb.core.messages import Message, Option, printable
from ladderdb.views.view import Table, View, fields_of, table_of


def stats_view(
    database: ladderdb.Database,
    *,
    length: int | None,
    distances: bool,
    words: WordFilter,
    budget: Budget,
) -> View:
    """The figures for each length or for one; and its distances, which then take the table."""
    if (distances and length is None) or (restricts(words) and not distances):
        cause = "{} needs {}, and the word filter is only for distances."
        options = Option("distances", True), Option("length")
        raise InputError(Message(cause, *options), code="conflict", parameter="distances")
    limits.check_range("length", 1 if length is None else length, 1, limits.WORD_LETTERS)
    stats = database.stats()
    lengths = [row for row in stats.lengths if length in (None, row.length)]
    json = fields_of(stats) | {"lengths": lengths}
    table = table_of(lengths, *(field.name for field in fields(ladderdb.LengthStats)))
    if distances and length:
        found = database.distances(length, words=words, budget=budget)
        json |= {"distances": list(found.counts), "mean": found.mean, "diameter": found.diameter}
        table = table_of(found.counts, "steps", "pairs")
    rows = list(table.rows)
    return View(
        json, table._replace(rows=rows), ("\t".join(map(str, row)) for row in rows), bool(rows)
    )


def schema_view(path: Path, items: list[ladderdb.SchemaItem]) -> View:
    """The tables, views and indexes."""
    plain = (printable(item.name) for item in items if item.type in ("table", "view"))
    return View({"path": path, "items": items}, table_of(items, "name", "type", "sql"), plain)


def rows_view(found: Listing[tuple[object, ...]]) -> View:
    """The `Rows` of a query."""
    columns = found.result.columns if found.result else ()
    rows = (list(map(_portable, row)) for row in found)
    keys = _distinct(columns)
    json = (dict(zip(keys, row, strict=True)) for row in rows)
    plain = ("\t".join("" if v is None else printable(str(v)) for v in row) for row in rows)
    return View(json, Table(columns, rows), plain, not found.empty, found)


def _portable(value: object) -> object:
    """Blobs and infinities as text, since JSON and CSV have neither."""
    if isinstance(value, bytes):
        return value.hex()
    return str(value) if isinstance(value, float) and math.isinf(value) else value


def _distinct(columns: Sequence[str]) -> list[str]:
    """The columns as JSON keys: a second `word` becomes `word_2`."""
    keys: dict[str, None] = {}
    for column in columns:
        key, number = column, 1
        while key in keys or (number > 1 and key in columns):
            number += 1
            key = f"{column}_{number}"
        keys[key] = None
    return list(keys)
