"""Results as text, plain lines, JSON or CSV, written as they are made."""

import dataclasses
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, Generic, Literal, NamedTuple, TypeVar

import typer

from ladderdb.cli.terminal import note, paint, printable, width
from ladderdb.core.errors import counted

Format = Literal["text", "plain", "json", "csv"]
T = TypeVar("T")

_MEASURED_ROWS = 200
_WIDEST_COLUMN = 60


class Table(NamedTuple):
    """Named columns and their rows."""

    columns: Sequence[str]
    rows: Iterable[Sequence[object]]


class Limited(Generic[T]):
    """The first `limit` items, or all for 0. Once read, it has a note if there were more."""

    def __init__(self, items: Iterable[T], limit: int, noun: str) -> None:
        self._items, self._limit, self._noun = items, limit, noun
        self.note = ""

    def __iter__(self) -> Iterator[T]:
        for at, item in enumerate(self._items):
            if at == self._limit > 0:
                self.note = f"Stopped after {counted(at, self._noun)}; --limit 0 lists them all."
                return
            yield item


def emit(
    format: Format,
    *,
    text: Iterable[str],
    plain: Iterable[str],
    json: object,
    csv: Table,
    answered: bool = True,
    cut: Limited[Any] | None = None,
) -> None:
    """Write a result in one of its formats, and end with status 1 if it is no answer.

    Only the chosen format is read, so each may be a generator over the same stream.
    """
    if format == "csv":
        from ladderdb.files.csv_output import write_csv

        write_csv(sys.stdout, *csv)
    elif format == "json":
        sys.stdout.writelines(chain(_json_pieces(json), "\n"))
    else:
        sys.stdout.writelines(f"{line}\n" for line in (text if format == "text" else plain))
    if cut and cut.note:
        note(cut.note)
    if not answered:
        raise typer.Exit(1)


def fields_of(result: Any) -> dict[str, Any]:
    """A dataclass as a dictionary, one level deep."""
    return {field.name: getattr(result, field.name) for field in dataclasses.fields(result)}


def table_of(results: Iterable[object], *columns: str) -> Table:
    """The named fields of some results. A tuple of words becomes one cell, with spaces between."""

    def cell(value: object) -> object:
        return " ".join(value) if isinstance(value, tuple) else value

    return Table(columns, ([cell(getattr(row, name)) for name in columns] for row in results))


def json_encoder() -> Callable[[object], str]:
    """A function from a value, dataclasses included, to one line of JSON."""
    import json

    def fallback(value: object) -> object:
        return fields_of(value) if dataclasses.is_dataclass(value) else str(value)

    return json.JSONEncoder(ensure_ascii=False, default=fallback).encode


def _json_pieces(value: object) -> Iterator[str]:
    """JSON in which a list or an iterator, at the top or in an object, has an item a line."""
    encode = json_encoder()
    if isinstance(value, list | Iterator | Limited):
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
            yield from _json_pieces(item)
        yield "}"
    else:
        yield encode(value)


def peek(items: Iterable[T]) -> tuple[bool, Iterator[T]]:
    """Whether there are any items, and the items."""
    remaining = iter(items)
    first = list(islice(remaining, 1))
    return bool(first), chain(first, remaining)


def aligned(table: Table, number_format: str = ",") -> Iterator[str]:
    """A table for people, numbers to the right. The first rows set the widths, so it can stream."""

    def shown(value: object) -> str:
        if isinstance(value, int):
            return format(value, number_format)
        return "NULL" if value is None else printable(str(value))

    rows = iter(table.rows)
    head = list(islice(rows, _MEASURED_ROWS))
    columns = list(zip(table.columns, *head, strict=True))
    widths = [min(_WIDEST_COLUMN, max(width(shown(cell)) for cell in cells)) for cells in columns]
    numeric = [any(isinstance(cell, int | float) for cell in cells) for cells in columns]

    def line(row: Sequence[object]) -> str:
        cells = []
        for text, room, right in zip(map(shown, row), widths, numeric, strict=True):
            gap = " " * (room - width(text))
            cells.append(gap + text if right else text + gap)
        return "  ".join(cells).rstrip()

    yield paint(line(table.columns), "strong")
    yield from map(line, chain(head, rows))


def bar(value: int, largest: int, room: int) -> str:
    """A bar of up to `room` columns. Anything above zero shows."""
    full, eighths = divmod(-(-value * room * 8 // (largest or 1)), 8)
    return "█" * full + " ▏▎▍▌▋▊▉"[eighths].strip()


def wrapped(words: Iterable[str], indent: str = "") -> Iterator[str]:
    """Words flowing over lines that fit the terminal."""
    import shutil
    import textwrap

    room = min(100, shutil.get_terminal_size().columns - 1)
    yield from textwrap.wrap(
        " ".join(words),
        room,
        initial_indent=indent,
        subsequent_indent=indent,
        break_long_words=False,
    )
