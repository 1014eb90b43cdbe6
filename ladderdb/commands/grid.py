"""The route `grid`, with which a page reads, checks and writes a grid."""

from __future__ import annotations

import base64
from dataclasses import replace
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.grid_object import grid_object
from ladderdb.commands.shared.grids import GivenGrid, Inflections
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View, fields_of
from ladderdb.commands.shared.word_filter import Filter
from ladderdb.core.filters import audience_of


@command("grid", only="route")
def grid(
    request: Request,
    *,
    grid: GivenGrid,
    words: Filter,
    inflections: Inflections = False,
    title: Annotated[str | None, Parameter("A new title for it.")] = None,
    file: Annotated[
        ladderdb.GridFormat | None, Parameter("Give {base64}, the grid as a file of this format.")
    ] = None,
    suggest: Annotated[bool, Parameter("Give each complete slot the word book's clue.")] = False,
) -> View:
    """Give a grid's rows, title, slots and object, or the grid as a file."""
    notes = list(grid.remarks)
    if title is not None:
        grid = replace(grid, title=title)
    if file:
        return View(json={"base64": base64.b64encode(grid.to_bytes(file)).decode()}, notes=notes)
    states = request.db.slots(grid, words=words, inflections=inflections, budget=request.budget)
    slots = [
        fields_of(state) | {"answer": grid.answer(slot)}
        for state, slot in zip(states, grid.slots, strict=True)
    ]
    if suggest:
        bare = replace(grid, clues={})
        book = request.db.with_clues(
            bare, audience=audience_of(words), spelling=words.spelling
        ).grid
        for slot in slots:
            if slot["count"] is None:
                slot["suggestion"] = book.clues.get(slot["name"], "")
    json = {"rows": grid.rows, "title": grid.title, "slots": slots, "grid": grid_object(grid)}
    return View(json=json, notes=notes)
