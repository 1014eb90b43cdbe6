"""What the kinds that are crosswords share. `shared.html` draws them."""

from collections.abc import Sequence

from ladderdb.grids.cells import slots_of
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Answer


def numbered_entries(brief: Brief, rows: Sequence[str]) -> list[Answer]:
    """The across entries of a solved grid and then the down ones, each with its first cell."""
    slots = slots_of(rows)
    words = [slot.read(rows) for slot in slots]
    return [
        {
            "number": slot.number,
            "direction": slot.direction,
            "row": slot.cells[0][0],
            "column": slot.cells[0][1],
            **brief.answer(words[at], occurrence=words[:at].count(words[at])),
        }
        for at, slot in enumerate(slots)
    ]
