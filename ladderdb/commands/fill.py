"""`fill`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

import ladderdb
from ladderdb.commands.fills.clues import Clued, OwnClues, clue_notes
from ladderdb.commands.fills.files import GridFiles, Target
from ladderdb.commands.fills.view import fills_view
from ladderdb.commands.shared.common_options import Limit, Seed, file_of_words
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.grids import Force, GivenGrid, Inflections
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request, seed_or_fresh
from ladderdb.commands.shared.view import Table, View, list_view, table_of
from ladderdb.commands.shared.word_filter import Filter
from ladderdb.commands.text.layout import aligned
from ladderdb.core import limits, spelling
from ladderdb.core.errors import InputError
from ladderdb.core.listing import Listing
from ladderdb.core.messages import Message, Option, counted, with_advice

_PREFER = file_of_words("prefer", "Theme words to work in.", label="Words to work in", phrases=True)


@command(
    "fill",
    default_list="english",
    timeout=limits.FILL_SECONDS,
    route_timeout=limits.FILL_SECONDS,
    time_out_fails="route",
    shows_best_on_ctrl_c=True,
)
def fill(
    request: Request,
    *,
    grid: GivenGrid,
    words: Filter,
    slot: Annotated[str | None, Parameter("Only list this slot's words.", metavar="17A")] = None,
    region: Annotated[
        str | None,
        Parameter("Fill only nw, ne, sw, se, or rows and columns: 1,1-5,4. Join several with +."),
    ] = None,
    prefer: Annotated[list[str] | None, _PREFER] = None,
    inflections: Inflections = False,
    clued: Clued = False,
    clues: OwnClues = None,
    count: Annotated[int, Parameter("How many different fills.")] = 1,
    seed: Seed = None,
    target: Target = None,
    force: Force = False,
    limit: Limit = limits.LISTING,
) -> View:
    """Fill a crossword grid: # is a block, . an empty cell, and letters stay.

    Example: ladderdb fill 'cat../...../...../...../.....'
    """
    if slot and (region or target or count != 1 or seed is not None):
        cause = "{} only lists words and fills nothing, so leave out the options for a fill."
        raise InputError(Message(cause, Option("slot")), code="conflict", parameter="slot")
    limits.check_range("count", count, 1, limits.FILLS)
    files = GridFiles(target, count, grid) if target else None
    if files and not force:
        files.check_replaceable(request.db, partial(_is_another_try, request.db, grid), clues)
    db, prefer, own_clues = request.db, prefer or [], clues.clues if clues else None
    if slot is not None:
        found: Listing[ladderdb.SlotWord] = Listing(
            lambda: db.slot_words(
                grid,
                slot,
                words=words,
                prefer=prefer,
                inflections=inflections,
                clued=clued,
                clues=own_clues,
                budget=request.budget,
            ),
            limit,
            "word",
        )
        view = list_view(found, ("word", "score", "room"), _slot_text(found))
        view.notes = list(grid.remarks)
        return view

    fills = db.fills(
        grid,
        count=count,
        words=words,
        prefer=prefer,
        region=region,
        inflections=inflections,
        clued=clued,
        clues=own_clues,
        seed=seed_or_fresh(request, seed),
        progress=request.progress,
        budget=request.budget,
    )
    view = fills_view(
        request, fills, [grid] * len(fills), count=count, with_clues=bool(clued or clues)
    )
    view.notes = [*grid.remarks, *_notes(request, fills, count, prefer)]
    if files and fills[0].status != "impossible":
        files.write([one.grid for one in fills], view, force=force)
    view.notes += clue_notes(request, fills, clued=clued, own=clues)
    return view


def _is_another_try(db: ladderdb.Database, grid: ladderdb.Grid, existing: ladderdb.Grid) -> bool:
    """Whether a file's grid is a fill of this one, or an earlier stage of it."""
    from ladderdb.grids.files import completes

    # A fill spells the given letters as its list does, which may be without their accents.
    return completes(existing, grid, db.spell) or completes(grid, existing, db.spell)


def _slot_text(found: Listing[ladderdb.SlotWord]) -> Iterator[str]:
    if not found.empty:
        columns, rows = table_of(found, "word", "score", "room")
        blanked = (["" if cell is None else cell for cell in row] for row in rows)
        yield from aligned(Table(columns, blanked))
    yield counted(found.total, "word")


def _notes(
    request: Request, fills: Sequence[ladderdb.Fill], count: int, prefer: list[str]
) -> Iterator[str]:
    """What went wrong or fell short."""
    yield from (fill.problem for fill in fills if fill.problem)
    first = fills[0]
    if first.status != "filled":
        return
    if len(fills) < count:
        found = counted(len(fills), "fill")
        was_complete = all(entry.given for entry in first.entries)
        if request.budget.spent and not was_complete:
            yield with_advice(f"There was time for only {found}", "see {}", Option("timeout"))
        else:
            yield f"This grid has only {found}."
    if wanted := {spelling.squash(request.db.spell(word)) for word in prefer}:
        seated = sorted(wanted & {entry.word for entry in first.entries})
        names = f": {', '.join(seated)}" if seated else ""
        yield f"Used {len(seated)} of {counted(len(wanted), 'preferred word')}{names}."
