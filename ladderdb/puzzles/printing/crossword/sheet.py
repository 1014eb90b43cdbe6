"""A crossword's page to print: the numbered grid and the clues, and then the solution."""

from ladderdb.core.arguments import checked
from ladderdb.grids.cells import BLOCK, EMPTY, Cell
from ladderdb.grids.formats.contents import capitals
from ladderdb.grids.grid import Grid
from ladderdb.puzzles.printing.crossword.fitting import fit_of
from ladderdb.puzzles.printing.crossword.printout import on_one_line, printout_of
from ladderdb.puzzles.printing.render import environment
from ladderdb.puzzles.printing.style import Paper, sheet_style


@checked
def crossword_sheet(grid: Grid, *, paper: Paper | None = None) -> str:
    """The HTML of a crossword to print, with its solution on a page of its own.

    >>> "A pet" in crossword_sheet(Grid(["cat", "ore", "wed"], clues={"1A": "A pet"}))
    True
    """
    printout = printout_of(grid)
    author, copyright = on_one_line(grid.author), on_one_line(grid.copyright)
    template = environment().get_template("printing/crossword/page.html")
    return template.render(
        style=sheet_style(paper),
        grid=grid,
        title=on_one_line(grid.title) or "Crossword",
        author=author,
        copyright=copyright,
        printout=printout,
        solution=_solution(grid),
        fit=fit_of(grid, printout.lines, [author, copyright, *printout.notes]),
    )


def _solution(grid: Grid) -> dict[Cell, str]:
    """What each filled cell holds, in capitals."""
    return {
        (row, column): capitals(grid.rebus.get((row, column), sign))
        for row, signs in enumerate(grid.rows)
        for column, sign in enumerate(signs)
        if sign not in (BLOCK, EMPTY)
    }
