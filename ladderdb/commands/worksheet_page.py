"""The route `worksheet/page`, with which the Print page prints puzzles that it has changed."""

from typing import Annotated

import ladderdb
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import json_in, texts_by_name
from ladderdb.commands.shared.view import View
from ladderdb.commands.sheets.notes import notes_on_pages, notes_on_puzzles
from ladderdb.commands.sheets.sheet_options import ChosenTitle, OwnClues, Words, all_clues
from ladderdb.core.errors import InputError
from ladderdb.puzzles.catalogue import sheet_named
from ladderdb.puzzles.document import Document, whole_documents
from ladderdb.puzzles.printing.week import neglected_words
from ladderdb.puzzles.recluing import asked_by_clue, change_clues, words_to_clue


def _documents_in(text: str) -> list[Document]:
    documents = json_in(text)
    if not isinstance(documents, list) or not all(isinstance(one, dict) for one in documents):
        raise InputError("The documents must be a JSON list of objects.", parameter="documents")
    return documents


def _edits_in(text: str) -> dict[str, str]:
    return texts_by_name(text, option="edits", wanted="words and clues")


@command("worksheet page", only="route", default_list="english")
def worksheet_page(
    request: Request,
    *,
    documents: Annotated[
        list[Document],
        Parameter("Puzzle documents, as a JSON list.", given_as=str, read=_documents_in),
    ],
    words: Words = None,
    title: ChosenTitle = None,
    clues: OwnClues = None,
    edits: Annotated[
        dict[str, str] | None,
        Parameter("Clues that win over all others: {word: clue}.", given_as=str, read=_edits_in),
    ] = None,
    week: Annotated[
        bool, Parameter("Judge the puzzles as a week's, in the notes and in neglected.")
    ] = False,
) -> View:
    """Give {html, answers}: the page to print for some puzzles, and its words with their clues.

    `edited` says which of the `edits` each word took. `essences` has a text for each puzzle, which
    only its repeats share. `list` has the spelling list's `heading`, and the `definitions` that it
    or `clues` gives the puzzles' words. `neglected` has its words that are practised too little.
    """
    db = request.db
    own = all_clues(request, words, clues) or {}
    typed_over = {name: clue for name, clue in (edits or {}).items() if clue}
    heading = words.heading if words else None
    with whole_documents(documents):
        shown = words_to_clue(documents)
        edited = db.clued_words(typed_over, shown)
        given = {word: own[name] for word, name in db.clued_words(own, shown).items()}
        change_clues(documents, given | {word: typed_over[name] for word, name in edited.items()})
        html = ladderdb.sheet(documents, title=title or heading)
        notes = list(notes_on_puzzles(documents, wanted=0, is_week=week))
        notes += notes_on_pages(documents) if week else ()
        answers = {
            answer["display"]: {key: answer[key] for key in ("word", "display", "clue")}
            for answer in asked_by_clue(documents)
        }
        essences = list(map(_essence, documents))
        neglected = list(neglected_words(documents, is_week=week))
    page = {"html": html, "answers": list(answers.values()), "edited": edited, "essences": essences}
    of_list = {"list": {"heading": heading, "definitions": given}, "neglected": neglected}
    return View(json=page | of_list, notes=notes)


def _essence(document: Document) -> str:
    kind = sheet_named(document["kind"])
    return " ".join([kind.name, *kind.essence(document)])
