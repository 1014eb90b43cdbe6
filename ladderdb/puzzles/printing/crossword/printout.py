"""What a crossword's page shows, beside its cells.

It is read from the grid as an .ipuz file. That format holds all that any other does, and writing
it keeps the original's enumerations, links and numbering only where they are still true.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ladderdb.grids.cells import Cell, Slot
from ladderdb.grids.formats.any_format import reading_of
from ladderdb.grids.formats.ipuz.clues import Clue, clues_of, direction_of, with_enumeration
from ladderdb.grids.formats.ipuz.document import Document, as_text
from ladderdb.grids.formats.ipuz.markup import is_formatted, plain
from ladderdb.grids.grid import Grid


class Line(NamedTuple):
    """A clue, with any heading that must stay above it."""

    heading: str
    number: str
    text: str


class Printout(NamedTuple):
    """`given` are the letters that a solver starts with, and `dropped` what the page leaves out.

    If it `is_diagramless`, the solver must place the blocks and the numbers.
    """

    numbers: Mapping[Cell, str]
    given: Mapping[Cell, str]
    lines: Sequence[Line]
    notes: Sequence[str]
    dropped: list[str]
    is_diagramless: bool


def printout_of(grid: Grid) -> Printout:
    """The numbers, given letters, clues and notes of a grid."""
    document = Document.parse(grid.to_bytes("ipuz").decode())
    clues = list(clues_of(document, grid.slots))
    numbers = {cell: document.label(cell) for cell in document.labels if document.label(cell)}
    if any(slot.cells[0] not in numbers for clue in clues for slot in clue.slots) or not numbers:
        numbers = {slot.cells[0]: str(slot.number) for slot in grid.slots}
    notes = f"{plain(document.fields.get('intro'))}\n{grid.notes}".splitlines()
    return Printout(
        numbers=numbers,
        given={cell: document.given(cell) for cell in document.labels if document.given(cell)},
        lines=_under_headings([*_entry_lines(grid.slots, clues, numbers), *_spare_lines(clues)]),
        notes=list(dict.fromkeys(on_one_line(note) for note in notes if note.strip())),
        dropped=list(_dropped(document, clues)),
        is_diagramless=reading_of(grid.original).is_diagramless,
    )


def on_one_line(text: str) -> str:
    """Text with single spaces in place of its tabs and line breaks."""
    return " ".join(text.split())


def _entry_lines(
    slots: Sequence[Slot], clues: Sequence[Clue], numbers: Mapping[Cell, str]
) -> Iterator[Line]:
    """A line for each numbered entry, which is empty if the entry has no clue."""
    own = {clue.slots[0]: clue for clue in clues if clue.slots and _text(clue)}
    heads = {part: clue.slots[0] for clue in own.values() for part in clue.slots[1:]}
    for slot in slots:
        heading, number = slot.direction.title(), numbers.get(slot.cells[0])
        if slot in own:
            linked = ", ".join(numbers[part.cells[0]] for part in own[slot].slots)
            yield Line(heading, linked, _text(own[slot]))
        elif number and slot in heads:
            head = heads[slot]
            yield Line(heading, number, f"See {numbers[head.cells[0]]}-{head.direction.title()}")
        elif number:
            yield Line(heading, number, "")


def _spare_lines(clues: Sequence[Clue]) -> Iterator[Line]:
    """The clues that belong to no entry, as in a jigsaw, where the solver must place them."""
    for clue in clues:
        if not clue.slots and _text(clue):
            number = as_text(clue.fields.get("label")) or as_text(clue.fields.get("number"))
            yield Line(direction_of(clue.heading).title(), number, _text(clue))


def _text(clue: Clue) -> str:
    return with_enumeration(on_one_line(plain(clue.fields.get("clue"))), clue)


def _under_headings(lines: Sequence[Line]) -> list[Line]:
    """The lines of each heading together. Only the first of them keeps the heading."""
    headings = list(dict.fromkeys(line.heading for line in lines))
    in_order = sorted(lines, key=lambda line: headings.index(line.heading))
    listed = []
    for _, (first, *rest) in groupby(in_order, key=lambda line: line.heading):
        listed += [first, *(line._replace(heading="") for line in rest)]
    return listed


def _dropped(document: Document, clues: Sequence[Clue]) -> Iterator[str]:
    """What a solver would have seen in the file, and does not see on the page."""
    styles = (style for cell in document.labels for style in document.style(cell).items())
    if any(key != "barred" and (key, value) != ("shapebg", "circle") for key, value in styles):
        yield "the cells' colours and other styles"
    if any(clue.fields.get("image") for clue in clues):
        yield "the clues' images"
    if any(is_formatted(clue.fields.get("clue")) for clue in clues):
        yield "the clues' italics and other formatting"
