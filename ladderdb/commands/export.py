"""`export`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, TextIO, cast

import ladderdb
from ladderdb.commands.shared.common_options import output_file
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.outputs import format_for
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View
from ladderdb.commands.shared.word_filter import Filter, Moves
from ladderdb.core.messages import counted

_FORMAT = {
    "help": "By default from the suffix, or graphml.",
    "given_as": ladderdb.GraphFormat | None,
    "default": None,
}


@command("export", only="command line", timeout=0, changes={"format": _FORMAT})
def export(
    request: Request,
    *,
    words: Filter,
    moves: Moves = "change",
    length: Annotated[int | None, Parameter("All words of this length.")] = None,
    word: Annotated[str | None, Parameter("This word's component.")] = None,
    within: Annotated[
        int | None, Parameter("Only the words within this many steps of it.", metavar="N")
    ] = None,
    output: Annotated[Path | None, output_file("Instead of standard output.")] = None,
) -> View:
    """Write a word graph as GraphML, DOT or an edge CSV, or draw it as an SVG.

    Example: ladderdb export --length 3 --output three.graphml
    """
    db = request.db
    chosen = request.format or format_for(request, output, "graphml", "dot", "csv", "svg")
    format = cast(ladderdb.GraphFormat, chosen)

    def write(stream: TextIO) -> None:
        nodes, edges = db.export(
            stream,
            format,
            length=length,
            word=word,
            within=within,
            words=words,
            moves=moves,
            budget=request.budget,
        )
        view.notes.append(f"Exported {counted(nodes, 'word')} and {counted(edges, 'edge')}.")
        view.answered = nodes > 0

    view = View(file=output, format=format, write=write)
    return view
