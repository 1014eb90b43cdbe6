"""What the readers give and the writers take, whatever the format."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import NamedTuple

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.grids.cells import BLOCK, EMPTY, Bar, Cell, Slot, by_cell, check_rows, slots_of

CREDITS = ("title", "author", "copyright", "notes")
# What the rows have for a cell that holds no letter at all, such as 4 or ♥.
STAND_IN = "X"
# Each thing in a file that a `Grid` has no field for, in plain words, with its values as text.
Extras = dict[str, set[str]]
PROGRESS = "the solver's saved progress"
SPARE_CLUES = "the clues that belong to no entry"


@dataclass(frozen=True)
class Contents:
    """What a grid file holds. A `Grid` is this, checked, with the file that it came from."""

    rows: Sequence[str]
    _: KW_ONLY
    title: str = ""
    author: str = ""
    copyright: str = ""
    notes: str = ""
    clues: Mapping[str, str] = field(default_factory=dict, hash=False)
    circles: frozenset[Cell] = frozenset()
    bars: frozenset[Bar] = frozenset()
    rebus: Mapping[Cell, str] = field(default_factory=dict, hash=False)
    voids: frozenset[Cell] = frozenset()

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        """The across slots and then the down ones, by number."""
        return slots_of(self.rows, self.bars)

    @property
    def signs(self) -> dict[Cell, str]:
        """What the rows have in each cell, row by row."""
        return by_cell(self.rows)

    @cached_property
    def texts(self) -> dict[Cell, str]:
        """Each cell's sign or its letters in capitals, row by row."""
        return {cell: capitals(self.rebus.get(cell, sign)) for cell, sign in self.signs.items()}

    @property
    def size(self) -> tuple[int, int]:
        """The height and the width."""
        return len(self.rows), len(self.rows[0]) if self.rows else 0


@dataclass(frozen=True)
class Reading:
    """A file as it was read. Each of the `links` is the entries that share one clue."""

    contents: Contents = Contents(())
    remarks: Sequence[str] = ()
    extras: Extras = field(default_factory=dict)
    links: Sequence[Sequence[Slot]] = ()
    is_diagramless: bool = False


class Written(NamedTuple):
    """A file, and each thing that it leaves out."""

    data: bytes
    dropped: list[str]


def rows_and_rebus(texts: Sequence[Sequence[str]]) -> tuple[tuple[str, ...], dict[Cell, str]]:
    """The rows for a table of what each cell holds, and the cells that hold more than they show."""
    texts = [[unicodedata.normalize("NFC", text) for text in line] for line in texts]
    rows = tuple("".join(map(_sign_for, line)) for line in texts)
    check_rows(rows)
    signs = by_cell(rows)
    return rows, {cell: text for cell, text in by_cell(texts).items() if text != signs[cell]}


def _sign_for(text: str) -> str:
    """The one sign that the rows have for a cell."""
    return text if text in (BLOCK, EMPTY) else next(filter(spelling.is_letter, text), STAND_IN)


def capitals(text: str) -> str:
    """In capitals, but for a letter such as ß, whose capital would be two."""
    return "".join(sign.upper() if len(sign.upper()) == 1 else sign for sign in text)


def damaged(suffix: str, fault: str) -> InputError:
    """The error for a file that breaks the rules of its format."""
    return InputError(f"It is not a valid {suffix} file: {fault}.", code="unreadable")
