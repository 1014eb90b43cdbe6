"""Checking a whole grid."""

from statistics import fmean

from ladderdb.core.budget import Budget
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.grids.cells import BLOCK
from ladderdb.grids.checking.clues import answers_in_clues, has_clue, missing_clues
from ladderdb.grids.checking.entries import entries_of, offensive, repeats, shared_roots, unlisted
from ladderdb.grids.checking.report import GridReport
from ladderdb.grids.checking.shape import shape_problems
from ladderdb.grids.checking.theme import theme_of
from ladderdb.grids.checking.unchecked import conventions_of
from ladderdb.grids.draft import Draft
from ladderdb.grids.grid import Grid
from ladderdb.store.lexicon import Lexicon


def check_grid(
    lexicon: Lexicon,
    grid: Grid | str,
    *,
    words: WordFilter = EVERY_WORD,
    budget: Budget | None = None,
) -> GridReport:
    """What an editor would object to in a grid, which need not be finished.

    An entry with an empty cell is judged only by its shape.

    >>> [problem.message for problem in db.check_grid("bat/are/ten").problems][1]
    'ARE is the answer at 4A and 2D.'
    """
    draft = Draft(lexicon.within(budget), grid, False)
    grid, lexicon = draft.grid, draft.lexicon
    conventions, entries = conventions_of(grid), entries_of(draft)
    theme = theme_of(draft, entries)
    own = [entry for entry in theme if not entry.listed]
    problems = (
        *shape_problems(grid, conventions),
        *repeats(entries),
        *shared_roots(entries, theme),
        *unlisted([entry for entry in entries if entry not in own], lexicon, words),
        *offensive(entries, lexicon, words),
        *answers_in_clues(entries, grid.clues, lexicon.budget),
        *missing_clues(entries, grid.clues),
    )
    scores = [entry.listed.score for entry in entries if entry.listed]
    return GridReport(
        words=len(grid.slots),
        blocks=len(grid.cells(BLOCK)) - len(grid.voids),
        mean_score=round(fmean(scores), 2) if scores and lexicon.scored else None,
        problems=problems,
        conventions=conventions,
        complete=len(entries),
        clued=sum(has_clue(entry, grid.clues) for entry in entries),
        unlisted_theme=tuple(map(str, own)),
    )
