"""`find`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.common_options import Clue, Lengths, Limit, Regex, Scores
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.enumerations import (
    lengths_option,
    notes_on_clue,
    notes_on_size,
)
from ladderdb.commands.shared.lists import clue_notes
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import one_past, part_lengths
from ladderdb.commands.shared.view import Table, View, list_view
from ladderdb.commands.shared.word_filter import Filter
from ladderdb.commands.text.words import annotated, as_shown
from ladderdb.core import limits
from ladderdb.core.listing import Listing
from ladderdb.core.messages import advice, counted, joined, quoted
from ladderdb.core.speller import Speller
from ladderdb.search.queries.enumeration import split_enumeration
from ladderdb.search.queries.solvers_forms import means_letters, read_query, word_lengths


# A query such as -6:x*a starts like an option.
@command("find", default_list="english", timeout=0, takes_dashes=True)
def find(
    request: Request,
    *,
    query: Annotated[
        str | None,
        Parameter(
            "Quote it, so that the shell leaves it alone. A clue needs none.",
            label="Pattern or query",
            positional=True,
            on_route={"help": "A pattern or a query. A clue needs none."},
        ),
    ] = None,
    words: Filter,
    clue: Clue = None,
    lengths: Lengths = None,
    regex: Regex = False,
    hidden: Annotated[
        str | None, Parameter("Only words hidden in this text.", metavar="TEXT")
    ] = None,
    reversed: Annotated[bool, Parameter("Hidden backwards.")] = False,
    scores: Scores = False,
    limit: Limit = limits.LISTING,
) -> View:
    """Search with patterns, anagrams, misprints and equations.

    One letter: . or ?. Any run: *. An anagram: /letters. One wrong: `pattern. Reversed: ~.
    Not, and, or: ! & |. Lengths: 7-9:pattern. Capitals are variables, and ; parts the words.

    A clue alone is enough: --clue 'Young swan (6)'.

    Example: ladderdb find 'A;~A;|A|=6'
    """
    db, parts = request.db, part_lengths(lengths)
    if query and not regex:
        query, parts = read_query(query, parts, Speller(db.language))
    found: Listing[ladderdb.Found] = Listing(
        lambda: db.find(
            query,
            clue=clue,
            lengths=parts,
            regex=regex,
            hidden=hidden,
            reversed=reversed,
            words=words,
            limit=one_past(limit),
            budget=request.budget,
        ),
        limit,
        "result",
    )
    columns = ["words", "display", "score"]
    if clue is not None:
        columns.append("sense")
    view = list_view(found, columns, _text(db, found, scores))
    view.table = Table(columns, (_row(one)[: len(columns)] for one in found))
    view.notes_lead = True
    view.notes = clue_notes(db, clue, found)
    if query:
        view.notes += notes_on_clue(clue, parts)
    if query and not regex:
        view.notes += _notes_on(query, parts, db.language)
    return view


def _row(found: ladderdb.Found) -> tuple[object, ...]:
    """A display can have spaces, so a semicolon parts them."""
    return " ".join(found.words), "; ".join(found.display), found.score, found.sense


def _notes_on(query: str, parts: list[int] | None, language: str) -> list[str]:
    """Notes on what a solver may have meant otherwise: capitals, gaps and a bracketed length."""
    notes: list[str] = []
    if means_letters(query):
        notes.append(f"Capitals are variables here. For letters, write {quoted(query.lower())}.")
    if not re.search("[A-Z/]", query):  # with a variable or a slash, signs do not count letters
        notes += notes_on_size(query, parts, language)
    words = word_lengths(query, Speller(language)) or []
    if len(words) > 1 and re.search("/.*[?._]", query):
        phrase = quoted(query.replace("/", ","))
        notes.append(f"A slash gives the letters to choose from. For a phrase, write {phrase}.")
    elif len(words) > 1 and not parts and "/" not in query:
        for_a_phrase = advice("For a phrase, give {}.", lengths_option(words))
        notes.append(joined("Spaces in a query are ignored.", for_a_phrase))
    rest, enumeration = split_enumeration(query)
    if enumeration:
        for_a_length = advice(
            "For a length, write {} with {}.", quoted(rest or "*"), lengths_option(enumeration)
        )
        notes.append(joined("Digits in brackets stand for letters here.", for_a_length))
    if re.fullmatch("[1-9]|1[0-9]", query):
        notes.append(f"Digits stand for letters here. For a length, write {quoted(f'{query}:*')}.")
    return notes


def _text(db: ladderdb.Database, found: Listing[ladderdb.Found], scores: bool) -> Iterator[str]:
    shown, count = as_shown(db), 0
    for one in found:
        count += 1
        words = " · ".join(map(shown, one.words, one.display))
        yield annotated(words, one.score if scores else None, one.sense)
    yield counted(count, "result")
