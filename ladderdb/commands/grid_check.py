"""`grid check`."""

from __future__ import annotations

from collections.abc import Iterator

import ladderdb
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.grids import GivenGrid
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View, table_of
from ladderdb.commands.shared.word_filter import Filter
from ladderdb.commands.text.colour import paint
from ladderdb.commands.text.layout import wrapped
from ladderdb.core.messages import counted, printable

_GRIDS = {"american": "an American", "british": "a British", "barred": "a barred"}
# More missing clues than this share a sentence, so that they do not bury the other problems.
_MOST_MISSING_CLUES = 3


@command("grid check", default_list="english", timeout=0)
def grid_check(request: Request, *, grid: GivenGrid, words: Filter) -> View:
    """Find what an editor would object to in a crossword's shape, entries and clues.

    Example: ladderdb grid check cat/ore/wed
    """
    report = request.db.check_grid(grid, words=words, budget=request.budget)
    return View(
        json=report,
        table=table_of(report.problems, "code", "slot", "message"),
        plain=(printable(problem.message) for problem in report.problems),
        text=_text(report),
        answered=not report.problems,
        notes=list(grid.remarks),
    )


def _text(report: ladderdb.GridReport) -> Iterator[str]:
    """The counts, the problems and the verdict."""
    mean = "" if report.mean_score is None else f"; mean score {report.mean_score:.1f}"
    yield f"{counted(report.words, 'word')} and {counted(report.blocks, 'block')}{mean}."
    for sentence in _sentences(report):
        yield from wrapped(printable(sentence).split(), "- ", "  ")
    found = counted(len(report.problems), "problem") if report.problems else "No problems"
    verdict = paint(found, "error" if report.problems else "good")
    yield f"{verdict}, as {_GRIDS[report.conventions]} grid."
    if report.unlisted_theme:
        theme = f"Taken as the theme, though not listed: {', '.join(report.unlisted_theme)}."
        yield from wrapped(printable(theme).split(), "", "  ")
    if empty := report.words - report.complete:
        yield f"Still to fill: {counted(empty, 'entry', 'entries')}."
    elif report.words and not report.clued:
        yield "It has no clues yet."


def _sentences(report: ladderdb.GridReport) -> list[str]:
    unclued = [str(problem.slot) for problem in report.problems if problem.code == "no_clue"]
    if len(unclued) <= _MOST_MISSING_CLUES:
        return [problem.message for problem in report.problems]
    others = [problem.message for problem in report.problems if problem.code != "no_clue"]
    return [*others, f"{len(unclued)} entries have no clue: {', '.join(unclued)}."]
