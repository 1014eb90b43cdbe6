"""`stats`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import astuple, fields
from itertools import chain
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.lists import list_name
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import Table, View, fields_of, table_of
from ladderdb.commands.shared.word_filter import LIBRARYS_AUDIENCE, Filter, Moves
from ladderdb.commands.shared.wording import Wording
from ladderdb.commands.text.layout import aligned, bar
from ladderdb.core.errors import InputError
from ladderdb.core.filters import restricts
from ladderdb.core.messages import Call, Message, Option, counted
from ladderdb.ladders.study.figures import is_stored_graph
from ladderdb.store.list_facts import is_curated

_COLUMNS = [field.name for field in fields(ladderdb.LengthStats)]
_CENTRE_SHOWN = 10


@command("stats", timeout=0, changes=LIBRARYS_AUDIENCE)
def stats(
    request: Request,
    *,
    length: Annotated[int | None, Parameter("Only this length.")] = None,
    distances: Annotated[bool, Parameter("Count that length's pairs at each distance.")] = False,
    words: Filter,
    moves: Moves = "change",
) -> View:
    """Show the word graph's figures for each length, or the distances at one.

    Once a length has been analysed, its centre and its chief cut words are shown too, unless
    a word filter or other moves make another graph.

    Example: ladderdb stats --length 4 --distances
    """
    if distances and length is None:
        options = Option("distances", True), Option("length")
        cause = Message("{} is for one length, so add {}.", *options)
        raise InputError(cause, code="conflict", parameter="distances")
    db = request.db
    totals = db.stats(length=length, words=words, moves=moves, budget=request.budget)
    lengths = list(totals.lengths)
    view = View(json=fields_of(totals) | {"lengths": lengths})
    if distances and length:
        found = db.distances(length, words=words, moves=moves, budget=request.budget)
        view.json |= {"distances": list(found.counts), "mean": found.mean}
        view.json["diameter"] = found.diameter
        view.table, view.text = table_of(found.counts, "steps", "pairs"), _distances(found)
        view.answered = bool(found.counts)
    else:
        view.table, view.text = table_of(lengths, *_COLUMNS), _figures(db, totals, words)
        view.answered = bool(lengths)
        if length and not is_stored_graph(ladderdb.Rules(words=words, moves=moves)):
            view.json["structure"] = None
        elif length:
            structure = db.structure(length)
            view.json["structure"] = structure
            if structure:
                view.text = chain(view.text, _structure(structure))
            elif lengths:
                _say_how_to_analyse(request, view, length)
    view.plain = ("\t".join(map(str, row)) for row in view.table.rows)
    return view


def _say_how_to_analyse(request: Request, view: View, length: int) -> None:
    """Add the command for this list. It has no path, which is the server's business."""
    path = request.db.path
    name = path.stem
    if ladderdb.database_path(name) != path:
        name = path.name if path.suffix else f"./{path.name}"
        if request.is_route:
            view.notes.append(f"Run the command in the folder that holds {path.name}.")
    view.json["analyse_command"] = Wording().as_typed(Call("analyse", db=name, length=length))


def _figures(
    db: ladderdb.Database, totals: ladderdb.Stats, words: ladderdb.WordFilter
) -> Iterator[str]:
    lengths, passing = totals.lengths, " that the filter allows" if restricts(words) else ""
    entries = counted(totals.entries, "entry", "entries")
    yield f"{list_name(db)}: {entries}, {counted(totals.words, 'word')}{passing}"
    if is_curated(db.meta):
        yield "Its names and phrases are not in the graph, and are not counted here."
    if not lengths:
        yield f"It has no word of that length{passing}."
        return
    most = max(row.words for row in lengths)
    bars = [(*astuple(row), bar(row.words, most, 14)) for row in lengths]
    yield from aligned(Table([*_COLUMNS[:-1], "largest", ""], bars))


def _structure(found: ladderdb.Structure) -> Iterator[str]:
    if found.centre:
        centre = ", ".join(found.centre[:_CENTRE_SHOWN])
        if len(found.centre) > _CENTRE_SHOWN:
            centre += f" and {len(found.centre) - _CENTRE_SHOWN:,} more"
        yield f"Centre of the largest component (radius {found.radius}): {centre}"
    yield f"{counted(found.cut_words, 'cut word')}, {counted(found.bridges, 'bridge')}."
    if found.chief_cut_words:
        yield f"Chief cut words: {', '.join(found.chief_cut_words)}"


def _distances(found: ladderdb.Distances) -> Iterator[str]:
    if not found.counts:
        yield "No two words of that length are joined by a ladder."
        return
    most, total = max(one.pairs for one in found.counts), sum(one.pairs for one in found.counts)
    bars = [(one.steps, one.pairs, bar(one.pairs, most, 50)) for one in found.counts]
    yield from aligned(Table(("steps", "pairs", ""), bars))
    pairs = counted(total, "pair")
    yield f"{pairs} joined; mean {found.mean:.2f} steps; diameter {found.diameter}."
