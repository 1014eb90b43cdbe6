"""What `fill` and `grid layout` show of their filled grids."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import ladderdb
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import Table, View, fields_of
from ladderdb.commands.text.grids import fill_summary, fills_text


def fills_view(
    request: Request,
    fills: Sequence[ladderdb.Fill],
    befores: Sequence[ladderdb.Grid],
    *,
    count: int,
    with_clues: bool,
) -> View:
    """The first fill, and when several were asked for, all of them as `fills`.

    `befores` has the grid that each was made from.
    """

    def record(fill: ladderdb.Fill) -> dict[str, object]:
        fields = fields_of(fill)
        del fields["grid"], fields["notes"]
        return fields | {"clues": dict(fill.grid.clues)} if with_clues else fields

    def row(number: int, entry: ladderdb.FillEntry, clues: Mapping[str, str]) -> list[object]:
        cells: list[object] = [number, entry.number, entry.direction, entry.word, entry.score]
        clue = clues.get(entry.name, "")
        return [*cells, clue] if with_clues else cells

    scored = request.db.scored
    json = record(fills[0]) | {"entries": list(fills[0].entries)}
    if count > 1:
        json["fills"] = list(map(record, fills))
    if request.is_route:
        json["summary"] = list(fill_summary(fills[0], scored))
    rows = (
        row(number, entry, fill.grid.clues)
        for number, fill in enumerate(fills, 1)
        for entry in fill.entries
    )
    columns = ("fill", "number", "direction", "word", "score")
    return View(
        json=json,
        table=Table((*columns, "clue") if with_clues else columns, rows),
        plain="\n\n".join("\n".join(fill.grid.rows) for fill in fills).splitlines(),
        text=fills_text(fills, befores, scored, with_clues=with_clues),
        answered=len(fills) == count and fills[0].status == "filled",
    )
