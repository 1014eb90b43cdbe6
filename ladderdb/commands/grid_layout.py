"""`grid layout`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

import ladderdb
from ladderdb.commands.fills.clues import Clued, OwnClues, clue_notes
from ladderdb.commands.fills.files import GridFiles, Target
from ladderdb.commands.fills.view import fills_view
from ladderdb.commands.shared.common_options import Seed
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.grids import Force
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request, seed_or_fresh
from ladderdb.commands.shared.values import typed_phrases
from ladderdb.commands.shared.view import View
from ladderdb.commands.shared.word_filter import Filter
from ladderdb.core import limits, spelling
from ladderdb.core.messages import Option, counted, with_advice
from ladderdb.grids.grid import BLOCK, EMPTY, Grid
from ladderdb.grids.laying_out.theme import unnumbered

_ENTRIES = Parameter(
    "The theme, from top to bottom. Put quotes round an entry that has spaces."
    " With none, the puzzle is themeless.",
    label="Theme entries",
    positional=True,
    metavar="[ENTRY...]",
    on_route={"help": "The theme, from top to bottom. With none, the puzzle is themeless."},
)
_SIZE = Parameter("A side, or rows and columns such as 15x16.", metavar="N|RxC")


@command(
    "grid layout",
    default_list="english",
    timeout=limits.LAYOUT_SECONDS,
    route_timeout=limits.LAYOUT_SECONDS,
    time_out_fails="route",
    shows_best_on_ctrl_c=True,
)
def grid_layout(
    request: Request,
    *,
    entries: Annotated[list[str] | None, _ENTRIES] = None,
    words: Filter,
    size: Annotated[str, _SIZE] = str(limits.LAYOUT_SIDE),
    clued: Clued = False,
    clues: OwnClues = None,
    count: Annotated[int, Parameter("How many different layouts.")] = 1,
    seed: Seed = None,
    target: Target = None,
    force: Force = False,
) -> View:
    """Place a theme and the blocks of a crossword, and fill the rest.

    Example: ladderdb grid layout 'cold comfort' 'warm welcome' 'hot potatoes' --clued
    """
    limits.check_range("count", count, 1, limits.FILLS)
    # A new grid has none of a user's work, so a file that has some is not replaced.
    files = GridFiles(target, count, Grid([EMPTY])) if target else None
    entries = entries or []
    # Commas part the entries of one text. Among several, a comma is an entry's punctuation.
    theme = typed_phrases(entries) if len(entries) == 1 else [e for e in entries if e.strip()]
    if files and not force:
        files.check_replaceable(request.db, partial(_has_theme, request.db, theme), clues)
    layouts = request.db.layouts(
        theme,
        size=size,
        count=count,
        words=words,
        clued=clued,
        clues=clues.clues if clues else None,
        seed=seed_or_fresh(request, seed),
        progress=request.progress,
        budget=request.budget,
    )
    befores = list(map(_theme_only, layouts))
    view = fills_view(request, layouts, befores, count=count, with_clues=bool(clued or clues))
    view.notes = list(_notes(request, layouts, count, theme))
    if not layouts[0].entries:  # it has no pattern to show, only an empty grid
        view.text, view.plain = [], []
    elif files and layouts[0].status != "impossible":
        files.write([layout.grid for layout in layouts], view, force=force)
    view.notes += clue_notes(request, layouts, clued=clued, own=clues)
    return view


def _has_theme(db: ladderdb.Database, theme: Sequence[str], grid: Grid) -> bool:
    """Whether a file's grid is another layout of this theme. Without one, we cannot tell."""
    entries = {db.spell(grid.answer(slot)) for slot in grid.slots}
    return bool(theme) and entries.issuperset(_words_of(db, theme))


def _words_of(db: ladderdb.Database, theme: Sequence[str]) -> list[str]:
    """A theme's entries as a grid has them."""
    return [spelling.squash(db.spell(entry)) for entry in unnumbered(theme)]


def _theme_only(layout: ladderdb.Fill) -> Grid:
    """A layout's grid as it was before the fill."""
    given = {entry.name for entry in layout.entries if entry.given}
    slots = (slot for slot in layout.grid.slots if slot.name in given)
    kept = {cell for slot in slots for cell in slot.cells}.union(layout.grid.cells(BLOCK))
    return Grid(
        [
            "".join(sign if (row, column) in kept else EMPTY for column, sign in enumerate(signs))
            for row, signs in enumerate(layout.rows)
        ]
    )


def _notes(
    request: Request, layouts: Sequence[ladderdb.Fill], count: int, theme: Sequence[str]
) -> Iterator[str]:
    """What went wrong or fell short."""
    yield from (layout.problem for layout in layouts if layout.problem)
    if layouts[0].status != "filled":
        return
    if len(layouts) < count:
        found = counted(len(layouts), "layout")
        if request.budget.spent:
            yield with_advice(f"There was time for only {found}", "see {}", Option("timeout"))
        else:
            yield f"Found only {found}."
    asked = _words_of(request.db, theme)
    if any([e.word for e in layout.entries if e.given] != asked for layout in layouts):
        yield "The theme did not fit in the order given, so its order is changed."
