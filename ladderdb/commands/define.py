"""`define`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.lists import list_name
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import Table, View, fields_of
from ladderdb.commands.text.colour import paint
from ladderdb.commands.text.layout import wrapped
from ladderdb.core.errors import UnknownWordError
from ladderdb.core.filters import COMMON_SCORE, EVERYDAY_SCORE
from ladderdb.core.messages import counted, printable


@command("define", default_list="english")
def define(
    request: Request,
    *,
    word: Annotated[list[str], Parameter("A word or a phrase.", positional=True, metavar="WORD")],
    clean: Annotated[
        bool, Parameter("Leave out offensive senses.", negatable=True, on_route={"default": True})
    ] = False,
) -> View:
    """Show a word's clue, meanings, score, hooks and Scrabble points.

    Example: ladderdb define ice cream
    """
    db = request.db
    found = db.define(" ".join(word), clean=clean)
    # The table has a row for each sense, or one row if there is none.
    senses = [(sense.part, sense.text) for sense in found.senses] or [("", "")]
    rows = ((found.word, found.display, found.score, *sense) for sense in senses)
    return View(
        json=fields_of(found) | {"senses": list(found.senses)},
        table=Table(("word", "display", "score", "part", "text"), rows),
        plain=(sense.text for sense in found.senses),
        text=_text(db, found),
        answered=found.listed,
        notes=_near_spellings(db, found.word),
    )


def _near_spellings(db: ladderdb.Database, word: str) -> list[str]:
    """A note with them, if the list lacks the word."""
    try:
        db.word(word)
    except UnknownWordError as error:
        return [error.message]
    return []


def _text(db: ladderdb.Database, found: ladderdb.Definition) -> Iterator[str]:
    yield paint(printable(found.display), "strong")
    yield f"{'; '.join(_facts(db, found))}."
    if others := found.displays[1:]:
        yield f"Also written: {printable('; '.join(others))}"
    front, back = (" ".join(side) or "none" for side in (found.hooks.front, found.hooks.back))
    yield f"Front hooks: {front}. Back hooks: {back}."
    if found.topics:
        yield f"Topics: {', '.join(found.topics)}."
    yield from (f"Clue: {clue}" for clue in found.clues)
    digits = len(str(len(found.senses)))
    for number, sense in enumerate(found.senses, 1):
        line = printable(f"{_label(sense)}{sense.text}")
        yield from wrapped([line], f"{number:{digits}}. ", " " * (digits + 2))


def _facts(db: ladderdb.Database, found: ladderdb.Definition) -> Iterator[str]:
    yield f"In {list_name(db)}" if found.listed else f"Not in {list_name(db)}"
    if found.listed and found.phrase:
        yield "a phrase"
    if found.proper:
        yield "proper"
    if found.score is not None and db.scored:
        yield f"score {found.score} ({_band(found.score)})"
    if found.points is not None:
        yield counted(found.points, "Scrabble point")
    if found.audience:
        yield f"audience {found.audience}"


def _band(score: int) -> str:
    if score >= EVERYDAY_SCORE:
        return "everyday"
    return "common" if score >= COMMON_SCORE else "obscure"


def _label(sense: ladderdb.Sense) -> str:
    """What goes before a sense's text."""
    marks = [sense.part] if sense.part else []
    if sense.base:
        marks.append(f"from {sense.base}")
    if sense.offensive:
        marks.append("offensive")
    return f"({', '.join(marks)}) " if marks else ""
