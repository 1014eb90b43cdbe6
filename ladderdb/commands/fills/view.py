"""What `fill` and `grid layout` show of their filled grids."""

from __future__ import annotations

from collections.abc import Sequence

import ladderdb
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import Table, View, fields_of
from ladderdb.commands.text.grids import fill_summary, fills_text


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
