"""A result in the shapes that the front ends offer."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from ladderdb.core.listing import Listing


class Table(NamedTuple):
    """Named columns and their rows."""

    columns: Sequence[str]
    rows: Iterable[Sequence[object]]


NO_TABLE = Table((), ())


@dataclass(kw_only=True, eq=False, repr=False)
class View:
    """What a command gives. Only one shape is read, so each may be a generator over one stream.

    `answered`, `notes` and the `listing` are read after the result has been written, so a command
    that streams may set them as it goes.
    """

    json: Any = None
    table: Table = NO_TABLE
    # Whether CSV tells empty text from None, by writing it as "".
    quotes_empty_text: bool = False
    # Whether a cell may be a `Message`. A long table is written sooner if none need be looked for.
    table_has_messages: bool = True
    plain: Iterable[str] = ()
    text: Iterable[str] = ()
    answered: bool = True
    notes: list[str] = field(default_factory=list)
    # Whether the notes are ready, and go before a result that is piped, so that `head` shows them.
    notes_lead: bool = False
    # Says whether the result was cut short.
    listing: Listing[Any] | None = None
    # For a command that can write its result to a file, and whose format goes by the file's name.
    file: Path | None = None
    format: str | None = None
    # For a command that writes formats of its own.
    write: Callable[[TextIO], None] | None = None
    # For a command that answers its input as it arrives: whether the next row must wait for more.
    is_caught_up: Callable[[], bool] | None = None


def list_view(listing: Listing[Any], columns: Sequence[str], text: Iterable[str]) -> View:
    """The view of some fields of a list of results, whose plain form is the first."""
    return View(
        json=records_of(listing, columns),
        table=table_of(listing, *columns),
        plain=(str(cell) for [cell] in table_of(listing, columns[0]).rows),
        text=text,
        answered=not listing.empty,
        listing=listing,
    )


def fields_of(result: Any) -> dict[str, Any]:
    """A dataclass as a dictionary, one level deep."""
    return {field.name: getattr(result, field.name) for field in dataclasses.fields(result)}


def records_of(results: Iterable[object], columns: Sequence[str]) -> Iterator[dict[str, Any]]:
    """The named fields of some results, for JSON."""
    return ({name: getattr(result, name) for name in columns} for result in results)


def table_of(results: Iterable[object], *columns: str) -> Table:
    """The named fields of some results. A tuple of words becomes one cell, with spaces between."""

    def cell(value: object) -> object:
        return " ".join(value) if isinstance(value, tuple) else value

    return Table(columns, ([cell(getattr(row, name)) for name in columns] for row in results))


def distinct_names(columns: Sequence[str]) -> list[str]:
    """Columns as JSON keys.

    >>> distinct_names(["word", "word", "word_2"])
    ['word', 'word_3', 'word_2']
    """
    keys: dict[str, None] = {}
    for column in columns:
        key, number = column, 1
        while key in keys or (number > 1 and key in columns):
            number += 1
            key = f"{column}_{number}"
        keys[key] = None
    return list(keys)
