"""`builder`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.common_options import Limit, MinLength, Pattern
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View, list_view, records_of
from ladderdb.commands.shared.word_filter import Filter
from ladderdb.commands.text.colour import paint
from ladderdb.commands.text.words import as_shown, blanks_played
from ladderdb.core.listing import Listing
from ladderdb.core.messages import Option, advice, counted, joined, printable

_RACK = Parameter(
    "The letters; ? is a blank.",
    label="Rack, with ? for a blank",
    positional=True,
    given_as=str | None,
    prompt="Enter the letters: ",
)
_NO_CENTRE = "Which is the centre letter? Every word of a Spelling Bee needs it."


@command("builder", timeout=0)
def builder(
    request: Request,
    *,
    rack: Annotated[str, _RACK],
    words: Filter,
    min_length: MinLength = 3,
    require: Annotated[
        str,
        Parameter(
            "Letters that every word must use, such as a Spelling Bee's centre.",
            label="Must use",
            metavar="LETTERS",
        ),
    ] = "",
    reuse: Annotated[bool, Parameter("Use any letter any number of times.")] = False,
    no_repeats: Annotated[bool, Parameter("Use no letter twice.")] = False,
    pattern: Pattern = None,
    points: Annotated[
        ladderdb.Points | None,
        Parameter(
            "Score as Scrabble, or play Spelling Bee.",
            menu={"scrabble": "Scrabble", "bee": "Spelling Bee"},
        ),
    ] = None,
    sort: Annotated[
        ladderdb.RackSort,
        Parameter("Alphabetical, or the most familiar, longest or highest first."),
    ] = "alpha",
    by_length: Annotated[
        bool, Parameter("Group the words by length, longest first.", label="Group by length")
    ] = False,
    limit: Limit = 0,
) -> View:
    """List the words that a rack of letters can make.

    Example: ladderdb builder ancht --common
    """
    db = request.db
    found: Listing[ladderdb.RackWord] = Listing(
        lambda: db.builder(
            rack,
            min_length=min_length,
            require=require,
            reuse=reuse,
            repeats=not no_repeats,
            pattern=pattern,
            points=points,
            words=words,
            sort=sort,
            budget=request.budget,
        ),
        limit,
        "word",
        part=_longest_first if by_length else lambda built: built or (),
    )
    columns, totals = ["word", "score", "blanks", "pangram"], []
    if points or sort == "points":
        columns.append("points")
        totals.append(_total_points(found))
    pangram_mark = "(every letter)" if reuse else ""
    if points == "bee":
        pangram_mark = "(pangram)"
    text = _text(found, totals, shown=as_shown(db), pangram_mark=pangram_mark, by_length=by_length)
    view = list_view(found, columns, text)
    view.json = records_of(found, [*columns, "display", "blank_places"])
    if request.format != "text":
        view.notes += totals
    if points == "bee" and not require.strip(", "):
        view.notes.append(joined(_NO_CENTRE, advice("Give it with {}.", Option("require"))))
    return view


def _longest_first(words: list[ladderdb.RackWord] | None) -> list[ladderdb.RackWord]:
    """The words by falling length, and in the order that they had within each length."""
    return sorted(words or (), key=lambda built: -len(built.word))


def _total_points(found: Listing[ladderdb.RackWord]) -> str:
    """The points of all a rack's words, those past the limit too."""
    return f"Total: {counted(sum(one.points or 0 for one in found.result or ()), 'point')}."


def _text(
    found: Listing[ladderdb.RackWord],
    totals: list[str],
    *,
    shown: Callable[[str, str], str],
    pangram_mark: str,
    by_length: bool,
) -> Iterator[str]:
    length = 0
    for built in found:
        if by_length and len(built.word) != length:
            length = len(built.word)
            yield paint(counted(length, "letter"), "strong")
        word = _with_blanks_marked(built, shown(built.word, built.display))
        worth = "" if built.points is None else f"  {built.points}"
        mark = paint(f"  {pangram_mark}", "accent") if pangram_mark and built.pangram else ""
        yield f"{word}{worth}{blanks_played(built.blanks)}{mark}"
    number_found = counted(found.total, "word")
    yield f"At least {number_found}" if found.stop else number_found
    yield from totals


def _with_blanks_marked(built: ladderdb.RackWord, written: str) -> str:
    """A word with brackets round each letter that a blank plays."""
    if not built.blank_places:
        return written
    if len(written) != len(built.display):  # the places count the display's characters
        written = built.display
    marked = (f"[{c}]" if at in built.blank_places else c for at, c in enumerate(written))
    return printable("".join(marked))
