"""`crossword`, whose patterns may look like options."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.common_options import (
    Clue,
    Lengths,
    Limit,
    Regex,
    Scores,
    Sort,
)
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.enumerations import (
    lengths_option,
    notes_on_clue,
    notes_on_size,
)
from ladderdb.commands.shared.lists import clue_notes
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import known_letters, length_range, part_lengths
from ladderdb.commands.shared.view import View, list_view
from ladderdb.commands.shared.word_filter import Filter
from ladderdb.commands.shared.wording import mistyped_option
from ladderdb.commands.text.words import annotated, as_shown
from ladderdb.core.listing import Listing
from ladderdb.core.messages import advice, counted, joined, quoted
from ladderdb.search.queries.solvers_forms import read_pattern

_PATTERN = Parameter(
    "Asked for if it is left out.",
    positional=True,
    given_as=str | None,
    prompt="Enter a pattern, with - for each unknown letter: ",
    on_route={"help": "A crossword pattern."},
)


@command("crossword", timeout=0, takes_dashes=True, dash_is_blank=True)
def crossword(
    request: Request,
    *,
    pattern: Annotated[str, _PATTERN],
    words: Filter,
    length: Annotated[str | None, Parameter("Such as 7, 7-9 or 7-.", metavar="N|N-M")] = None,
    with_letters: Annotated[
        str, Parameter("Letters that the word must have.", name="with", metavar="LETTERS")
    ] = "",
    without_letters: Annotated[
        str, Parameter("Letters that it must not have.", name="without", metavar="LETTERS")
    ] = "",
    clue: Clue = None,
    lengths: Lengths = None,
    regex: Regex = False,
    codeword: Annotated[bool, Parameter("Take it as numbers: '12 5 12 19'.")] = False,
    known: Annotated[
        list[str] | None, Parameter("A codeword's letter. Repeatable.", metavar="N=LETTER")
    ] = None,
    scores: Scores = False,
    sort: Sort = "alpha",
    limit: Limit = 0,
) -> View:
    """Find the words that fit a pattern.

    One letter: - _ ? or a full stop. Any run: * or %. A vowel: @. Any other letter: #.
    A set: \\[abc], \\[^abc], \\[a-m]. Equal digits are equal letters, so 1221 finds noon.
    Commas part the words of a phrase: ???,?????. An enumeration may follow: i* (3,5).

    Example: ladderdb crossword ab--rd
    """
    from ladderdb.search.queries.crossword import contradiction

    db, is_plain, bounds = request.db, not (regex or codeword), length_range(length)
    if is_plain and not request.is_route:
        _refuse_a_mistyped_option(db, pattern)
    parts = part_lengths(lengths)
    if is_plain:
        pattern, parts = read_pattern(pattern, parts)
    matches: Listing[ladderdb.Match] = Listing(
        lambda: db.crossword(
            pattern,
            length=bounds,
            with_letters=with_letters,
            without_letters=without_letters,
            clue=clue,
            lengths=parts,
            regex=regex,
            codeword=codeword,
            known=known_letters(known or ()),
            words=words,
            sort=sort,
            budget=request.budget,
        ),
        limit,
        "word",
    )
    columns = ("word", "score") if clue is None else ("word", "score", "sense")
    view = list_view(matches, (*columns, "display"), _text(db, matches, scores))
    view.notes_lead = True
    view.notes = clue_notes(db, clue, matches) + notes_on_clue(clue, parts)
    if is_plain:
        view.notes += _notes_on_spaces(pattern, parts) + notes_on_size(pattern, parts, db.language)
    if codeword and not parts:
        view.notes += _notes_on_commas(pattern, found_none=matches.none_exist)
    if clue is not None and sort != "alpha":
        request.remark("Ignoring --sort, since the clue sets the order.", dim=False)
    if is_plain and matches.none_exist:
        reason = contradiction(
            pattern=pattern,
            length=bounds,
            with_letters=with_letters,
            without_letters=without_letters,
            language=db.language,
        )
        if reason:
            view.notes.append(reason)
    return view


def _notes_on_spaces(pattern: str, parts: list[int] | None) -> list[str]:
    """A note if spaces part the pattern's words, and no comma, slash or enumeration does."""
    words = pattern.split()
    if len(words) < 2 or parts or "," in pattern or "/" in pattern:
        return []
    return [f"Spaces in a pattern are ignored. For a phrase, write {quoted(','.join(words))}."]


def _notes_on_commas(codeword: str, *, found_none: bool) -> list[str]:
    """A note if a codeword's commas may have been meant to part its words."""
    groups = [len(group.split()) for group in codeword.split(",") if group.strip()]
    if len(groups) < 2:
        return []
    size = sum(groups)
    reading = f"A comma in a codeword is read as a space, so this is one word of {size} letters."
    if max(groups) == 1:
        return [reading] if found_none else []
    for_a_phrase = advice("For a phrase, give {}.", lengths_option(groups))
    return [joined(reading, "Ask for separate words one at a time.", for_a_phrase)]


def _refuse_a_mistyped_option(db: ladderdb.Database, pattern: str) -> None:
    """A lone --comon could be either. If no word of the list fits it, it was meant as an option."""
    mistyped = mistyped_option(pattern, crossword.parameters("command line"), likeness=0.8)
    if mistyped and ("=" in pattern or not db.crossword(pattern)):
        raise mistyped


def _text(db: ladderdb.Database, matches: Listing[ladderdb.Match], scores: bool) -> Iterator[str]:
    shown = as_shown(db)
    for one in matches:
        yield annotated(shown(one.word, one.display), one.score if scores else None, one.sense)
    yield counted(matches.total, "match", "matches")
