"""The route `worksheet/page`, with which the Print page prints puzzles that it has changed."""

from collections.abc import Iterator
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import json_in, texts_by_name
from ladderdb.commands.shared.view import View
from ladderdb.commands.sheets.notes import lexicon_of, notes_on_pages, notes_on_puzzles
from ladderdb.commands.sheets.sheet_options import ChosenTitle, OwnClues, Words, all_clues
from ladderdb.core.errors import InputError
from ladderdb.puzzles.catalogue import sheet_named
from ladderdb.puzzles.document import Answer, Document, answers_of, whole_documents
from ladderdb.puzzles.same_word import clued_words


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
    week: Annotated[bool, Parameter("Add the notes that a week's puzzles get.")] = False,
) -> View:
    """Give {html, answers}: the page to print for some puzzles, and its words with their clues.

    `edited` says which of the `edits` each word took. `essences` has a text for each puzzle, which
    only its repeats share. `list` has the spelling list's `heading`, and the `definitions` that it
    or `clues` gives the puzzles' words.
    """
    lexicon = lexicon_of(request.db)
    own = all_clues(request, words, clues) or {}
    typed_over = {name: clue for name, clue in (edits or {}).items() if clue}
    heading = words.heading if words else None
    with whole_documents(documents):
        shown = {answer["display"] for answer in _asked_by_clue(documents)}
        shown.update(word for document in documents for word in _listed_words(document))
        edited = clued_words(lexicon, typed_over, shown)
        given = {word: own[name] for word, name in clued_words(lexicon, own, shown).items()}
        changes = given | {word: typed_over[name] for word, name in edited.items()}
        for answer in _asked_by_clue(documents):
            answer["clue"] = changes.get(answer["display"], answer["clue"])
        html = ladderdb.sheet(documents, title=title or heading)
        notes = list(notes_on_puzzles(documents, wanted=0, is_week=week))
        notes += notes_on_pages(documents) if week else ()
        answers = {
            answer["display"]: {key: answer[key] for key in ("word", "display", "clue")}
            for answer in _asked_by_clue(documents)
        }
        essences = list(map(_essence, documents))
    page = {"html": html, "answers": list(answers.values()), "edited": edited, "essences": essences}
    return View(json=page | {"list": {"heading": heading, "definitions": given}}, notes=notes)


def _essence(document: Document) -> str:
    kind = sheet_named(document["kind"])
    return " ".join([kind.name, *kind.essence(document)])


def _listed_words(document: Document) -> list[str]:
    """All the words of the spelling list from which a puzzle was set."""
    return [*document.get("used", ()), *(left["word"] for left in document.get("left_out", ()))]


def _asked_by_clue(documents: list[Document]) -> Iterator[Answer]:
    """The answers of all the puzzles but those that were set to have no clues."""
    for document in documents:
        if document.get("shows_clues", True) and not document.get("word_bank"):
            yield from answers_of(document)
