"""Crossword grids."""

import base64
import io
from dataclasses import replace
from typing import Any

import ladderdb
from ladderdb.core.listing import Listing
from ladderdb.views import grids as views
from ladderdb.views.view import View, json_view
from ladderdb.web.asked import Asked


def _grid(ask: Asked) -> ladderdb.Grid:
    return ladderdb.Grid.read(io.BytesIO(ask.file("grid")))


def fill(ask: Asked) -> View:
    """A fill, or with `slot` that slot's words."""
    given, slot, prefer = _grid(ask), ask.maybe("slot"), ask.lines("prefer")
    wanted: dict[str, Any] = {"words": ask.filter(), "prefer": prefer, "budget": ask.budget}
    wanted["inflections"] = ask.flag("inflections")
    if slot is not None:
        words = ask.db.slot_words(given, slot, **wanted)
        return views.slot_words_view(Listing(lambda: words, ask.limit(), "word"))
    count, region, seed = ask.number("count", 1), ask.maybe("region"), ask.maybe_number("seed")
    ask.refuse_unread()  # now, since a fill can take long
    fills = ask.db.fills(given, count=count, region=region, seed=seed, **wanted)
    notes = views.fill_notes(fills, count, list(map(ask.db.spell, prefer)), ask.budget.spent)
    view = views.fills_view(fills, count, notes)
    view.json["summary"] = list(views.fill_summary(fills[0], ask.db.scored))
    return view


def grid(ask: Asked) -> View:
    """A grid's rows, title and slots; or with `file`, the grid in that format."""
    given = _grid(ask)
    given = replace(given, title=ask.text("title", given.title))
    if format := ask.maybe("file"):
        return json_view(base64=base64.b64encode(given.to_bytes(format)).decode())
    wanted: dict[str, Any] = {"words": ask.filter(), "inflections": ask.flag("inflections")}
    slots = ask.db.slots(given, **wanted, budget=ask.budget)
    return json_view(rows=given.rows, title=given.title, slots=slots)
