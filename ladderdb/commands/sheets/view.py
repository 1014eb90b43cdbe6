"""Setting a `worksheet` command's puzzles, showing them and delivering their page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import ladderdb
from ladderdb.commands.shared.request import Request, seed_or_fresh
from ladderdb.commands.shared.view import Table, View
from ladderdb.commands.sheets.notes import (
    notes_on_clues,
    notes_on_language,
    notes_on_pages,
    notes_on_puzzles,
    notes_on_spelling,
)
from ladderdb.commands.sheets.page_file import check_page_file, write_page_file
from ladderdb.commands.sheets.sheet_options import SheetOptions
from ladderdb.commands.text.puzzles import puzzle_lines
from ladderdb.core.errors import NoPuzzleError
from ladderdb.core.listing import Listing
from ladderdb.puzzles.document import Document, words_of


def listed_puzzles(documents: Sequence[Document]) -> View:
    return View(
        table=Table(("puzzle", "kind", "word", "clue"), _rows(documents)),
        plain=(" ".join(word["word"] for word in words_of(one)) for one in documents),
        text=puzzle_lines(documents),
    )


def _rows(documents: Sequence[Document]) -> Iterator[tuple[object, ...]]:
    for number, document in enumerate(documents, 1):
        for word in words_of(document):
            yield number, document["kind"], word["word"], word.get("clue", "")


def sheet_view(
    request: Request,
    kind: str,
    sheet: SheetOptions,
    listed: Callable[[Sequence[Document]], View] = listed_puzzles,
    **options: Any,
) -> View:
    """Set the puzzles of a kind and deliver their page. If none can be set, a note says why.

    listed: gives the puzzles as a table, plain lines and text, with any notes of the kind's own.
    """
    check_page_file(request, sheet)
    notes: list[str] = []
    own = sheet.spelling_list

    def set_puzzles() -> list[Document]:
        try:
            return request.db.worksheet(
                kind,
                own=own.words if own else None,
                clues=sheet.clues,
                topic=sheet.topic,
                kids=sheet.kids,
                age=sheet.age,
                seed=seed_or_fresh(request, sheet.seed),
                words=sheet.allowed,
                budget=request.budget,
                **options,
            )
        except NoPuzzleError as error:
            notes.append(error.message)
            return []

    found: Listing[Document] = Listing(set_puzzles, 0, "puzzle")
    documents, wanted = list(found), options.get("count", 1)
    view = listed(documents)
    is_finished = bool(documents) and not found.stop
    spelling, is_week = request.db.check_spelling(own.words if own else ()), kind == "week"
    # First comes what would spoil the copies, then what may be lost, then what needs no action.
    notes += notes_on_spelling(spelling)
    if is_finished:
        notes += [*notes_on_puzzles(documents, wanted=wanted, is_week=is_week), *view.notes]
    notes += [*(own.notes if own else ()), *_notes_on_clue_file(request, sheet, documents)]
    notes += notes_on_language(request.db, spelling)
    if is_finished and is_week:
        notes += notes_on_pages(documents)
    view = replace(
        view, json=documents, answered=len(documents) >= wanted, notes=notes, listing=found
    )
    if sheet.wants_page:
        html = ladderdb.sheet(documents, title=sheet.title) if is_finished else None
        view.json = {"html": html, "documents": documents}
    if sheet.page:
        view.text = ()
    if is_finished:
        write_page_file(request, sheet, documents)
    return view


def _notes_on_clue_file(
    request: Request, sheet: SheetOptions, documents: Sequence[Document]
) -> list[str]:
    """The lines of `--clues` that were of no use."""
    if not sheet.clue_file:
        return []
    words = None
    if sheet.spelling_list:
        added = (word.get("display") for one in documents for word in words_of(one))
        words = {*sheet.spelling_list.words, *filter(None, added)}
    return [*sheet.clue_file.notes, *notes_on_clues(request.db, sheet.clue_file.clues, words)]
