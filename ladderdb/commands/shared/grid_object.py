"""The grid object: a whole grid as JSON, which a page keeps and sends back."""

from __future__ import annotations

import base64
from dataclasses import replace
from typing import Any

import ladderdb
from ladderdb.commands.shared.values import json_in
from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted
from ladderdb.files.reading import SentText

_TEXTS = ("title", "author", "copyright", "notes")
# The lists about cells: the types in an item, and an item as an error describes it.
_CELL_LISTS = {
    "circles": ((int, int), "[row, column]"),
    "voids": ((int, int), "[row, column]"),
    "bars": ((int, int, str), '[row, column, "across" or "down"]'),
    "rebus": ((int, int, str), "[row, column, letters]"),
}
_KEYS = ("rows", *_TEXTS, "clues", *_CELL_LISTS, "original", "renumbered")
# An .ipuz file is a JSON object too.
_IPUZ_KEYS = ("version", "kind", "dimensions", "puzzle")


def grid_object(grid: ladderdb.Grid) -> dict[str, object]:
    """A grid as its object."""
    return {
        "rows": grid.rows,
        **{name: getattr(grid, name) for name in _TEXTS},
        "clues": dict(grid.clues),
        "circles": sorted(grid.circles),
        "bars": sorted(grid.bars),
        "rebus": [(*cell, letters) for cell, letters in sorted(grid.rebus.items())],
        "voids": sorted(grid.voids),
        "original": base64.b64encode(grid.original).decode() if grid.original else None,
    }


def sent_grid(data: bytes) -> ladderdb.Grid:
    """The grid in a grid object, in a file's bytes or in some rows."""
    sent = json_in(data)
    if not isinstance(sent, dict) or any(key in sent for key in _IPUZ_KEYS):
        return ladderdb.Grid.read(SentText(data))
    try:
        return _from_object({key: value for key, value in sent.items() if value is not None})
    except InputError as error:
        error.parameter = "grid"
        raise


def _from_object(sent: dict[str, Any]) -> ladderdb.Grid:
    for key in sent:
        if key not in _KEYS:
            hint = f"Its keys are {', '.join(_KEYS)}."
            raise InputError(f"A grid object has no use for {quoted(key)}.", hint=hint)
    rows, clues = sent.get("rows"), sent.get("clues", {})
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise _wrong("rows", 'a list of texts, such as ["ab.", "..#"]')
    if not isinstance(clues, dict) or not all(isinstance(clue, str) for clue in clues.values()):
        raise _wrong("clues", 'texts by slot, such as {"1A": "A pet"}')
    renumbered = sent.get("renumbered", [])
    if not isinstance(renumbered, list) or not all(isinstance(name, str) for name in renumbered):
        raise _wrong("renumbered", 'a list of slots, such as ["1A"]')
    for name in _TEXTS:
        if not isinstance(sent.get(name, ""), str):
            raise _wrong(name, "text")
    grid = ladderdb.Grid(
        rows,
        **{name: sent.get(name, "") for name in _TEXTS},
        clues={slot: clue for slot, clue in clues.items() if clue.strip()},
        circles=frozenset(_items(sent, "circles")),
        bars=frozenset(_bars(sent)),
        rebus={(row, column): letters for row, column, letters in _items(sent, "rebus")},
        voids=frozenset(_items(sent, "voids")),
        renumbered=frozenset(renumbered),
    )
    return replace(grid, original=_original(sent["original"])) if sent.get("original") else grid


def _items(sent: dict[str, Any], name: str) -> list[Any]:
    """The items of one of the lists about cells, as tuples."""
    items, (types, described) = sent.get(name, []), _CELL_LISTS[name]

    def is_item(item: object) -> bool:
        return isinstance(item, list) and tuple(map(type, item)) == types

    if not isinstance(items, list) or not all(map(is_item, items)):
        raise _wrong(name, f"a list of {described}")
    return [tuple(item) for item in items]


def _bars(sent: dict[str, Any]) -> list[Any]:
    bars = _items(sent, "bars")
    for _, _, direction in bars:
        if direction not in ("across", "down"):
            raise _wrong("bars", f'"across" or "down", not {quoted(direction)}')
    return bars


def _original(encoded: Any) -> bytes | None:
    """The file that the grid came from. It is read again, since writing will start from it."""
    try:
        return ladderdb.Grid.read(SentText(base64.b64decode(encoded, validate=True))).original
    except (InputError, TypeError, ValueError) as error:
        raise _wrong("original", "a crossword file in base64, or null") from error


def _wrong(key: str, wanted: str) -> InputError:
    return InputError(f"In a grid object, {key} must be {wanted}.", code="wrong_type")
