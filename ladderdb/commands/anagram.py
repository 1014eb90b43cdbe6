"""`anagram`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.common_options import Lengths, Limit, MinLength, Pattern, Sort
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter, menu_of
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import one_past, part_lengths, typed_words
from ladderdb.commands.shared.view import View, list_view
from ladderdb.commands.shared.word_filter import Filter
from ladderdb.commands.text.words import as_shown, blanks_played
from ladderdb.core import limits, spelling
from ladderdb.core.listing import Listing
from ladderdb.core.messages import Option, advice, counted, joined, quoted
from ladderdb.search.queries.enumeration import agreed_lengths
from ladderdb.search.queries.solvers_forms import split_pattern


@command("anagram", timeout=0)
def anagram(
    request: Request,
    *,
    letters: Annotated[
        list[str],
        Parameter(
            "A word, name or phrase.",
            label="Letters, a name or a phrase",
            positional=True,
            metavar="LETTERS",
        ),
    ],
    words: Filter,
    max_words: Annotated[
        int | None,
        Parameter(
            "Allow phrases of up to this many words.",
            label="Most words",
            menu=menu_of(1, 2, 3, 4, 5),
        ),
    ] = None,
    include: Annotated[
        list[str] | None,
        Parameter(
            "A word that every phrase has. Repeatable.", label="Must include", metavar="WORD"
        ),
    ] = None,
    min_length: MinLength = 1,
    blanks: Annotated[
        int, Parameter("Tiles that can be any letter.", menu=menu_of(0, 1, 2, 3))
    ] = 0,
    pattern: Pattern = None,
    lengths: Lengths = None,
    sort: Sort = "score",
    limit: Limit = limits.LISTING,
) -> View:
    """Find anagrams: words, or phrases with the most familiar first.

    Example: ladderdb anagram dormitory --max-words 2
    """
    db = request.db
    typed, enumeration = split_pattern(" ".join(letters))
    parts = agreed_lengths(enumeration, part_lengths(lengths))
    found: Listing[ladderdb.Anagram] = Listing(
        lambda: db.anagrams(
            typed,
            max_words=max_words,
            include=typed_words(include or []),
            min_length=min_length,
            blanks=blanks,
            pattern=pattern,
            lengths=parts,
            words=words,
            sort=sort,
            limit=one_past(limit),
            budget=request.budget,
        ),
        limit,
        "anagram",
    )
    columns = ("words", "score", "blanks") if blanks > 0 else ("words", "score")
    view = list_view(found, (*columns, "display"), _text(db, found))
    view.notes = _notes_on(typed, blanks)
    tried_phrases = (max_words or 1) > 1 or parts or include or "," in (pattern or "")
    if not tried_phrases and _has_nothing_new(db, found, typed):
        two_words = advice("For phrases, try {}.", Option("max_words", 2))
        view.notes.append(joined("Found no other word with these letters.", two_words))
    return view


def _notes_on(typed: str, blanks: int) -> list[str]:
    """A note on the signs that were ignored, with advice if they look like blanks."""
    signs = [sign for sign in "".join(typed.split()) if not spelling.is_letter(sign)]
    if not signs:
        return []
    ignored = (
        f"Only letters are rearranged, so {quoted(' '.join(dict.fromkeys(signs)))} is ignored."
    )
    like_blanks = sum(sign in "?._*[" for sign in signs)
    if like_blanks <= blanks:
        return [ignored]
    return [joined(ignored, advice("For blank tiles, use {}.", Option("blanks", like_blanks)))]


def _has_nothing_new(db: ladderdb.Database, found: Listing[ladderdb.Anagram], typed: str) -> bool:
    """Whether a whole search found nothing, or only what was typed."""
    itself = (spelling.squash(db.spell(typed)),)
    return all(one.words == itself for one in found.peek(2)) and not found.cut


def _text(db: ladderdb.Database, found: Listing[ladderdb.Anagram]) -> Iterator[str]:
    shown, count = as_shown(db), 0
    for one in found:
        count += 1
        yield " ".join(map(shown, one.words, one.display)) + blanks_played(one.blanks)
    yield counted(count, "anagram")
