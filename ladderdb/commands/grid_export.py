"""`grid export`."""

from __future__ import annotations

import base64
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Literal, cast

import ladderdb
from ladderdb.commands.fills.clues import spare_clues
from ladderdb.commands.shared.common_options import file_of_clues, output_file
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.grids import Force, GivenGrid
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.printing import PAPER_IS_UNUSED, ChosenPaper, write_page, wrote_page
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View, table_of
from ladderdb.core.errors import InputError
from ladderdb.core.messages import counted, first_few, printable
from ladderdb.files.suffixes import format_named, naming_advice
from ladderdb.files.writing import write_bytes
from ladderdb.formats.clues import ClueFile

ExportFormat = Literal["puz", "ipuz", "text", "html"]
_FORMATS = ("puz", "ipuz", "html", "pdf", "text")


_CLUES = file_of_clues("Your own clues: word,clue or 17A,clue or 17 Across: clue.")


@command("grid export", default_list="english")
def grid_export(
    request: Request,
    *,
    grid: GivenGrid,
    target: Annotated[Path, output_file("A .puz, .ipuz or .txt file, or .pdf or .html to print.")],
    file: Annotated[ExportFormat, Parameter("The format to give.", only="route")] = "ipuz",
    clues: Annotated[ClueFile | None, _CLUES] = None,
    book: Annotated[
        bool, Parameter("Whether the word book gives the missing clues.", negatable=True)
    ] = True,
    audience: Annotated[
        ladderdb.Audience, Parameter("Who the word book's clues must suit.", metavar="LEVEL")
    ] = "clean",
    spelling: Annotated[
        ladderdb.Spelling | None,
        Parameter("The spelling of the word book's clues. By default it is that of the entries."),
    ] = None,
    title: Annotated[str | None, Parameter("A new title for it.")] = None,
    author: Annotated[str | None, Parameter("A new author for it.")] = None,
    copyright: Annotated[str | None, Parameter("A new copyright line for it.")] = None,
    paper: ChosenPaper = None,
    force: Force = False,
) -> View:
    """Add the clues, and write a crossword as .puz, .ipuz or a page to print.

    Example: ladderdb grid export cat/ore/wed --title Monday --output monday.html
    """
    format = file if request.is_route else _format_of(target)
    grid = replace(
        grid,
        title=grid.title if title is None else title,
        author=grid.author if author is None else author,
        copyright=grid.copyright if copyright is None else copyright,
    )
    found = request.db.with_clues(
        grid,
        clues.clues if clues else None,
        book=book and format != "text",
        audience=audience,
        spelling=spelling,
    )
    data, dropped = _exported(found.grid, format, paper)
    json = {"clued": found.clued, "unclued": list(found.unclued), "dropped": dropped}
    view = View(
        table=table_of(found.unclued, "slot", "word"),
        plain=[f"{entry.slot} {entry.word}" for entry in found.unclued],
        notes=[*grid.remarks, *(clues.notes if clues else ()), *_notes(found, dropped)],
    )
    if request.is_route:
        return replace(view, json=_content(data, format) | json)
    if format == "html":
        _write_page(target, data.decode(), force)
    else:
        if paper:
            view.notes.append(PAPER_IS_UNUSED)
        if not force:
            _check_replaceable(request.db, target, found.grid)
        write_bytes(target, data, format)
    return replace(view, json={"path": str(target), **json}, text=_text(found, target, format))


def _format_of(target: Path) -> ExportFormat:
    """The format that a name asks for. A PDF is printed from the HTML."""
    if not (format := format_named(target, *_FORMATS)):
        cause = f"The name {target} does not say which format to write."
        raise InputError(cause, parameter="output", hint=naming_advice(_FORMATS))
    return "html" if format == "pdf" else cast(ExportFormat, format)


def _exported(
    grid: ladderdb.Grid, format: ExportFormat, paper: ladderdb.Paper | None
) -> tuple[bytes, list[str]]:
    """The file, and each thing that it leaves out."""
    if format != "html":
        return grid.to_bytes(format), grid.dropped(format)
    from ladderdb.puzzles.printing.crossword.printout import printout_of

    return ladderdb.crossword_sheet(grid, paper=paper).encode(), printout_of(grid).dropped


def _content(data: bytes, format: ExportFormat) -> dict[str, object]:
    """The file, as a route gives it."""
    if format == "html":
        return {"html": data.decode()}
    return {"base64": base64.b64encode(data).decode()}


def _write_page(target: Path, page: str, force: bool) -> None:
    from ladderdb.puzzles.printing.overwriting import check_crossword_may_replace

    if not force:
        check_crossword_may_replace(target, page)
    write_page(target, page)


def _check_replaceable(db: ladderdb.Database, target: Path, grid: ladderdb.Grid) -> None:
    """Refuse a file that holds more than an earlier export of this puzzle."""
    from ladderdb.files.ledger import reserving
    from ladderdb.grids.files import check_replaceable, completes

    # An input is refused first, since not even `force` replaces one.
    with reserving(target):
        check_replaceable(target, grid, partial(completes, grid), partial(spare_clues, db))


def _notes(found: ladderdb.CluedGrid, dropped: list[str]) -> Iterator[str]:
    from ladderdb.grids.formats.mentions import mentions_gone

    yield from found.notes
    if dangling := [name for name, clue in found.grid.clues.items() if mentions_gone(clue)]:
        yield f"An entry that is gone is mentioned in the clue for {first_few(dangling)}."
    if empty := len(found.grid.cells(".")):
        yield f"The grid is not filled: it has {counted(empty, 'empty cell')}."
    if dropped:
        yield f"Left out {'; '.join(dropped)}."


def _text(found: ladderdb.CluedGrid, target: Path, format: ExportFormat) -> Iterator[str]:
    """What was written, and the entries that lack a clue."""
    yield wrote_page(target) if format == "html" else f"Wrote {printable(str(target))}."
    if format == "text":
        return
    yield f"Clued {found.clued:,} of {counted(len(found.grid.slots), 'entry', 'entries')}."
    if found.from_book:
        clues = counted(len(found.from_book), "clue")
        yield f"The word book gave {clues}: {first_few(found.from_book)}."
    if found.unclued:
        yield "Still without a clue:"
        for entry in found.unclued:
            yield f"  {entry.slot:>4}  {printable(entry.word.upper())}"
