"""The database as tables."""

import re
from pathlib import Path

from ladderdb.core import bundled
from ladderdb.core.listing import Listing
from ladderdb.views import tables
from ladderdb.views.values import sql_parameter
from ladderdb.views.view import Table, View
from ladderdb.web.asked import Asked

_RECIPE = re.compile(r"^(.+):\n\n```sql\n((?s:.*?))\n-- .*\n```$", re.MULTILINE)


def stats(ask: Asked) -> View:
    """The figures for each length. They are of the whole graph, so not clean by default."""
    return tables.stats_view(
        ask.db,
        length=ask.maybe_number("length"),
        distances=ask.flag("distances"),
        words=ask.filter(clean=None),
        budget=ask.budget,
    )


def schema(ask: Asked) -> View:
    """Its `path` is only the file's name: where it lies is the server's business."""
    return tables.schema_view(Path(ask.db.path.name), ask.db.schema())


def sql(ask: Asked) -> View:
    """A read-only query."""
    query, params = ask.text("query"), dict(map(sql_parameter, ask.texts("param")))
    rows: Listing[tuple[object, ...]] = Listing(
        lambda: ask.db.sql(query, params, budget=ask.budget, isolated=True, attach=ask.attached),
        ask.limit(),
        "row",
    )
    if rows.stop and rows.empty:
        raise rows.stop
    return tables.rows_view(rows)


def cookbook(ask: Asked) -> View:
    """The manual's own queries, which its tests run."""
    manual = (bundled.folder("docs") / "sql.md").read_text(encoding="utf-8")
    rows = [
        (title, query, "".join(re.findall(r"^-- Attaching (\S+)", query)))
        for title, query in _RECIPE.findall(manual)
    ]
    columns = ("title", "query", "attach")
    return View([dict(zip(columns, row, strict=True)) for row in rows], Table(columns, rows), ())
