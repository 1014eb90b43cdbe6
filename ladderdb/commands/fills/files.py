"""Writing filled grids to the files that the user named."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import ladderdb
from ladderdb.commands.fills.clues import spare_clues
from ladderdb.commands.shared.common_options import output_file
from ladderdb.commands.shared.view import View
from ladderdb.core.errors import blaming
from ladderdb.core.messages import Option, with_advice
from ladderdb.files.suffixes import format_named
from ladderdb.formats.clues import ClueFile
from ladderdb.grids.grid import EMPTY, Grid, GridFormat

Target = Annotated[Path | None, output_file("Write it as .txt, .puz or .ipuz.")]

_FORMATS: tuple[GridFormat, ...] = ("text", "puz", "ipuz")


class GridFiles:
    """A file for each fill of a grid, checked before the search so that no work is wasted."""

    def __init__(self, target: Path, count: int, before: Grid) -> None:
        self._format: GridFormat = format_named(target, *_FORMATS) or "text"
        self._before = before
        with blaming("output"):
            before.to_bytes(self._format)  # refuses what the format cannot hold, such as bars
        later = (target.with_stem(f"{target.stem}-{number}") for number in range(2, count + 1))
        self._paths = [target, *later]

    def check_replaceable(
        self, db: ladderdb.Database, is_same_puzzle: Callable[[Grid], bool], own: ClueFile | None
    ) -> None:
        """Refuse any file that holds more than an earlier try at the same puzzle."""
        from ladderdb.grids.files import check_replaceable

        def spare(existing: Grid) -> set[str]:
            return spare_clues(db, existing).union(own.clues.values() if own else ())

        for path in self._paths:
            check_replaceable(path, self._before, is_same_puzzle, spare)

    def write(self, grids: Sequence[Grid], view: View, *, force: bool) -> None:
        """Write the files, and add the notes on them. Only `force` replaces a fuller grid."""
        from ladderdb.grids.files import grid_in

        notes: list[str] = []
        for grid, path in zip(grids, self._paths, strict=False):
            existing = None if force else grid_in(path)
            if existing and len(existing.cells(EMPTY)) < len(grid.cells(EMPTY)):
                kept = f"Kept {path}, whose grid is fuller than this one"
                notes.append(with_advice(kept, "{} replaces it", Option("force", True)))
                view.answered = False
            else:
                notes += self._write_one(grid, path)
        view.notes += dict.fromkeys(notes)

    def _write_one(self, grid: Grid, path: Path) -> list[str]:
        from ladderdb.files.writing import write_bytes

        write_bytes(path, grid.to_bytes(self._format), self._format)
        notes = [f"Wrote {path}."]
        if dropped := grid.dropped(self._format):
            notes.append(f"Left out {'; '.join(dropped)}.")
            if self._format == "text":
                notes.append("Text holds only the rows. For the rest, write .puz or .ipuz.")
        return notes
