"""Filling a grid: a good fill if one comes quickly, or else any fill, and then a better one."""

from collections.abc import Container, Iterable, Iterator, Mapping, Set
from functools import partial

from ladderdb.core import limits
from ladderdb.core.budget import Budget, Progress
from ladderdb.core.chance import Chance
from ladderdb.core.errors import StoppedError
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.core.messages import joined
from ladderdb.grids.cells import Cell, cell_name
from ladderdb.grids.clue_plan import CluePlan
from ladderdb.grids.draft import CellTiles, Draft
from ladderdb.grids.fill_result import Fill, fill_of
from ladderdb.grids.first_fill import FirstFill
from ladderdb.grids.grid import Grid
from ladderdb.grids.improve import Improver
from ladderdb.grids.merit import Merits
from ladderdb.grids.region import empty_cells
from ladderdb.store.lexicon import Lexicon


def fills(
    lexicon: Lexicon,
    grid: Grid | str,
    *,
    count: int = 1,
    words: WordFilter = EVERY_WORD,
    prefer: Iterable[str] = (),
    region: str | None = None,
    inflections: bool = False,
    clued: bool = False,
    clues: Mapping[str, str] | None = None,
    seed: int | None = None,
    progress: Progress | None = None,
    budget: Budget | None = None,
) -> list[Fill]:
    """Different fills, or one result that says why there is none. By default it has 30 s.

    >>> [fill.rows for fill in db.fills("qu.z/##r#/##k#")]
    [('quiz', '##r#', '##k#')]
    """
    limits.check_range("count", count, 1, limits.FILLS)
    plan = CluePlan(lexicon, words, clued, clues)
    draft = Draft(lexicon.within(budget or Budget(limits.FILL_SECONDS)), grid, inflections)
    found = _fills(
        draft,
        empty_cells(draft.grid, region),
        allowed=words,
        prefer=prefer,
        only=plan.only,
        count=count,
        chance=Chance(seed),
        progress=progress or (lambda stage, fraction: None),
    )
    return list(map(plan.applied_to, found))


def _fills(
    draft: Draft,
    cells: Set[Cell],
    *,
    allowed: WordFilter,
    prefer: Iterable[str],
    only: Container[str] | None,
    count: int,
    chance: Chance,
    progress: Progress,
) -> Iterator[Fill]:
    if not cells:
        yield fill_of(draft, "filled", draft.given, None)
        return
    if lone := sorted(cell for cell in cells if not draft.through[cell]):
        problem = f"No entry passes through {cell_name(lone[0])}."
        yield fill_of(draft, "impossible", draft.given, problem, None, lone[0])
        return
    earlier: list[CellTiles] = []
    merits = Merits(draft.lexicon)

    def is_new(letters: CellTiles) -> bool:
        return letters not in earlier

    filling = partial(progress, "Filling")
    search = FirstFill(
        draft, cells, merits=merits, chance=chance, accepts=is_new, on_progress=filling
    )
    try:
        draft.load(draft.slots, allowed, prefer, only)
        while len(earlier) < count and (first := search.good() or search.any()):
            improver = Improver(draft, first, cells, merits=merits, chance=chance, accepts=is_new)
            unfinished = improver.run(progress)
            earlier.append(improver.letters)
            yield fill_of(draft, "filled", improver.letters, unfinished)
        if search.latest and not earlier:
            yield fill_of(draft, "impossible", draft.given, *search.latest.why_no_fill())
    except StoppedError as stop:
        if not earlier:
            hardest = search.latest.hardest() if search.latest else None
            where = f"The hardest slot was {hardest.name}." if hardest else ""
            letters = search.latest.partial() if search.latest else draft.given
            yield fill_of(
                draft, "timed_out", letters, joined(stop.cause, stop.hint, where), hardest
            )
