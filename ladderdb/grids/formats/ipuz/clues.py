"""Finding the entry that each clue of an .ipuz file belongs to."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ladderdb.grids.cells import Cell, Slot
from ladderdb.grids.formats.ipuz.document import Document, as_dict, as_list, as_text, part

_ENDS_WITH_ENUMERATION = re.compile(r"\([0-9][^()]*\)$")


class Clue(NamedTuple):
    """A clue as it is `written` under a `heading`, and its `fields` as an object would have them.

    `slots` is its entry and then any that it goes on in, or nothing if it belongs to no entry.
    """

    heading: str
    written: Any
    fields: dict[str, Any]
    slots: tuple[Slot, ...]


class SlotFinder:
    """Finds slots by the file's own numbers, which need not be the usual ones."""

    def __init__(self, document: Document, slots: Sequence[Slot]) -> None:
        self._slots = slots
        self._by_label: dict[tuple[str, str], Slot] = {}
        for slot in slots:  # old puzzles put numbers in a cell's corners, or go by a given letter
            marks = as_dict(document.style(slot.cells[0]).get("mark")).values()
            for label in filter(None, (*map(as_text, marks), document.given(slot.cells[0]))):
                self._by_label[label, slot.direction] = slot
        is_numbered = any(map(document.label, document.labels))
        for slot in slots:
            label = document.label(slot.cells[0]) if is_numbered else str(slot.number)
            if label:
                self._by_label[label, slot.direction] = slot

    def referred_to(self, reference: object, direction: str) -> Slot | None:
        """The slot for a number, which may have a direction. If not, this one is the likelier."""
        stated = direction_of(as_text(as_dict(reference).get("direction")))
        number = as_text(part(reference, "number"))
        ways = [stated] if stated else [direction, "across", "down"]
        return next(filter(None, (self._by_label.get((number, way)) for way in ways)), None)

    def slots_for(self, fields: dict[str, Any], direction: str, place: int) -> tuple[Slot, ...]:
        """A clue's entries, by its number, or else by its cells, or else by its place in a list."""
        numbers = _numbers(fields)
        first = self._by_label.get((numbers[0], direction)) if numbers else None
        first = first or self._starting(as_list(fields.get("cells")))
        if not numbers and not fields.get("cells"):
            in_order = [slot for slot in self._slots if slot.direction == direction]
            first = in_order[place] if place < len(in_order) else None
        if first is None:
            return ()
        continued = as_list(fields.get("continued")) or numbers[1:]
        rest = (self.referred_to(reference, direction) for reference in continued)
        return tuple(dict.fromkeys([first, *filter(None, rest)]))

    def _starting(self, places: list[Any]) -> Slot | None:
        """The slot with which some places begin. Programs count from 1 or from 0."""
        for origin in (1, 0) if places else ():
            for slot in self._slots:
                if places[: len(slot.cells)] == places_of(slot.cells, origin):
                    return slot
        return None


def clues_of(document: Document, slots: Sequence[Slot]) -> Iterator[Clue]:
    """Each clue in the file. Of two for the same entry, the second belongs to none."""
    finder, taken = SlotFinder(document, slots), set()
    for heading, listed in as_dict(document.fields.get("clues")).items():
        for place, written in enumerate(listed if isinstance(listed, list) else []):
            fields = _fields(written)
            found = finder.slots_for(fields, direction_of(heading), place)
            yield Clue(heading, written, fields, () if found[:1] in taken else found)
            taken.add(found[:1])


def with_enumeration(text: str, clue: Clue) -> str:
    """A clue's text, and then its enumeration, which some files have in the text already."""
    enumeration = re.sub("[ ,]+", ",", as_text(clue.fields.get("enumeration")).strip("()"))
    if text and enumeration and not _ENDS_WITH_ENUMERATION.search(text):
        return f"{text} ({enumeration})"
    return text


def direction_of(heading: str) -> str:
    """The direction of a list of clues, such as "across" for "Across:Orizzontali"."""
    return heading.partition(":")[0].strip().lower()


def pointer_to(slot: Slot) -> str:
    """The clue of an entry that only continues this one."""
    return f"See {slot.number}-{slot.direction.title()}"


def places_of(cells: Sequence[Cell], origin: int = 1) -> list[list[int]]:
    """Cells as a clue lists them, with the column first."""
    return [[column + origin, row + origin] for row, column in cells]


def _fields(written: object) -> dict[str, Any]:
    if isinstance(written, dict):
        return written
    if isinstance(written, list) and len(written) > 1:
        return {"number": written[0], "clue": written[1]}
    return {"clue": next(iter(as_list(written)), "")}


def _numbers(fields: dict[str, Any]) -> list[str]:
    """A clue's numbers. "1/5" and "1, 5" are two entries, but "2-3" gives the ends of one."""
    written = as_list(fields.get("numbers")) or as_list(fields.get("number"))
    numbers = re.split(r"[/,&]", "/".join(map(as_text, written)))
    return [number.partition("-")[0].strip() for number in numbers if number.strip()]
