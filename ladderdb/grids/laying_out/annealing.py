"""Finding a cheap pattern by small changes to its blocks: simulated annealing."""

import math
from collections.abc import Iterator, Sequence

from ladderdb.core.chance import Chance
from ladderdb.grids.cells import BLOCK, Cell
from ladderdb.grids.laying_out.costs import Judge, Verdict
from ladderdb.grids.laying_out.pattern import STEPS, Pattern

_COLDEST = 0.4
# The shares of moves that only add a block, only remove some, and swap some for one anywhere.
# The rest slide some blocks by a cell.
_ADDING, _REMOVING, _SWAPPING = 0.25, 0.1, 0.2
_MOVING_TWICE = 0.3


def cooling(
    pattern: Pattern, judge: Judge, *, heat: float, moves: int, chance: Chance
) -> Iterator[tuple[Pattern, Verdict]]:
    """The pattern, and each one that some moves then lead to.

    A move that adds as much cost as the heat is made about one time in three. The heat falls.
    """
    current, blocks = judge.verdict(pattern), pattern.blocks()
    yield pattern, current
    for done in range(moves):
        if (moved := _moved(pattern, blocks, chance)) is None:
            continue
        verdict = judge.verdict(moved)
        temperature = heat * (_COLDEST / heat) ** (done / moves)
        allowance = -temperature * math.log(1 - chance.fraction())
        if verdict.cost < current.cost + allowance and moved.is_one_piece():
            pattern, current, blocks = moved, verdict, moved.blocks()
            yield pattern, current


def neighbours(pattern: Pattern, draws: int, chance: Chance) -> Iterator[Pattern]:
    """Some patterns that one move makes of another, or two. They may be in pieces."""
    blocks = pattern.blocks()
    for _ in range(draws):
        moved = _moved(pattern, blocks, chance)
        if moved and chance.fraction() < _MOVING_TWICE:
            moved = _moved(moved, moved.blocks(), chance)
        if moved:
            yield moved


def _moved(pattern: Pattern, blocks: Sequence[Cell], chance: Chance) -> Pattern | None:
    """The pattern after one random move, or None if the move is illegal or changes nothing."""
    kind = chance.fraction()
    anywhere = [(chance.below(pattern.size.height), chance.below(pattern.size.width))]
    if kind < _ADDING or not blocks:
        moved = pattern.changed([], anywhere)
    else:
        strip = _strip(pattern, blocks[chance.below(len(blocks))], chance)
        if kind < _ADDING + _REMOVING:
            moved = pattern.changed(strip, [])
        elif kind < _ADDING + _REMOVING + _SWAPPING:
            moved = pattern.changed(strip, anywhere)
        else:
            down, right = STEPS[chance.below(len(STEPS))]
            moved = pattern.changed(strip, [(row + down, column + right) for row, column in strip])
    return None if moved is None or moved.lines == pattern.lines else moved


def _strip(pattern: Pattern, block: Cell, chance: Chance) -> list[Cell]:
    """A block, and those that follow it in a random direction."""
    down, right = STEPS[chance.below(len(STEPS))]
    strip = []
    while pattern.sign(block) == BLOCK:
        strip.append(block)
        block = block[0] + down, block[1] + right
    return strip
