"""Filled crossword grids, and what is said about them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import ladderdb
from ladderdb.commands.text.colour import Style, paint
from ladderdb.commands.text.layout import wrapped
from ladderdb.core.filters import is_obscure
from ladderdb.core.messages import counted, printable
from ladderdb.grids.grid import BLOCK, EMPTY, Cell

_WEAKEST = 8


def fills_text(
    fills: Sequence[ladderdb.Fill],
    befores: Sequence[ladderdb.Grid],
    scored: bool,
    *,
    with_clues: bool,
) -> Iterator[str]:
    """Each fill's grid and its summary, with a blank line between fills."""
    for fill, before in zip(fills, befores, strict=True):
        if fill is not fills[0]:
            yield ""
        yield from _grid_lines(fill.grid, _styles(fill, before, scored))
        if with_clues and fill.status == "filled":
            yield from _clue_lines(fill.grid)
        for line in fill_summary(fill, scored):
            yield from wrapped(line.split(), hanging="  ")


def _clue_lines(grid: ladderdb.Grid) -> Iterator[str]:
    """Each complete entry beside its clue, between blank lines."""
    answers = {slot.name: printable(grid.answer(slot)) for slot in grid.slots}
    complete = {name: answer for name, answer in answers.items() if EMPTY not in answer}
    width = max(map(len, complete.values()), default=0)
    yield ""
    for name, answer in complete.items():
        yield f"{name:>4}  {answer:<{width}}  {printable(grid.clues.get(name, ''))}".rstrip()
    yield ""


def _grid_lines(grid: ladderdb.Grid, styles: Mapping[Cell, Style]) -> Iterator[str]:
    """The cells in columns, with a rebus in full, a void blank, and bars as lines between them."""
    signs = [[_sign(grid, (r, c)) for c in range(grid.width)] for r in range(len(grid.rows))]
    widths = [max(1, *map(len, column)) for column in zip(*signs, strict=True)]
    for row, its_signs in enumerate(signs):
        line, beneath = "", ""
        for column, (sign, width) in enumerate(zip(its_signs, widths, strict=True)):
            line += paint(sign, styles.get((row, column), "accent")) + " " * (width - len(sign))
            line += "|" if (row, column, "across") in grid.bars else " "
            beneath += ("-" if (row, column, "down") in grid.bars else " ") * width + " "
        yield line.rstrip()
        # Every row of a barred grid is spaced alike, so that a gap never looks like a bar.
        if grid.bars and row < len(signs) - 1:
            yield beneath.rstrip()


def _sign(grid: ladderdb.Grid, cell: Cell) -> str:
    row, column = cell
    if cell in grid.rebus:
        return printable(grid.rebus[cell].upper())
    return "" if cell in grid.voids else grid.rows[row][column]


def _styles(fill: ladderdb.Fill, before: ladderdb.Grid, scored: bool) -> dict[Cell, Style]:
    """The style of every cell but the user's own letters."""
    slots = {slot.name: slot for slot in before.slots}
    styles: dict[Cell, Style] = dict.fromkeys(before.cells(EMPTY), "plain")
    for entry in fill.entries:
        if entry.score is not None and is_obscure(entry.score, scored) and not entry.given:
            styles |= dict.fromkeys(slots[entry.name].cells, "warning")
    for slot in before.slots:
        if slot.name == fill.slot:
            styles |= dict.fromkeys([fill.cell] if fill.cell else slot.cells, "lit")
    return styles | dict.fromkeys(before.cells(BLOCK), "dim")


def fill_summary(fill: ladderdb.Fill, scored: bool) -> Iterator[str]:
    """How it ended, the mean score, and the weakest of the entries that it chose."""
    if fill.status == "impossible":
        yield "Impossible."
        return
    slots, entries = len(fill.grid.slots), len(fill.entries)
    amount = counted(slots, "entry", "entries")
    mean = f"; mean score {fill.mean_score:.1f}" if scored and fill.mean_score is not None else ""
    part = amount if entries == slots else f"{entries} of {amount}"
    if fill.status != "filled":
        yield f"Stopped with {part}{mean}."
    elif entries < slots:
        yield f"Filled the region, and the grid now has {part}{mean}."
    else:
        yield f"Filled {amount}{mean}."
    chosen = [(e.score, e) for e in fill.entries if e.score is not None and not e.given]
    if scored and chosen:
        weakest = sorted(chosen, key=lambda pair: pair[0])[:_WEAKEST]
        named = (f"{e.name} {e.word} {score}" for score, e in weakest)
        yield f"Weakest: {', '.join(named)}."
