"""The grid in an .ipuz file."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ladderdb.core.messages import counted, printable
from ladderdb.grids.cells import Slot
from ladderdb.grids.formats.contents import (
    CREDITS,
    PROGRESS,
    SPARE_CLUES,
    Contents,
    Extras,
    Reading,
    rows_and_rebus,
)
from ladderdb.grids.formats.ipuz.clues import Clue, clues_of, pointer_to
from ladderdb.grids.formats.ipuz.document import (
    Document,
    as_dict,
    as_list,
    as_text,
    bar_at,
    kind_name,
)
from ladderdb.grids.formats.ipuz.markup import is_formatted, plain

# The fields that a `Grid` stands for, or that only say how the file is written.
_STRUCTURE = {
    *CREDITS,
    *("version", "kind", "origin", "dimensions", "puzzle", "solution", "clues"),
    *("block", "empty", "styles", "showenumerations", "volatile"),
}
_FIELD_NAMES = {"saved": PROGRESS, "uniqueid": "the unique id"}
_CLUE_FIELD_NAMES = {
    "continued": "the links between clues",
    "numbers": "the links between clues",
    "answer": "the clues' spelled-out answers",
    "enumeration": "the clues' enumerations",
    "explanation": "the clues' explanations",
    "hints": "the clues' hints",
    "image": "the clues' images",
    "label": "the clues' labels",
    "references": "the clues' references",
}


def read(document: Document) -> Reading:
    """What a file holds."""
    rows, rebus = rows_and_rebus(document.texts())
    cells = document.labels
    bars = (bar_at(cell, side) for cell in cells for side in document.sides(cell))
    grid = Contents(
        rows,
        **{name: plain(document.fields.get(name)) for name in CREDITS},  # type: ignore[arg-type]
        circles=frozenset(c for c in cells if document.style(c).get("shapebg") == "circle"),
        bars=frozenset(filter(None, bars)),
        rebus=rebus,
        voids=frozenset(filter(document.is_void, cells)),
    )
    clues = list(clues_of(document, grid.slots))
    extras: Extras = {}
    for name, value in _extras(document, grid.slots, clues):
        extras.setdefault(name, set()).add(json.dumps(value))
    return Reading(
        replace(grid, clues=_texts(clues)),
        list(_remarks(document, grid, clues)),
        extras,
        links=[clue.slots for clue in clues if len(clue.slots) > 1],
        is_diagramless="diagramless" in _kinds(document),
    )


def field_name(key: str) -> str:
    """How a note names one of the file's fields."""
    return _FIELD_NAMES.get(key) or f"the field {printable(key[:70])}"


def clue_field_name(key: str) -> str:
    """How a note names a field that some clues have."""
    return _CLUE_FIELD_NAMES.get(key) or f"the clues' field {printable(key[:70])}"


def _texts(clues: Sequence[Clue]) -> dict[str, str]:
    """The clues by slot. An entry that only continues another is given a clue that says so."""
    texts = {}
    for clue in clues:
        if clue.slots and (text := plain(clue.fields.get("clue"))):
            first, *rest = clue.slots
            texts[first.name] = text
            for slot in rest:
                texts.setdefault(slot.name, pointer_to(first))
    return texts


def _spare(clues: Sequence[Clue]) -> list[str]:
    return [text for clue in clues if not clue.slots and (text := plain(clue.fields.get("clue")))]


def _remarks(document: Document, grid: Contents, clues: Sequence[Clue]) -> Iterator[str]:
    height, width = grid.size
    stated = as_dict(document.fields.get("dimensions"))
    if [as_text(stated.get(key)) for key in ("width", "height")] != [str(width), str(height)]:
        yield f"The file's dimensions are not those of its cells, which are {width} by {height}."
    if spare := _spare(clues):
        yield f"The file has {counted(len(spare), 'clue')} for which its grid has no entry."
    lists = document.fields.get("clues") or {}
    if not isinstance(lists, dict) or not all(isinstance(one, list) for one in lists.values()):
        yield "Some of the file's clues are not in a list, so they were not read."


def _kinds(document: Document) -> list[str]:
    return [kind_name(as_text(kind)) for kind in as_list(document.fields["kind"])]


def _extras(
    document: Document, slots: Sequence[Slot], clues: Sequence[Clue]
) -> Iterator[tuple[str, object]]:
    """Each thing that only an .ipuz file can hold, with its value."""
    for key, value in document.fields.items():
        if key not in _STRUCTURE and value:
            yield field_name(key), value
    for kind in _kinds(document):
        if kind and kind != "crossword":
            yield f"the kind of crossword, {printable(kind[:70])}", kind
    if any(document.label(slot.cells[0]) not in ("", str(slot.number)) for slot in slots):
        yield "the file's own numbering", True
    yield from _cell_extras(document)
    yield from _clue_extras(clues)
    texts = [*map(document.fields.get, CREDITS), *(clue.fields.get("clue") for clue in clues)]
    for text in filter(is_formatted, texts):
        yield "italics and other formatting", text


def _cell_extras(document: Document) -> Iterator[tuple[str, object]]:
    for cell in document.labels:
        for key, value in document.style(cell).items():
            if key != "barred" and (key, value) != ("shapebg", "circle"):
                yield "the cells' colours and other styles", (cell, key, value)
        if document.given(cell):
            yield "which letters are given", cell
        if len(document.answers(cell)) > 1:
            yield "the cells' other answers", document.answers(cell)


def _clue_extras(clues: Sequence[Clue]) -> Iterator[tuple[str, object]]:
    for text in _spare(clues):
        yield SPARE_CLUES, text
    for clue in clues:
        if len(clue.slots) > 1:
            yield clue_field_name("continued"), clue.slots
        if ":" in clue.heading:
            yield "the headings of the clues", clue.heading
        for key, value in clue.fields.items():
            if key not in ("number", "clue", "cells") and value:
                yield clue_field_name(key), value
