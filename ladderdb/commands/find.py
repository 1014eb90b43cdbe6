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
    word_lengths,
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
from ladderdb.search.queries.enumeration import agreed_lengths, split_enumeration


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
    db = request.db
    enumeration = None
    if query and not regex:
        query, enumeration = _without_enumeration(query, db.language)
    parts = agreed_lengths(enumeration, part_lengths(lengths))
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
    view.notes = clue_notes(db, clue)
    if query:
        view.notes += notes_on_clue(clue, parts)
    if query and not regex:
        view.notes += _notes_on(query, parts, db.language)
    return view


def _without_enumeration(query: str, language: str) -> tuple[str, list[int] | None]:
    """A query, and the lengths that it gives as in `i* (3,5)` or `i??,c????`.

    Digits alone in brackets are a group of the notation, so (8) stays in the query.
    """
    rest, enumeration = split_enumeration(query)
    if enumeration and re.search("[,-]", query.removeprefix(rest)):
        return rest or "*", enumeration
    if "," in query and (words := word_lengths(query, language)):
        return query.replace(",", ""), words
    return query, None


def _row(found: ladderdb.Found) -> tuple[object, ...]:
    """A display can have spaces, so a semicolon parts them."""
    return " ".join(found.words), "; ".join(found.display), found.score, found.sense


def _notes_on(query: str, parts: list[int] | None, language: str) -> list[str]:
    """Notes on what a solver may have meant otherwise: capitals, spaces and a bracketed length."""
    from ladderdb.search.queries.notation import means_letters

    notes: list[str] = []
    if means_letters(query):
        notes.append(f"Capitals are variables here. For letters, write {quoted(query.lower())}.")
    if query == query.lower():  # a variable may stand for several letters
        notes += notes_on_size(query, parts, language)
    words = word_lengths(query, language) or []
    if len(words) > 1 and not parts:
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
