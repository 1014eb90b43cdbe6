"""The results of checking a grid."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from ladderdb.grids.cells import Cell, Slot

Conventions = Literal["american", "british", "barred"]
ProblemCode = Literal[
    "short",
    "unchecked",
    "asymmetric",
    "disconnected",
    "repeat",
    "shared_root",
    "unlisted",
    "offensive",
    "answer_in_clue",
    "no_clue",
]


@dataclass(frozen=True, slots=True)
class GridProblem:
    """One objection. `slot` is such as 17A, or None if no one entry is at fault.

    `cells` are those to mark, each a row and a column from 0.
    """

    code: ProblemCode
    slot: str | None
    message: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class GridReport:
    """A grid's counts and problems, and the `conventions` that it was held to.

    `words` counts every slot, and `complete` those without an empty cell, of which `clued` have a
    clue. `mean_score` is of the listed entries. `unlisted_theme` has the entries, such as
    17A RAINDANCE, that the list lacks but that were taken for the theme.
    """

    words: int
    blocks: int
    mean_score: float | None
    problems: tuple[GridProblem, ...]
    conventions: Conventions
    complete: int
    clued: int
    unlisted_theme: tuple[str, ...] = ()


def problem_in(code: ProblemCode, slots: Sequence[Slot], message: str) -> GridProblem:
    """A problem that marks some whole entries, and is blamed on the last of them."""
    cells = sorted({cell for slot in slots for cell in slot.cells})
    return GridProblem(code, slots[-1].name, message, tuple(cells))


def in_a_list(names: Iterable[str]) -> str:
    """Some names as a sentence has them.

    >>> in_a_list(["1A", "4A", "2D"])
    '1A, 4A and 2D'
    """
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
