"""What `fill` and `grid layout` share: the view of their filled grids, and the files for them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.common_options import output_file
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import Table, View, fields_of
from ladderdb.commands.text.grids import fill_summary, fills_text
from ladderdb.core.errors import blaming
from ladderdb.files.suffixes import by_suffix, check_suffix
from ladderdb.grids.grid import Grid, GridFormat

Target = Annotated[Path | None, output_file("Write it as .txt, .puz or .ipuz.")]

_FORMATS: dict[str, GridFormat] = by_suffix("text", "puz", "ipuz")


def fills_view(
    request: Request, fills: Sequence[ladderdb.Fill], count: int, befores: Sequence[ladderdb.Grid]
) -> View:
    """The first fill, and when several were asked for, all of them as `fills`.

    `befores` has the grid that each was made from.
    """

    def record(fill: ladderdb.Fill) -> dict[str, object]:
        return {name: value for name, value in fields_of(fill).items() if name != "grid"}

    scored = request.db.scored
    json = record(fills[0]) | {"entries": list(fills[0].entries)}
    if count > 1:
        json["fills"] = list(map(record, fills))
    if request.is_route:
        json["summary"] = list(fill_summary(fills[0], scored))
    rows = (
        (number, entry.number, entry.direction, entry.word, entry.score)
        for number, fill in enumerate(fills, 1)
        for entry in fill.entries
    )
    return View(
        json=json,
        table=Table(("fill", "number", "direction", "word", "score"), rows),
        plain="\n\n".join("\n".join(fill.grid.rows) for fill in fills).splitlines(),
        text=fills_text(fills, befores, scored),
        answered=len(fills) == count and fills[0].status == "filled",
    )


class GridFiles:
    """A file for each fill of a grid, checked before the search so that no work is wasted."""

    def __init__(self, target: Path, count: int, before: Grid) -> None:
        check_suffix(target, *_FORMATS.values())
        self._format, self._before = _FORMATS.get(target.suffix.lower(), "text"), before
        with blaming("output"):
            before.to_bytes(self._format)  # refuses what the format cannot hold, such as bars
        later = (target.with_stem(f"{target.stem}-{number}") for number in range(2, count + 1))
        self._paths = [target, *later]

    def check_replaceable(self, is_same_puzzle: Callable[[Grid], bool]) -> None:
        """Refuse any file that holds more than an earlier try at the same puzzle."""
        from ladderdb.grids.files import check_replaceable

        for path in self._paths:
            check_replaceable(path, self._before, is_same_puzzle)

    def write(self, grids: Sequence[Grid]) -> list[str]:
        """Write the files, and give the notes on them."""
        from ladderdb.files.writing import write_bytes

        notes = []
        for grid, path in zip(grids, self._paths, strict=False):
            write_bytes(path, grid.to_bytes(self._format), self._format)
            notes.append(f"Wrote {path}.")
            if dropped := grid.dropped(self._format):
                notes.append(f"Left out {'; '.join(dropped)}.")
                if self._format == "text":
                    notes.append("Text holds only the rows. For the rest, write .puz or .ipuz.")
        return list(dict.fromkeys(notes))
