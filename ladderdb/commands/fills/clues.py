"""The options with which a fill gets its clues, and what is said of those."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Annotated, get_args

import ladderdb
from ladderdb.commands.shared.common_options import file_of_clues
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.core.messages import Option, advice, first_few, joined, printable
from ladderdb.formats.clues import ClueFile

Clued = Annotated[
    bool,
    Parameter(
        "Use only entries that have a clue, and give them their clues.",
        label="Only entries with a clue",
    ),
]
OwnClues = Annotated[ClueFile | None, file_of_clues("Your own clues, each as answer,clue.")]


def spare_clues(db: ladderdb.Database, grid: ladderdb.Grid) -> set[str]:
    """The clues that ladderdb could have given a grid, which are therefore nobody's work."""
    return {
        clue
        for spelling in get_args(ladderdb.Spelling)
        for clues in db.stock_clues(grid, audience="any", spelling=spelling).values()
        for clue in clues
    }


def clue_notes(
    request: Request, fills: Sequence[ladderdb.Fill], *, clued: bool, own: ClueFile | None
) -> Iterator[str]:
    """The entries that are left to clue, and the user's clues that were not used."""
    if fills[0].status != "filled":
        return
    answers = dict.fromkeys(word for fill in fills for word in _unclued(fill))
    # A page has clues that it does not send, so only it can tell which are missing.
    if clued and answers and not request.is_route:
        yield joined(
            f"Still to clue: {printable(first_few(list(answers), 20))}.",
            advice("Give them with {}, each on a line as answer,clue.", Option("clues")),
        )
    yield from own.notes if own else ()
    yield from fills[0].notes


def _unclued(fill: ladderdb.Fill) -> Iterator[str]:
    complete = {entry.name for entry in fill.entries}
    for slot in fill.grid.slots:
        if slot.name in complete and slot.name not in fill.grid.clues:
            yield fill.grid.answer(slot)
