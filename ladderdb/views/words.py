"""Words that were searched for: crossword matches, a rack's words and anagrams."""

from __future__ import annotations

import ladderdb
from ladderdb.core.listing import Listing
from ladderdb.views.view import View, list_view


def matches_view(matches: Listing[ladderdb.Match], reason: str | None = None) -> View:
    """The words that fit a pattern, or the reason that none could."""
    return list_view(matches, ("word", "score"), [reason] if reason else [])


def rack_view(built: Listing[ladderdb.RackWord]) -> View:
    """The words of a rack."""
    return list_view(built, ("word", "score", "blanks", "pangram"))


def anagrams_view(anagrams: Listing[ladderdb.Anagram]) -> View:
    """Words and phrases that use up some letters."""
    return list_view(anagrams, ("words", "score"))
