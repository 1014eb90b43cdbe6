"""Telling a theme entry, which need not be listed, from a slip. No file marks its theme."""

from collections.abc import Sequence
from itertools import pairwise

from ladderdb.grids.checking.entries import Entry
from ladderdb.grids.draft import Draft
from ladderdb.store.lexicon import Lexicon

# Ordinary entries are seldom this long, and a theme runs across unless its entries are.
_LONG = 9
_SHORTEST_ACROSS = 5
# A slip in a shorter entry too often reads as some words by chance.
_SHORTEST_PHRASE = 7


def theme_of(draft: Draft, entries: Sequence[Entry]) -> list[Entry]:
    """The entries that seem to be the theme, listed or not."""
    complete = {entry.slot.name: entry for entry in entries}
    theme = []
    for entry in filter(_is_placed_as_theme, entries):
        crossing = {slot.name for slot in draft.touching(entry.slot.cells)} - {entry.slot.name}
        crossers = [complete[name] for name in crossing if name in complete]
        if crossing and _is_meant(entry, crossers, draft.lexicon):
            theme.append(entry)
    return theme


def _is_placed_as_theme(entry: Entry) -> bool:
    is_across = entry.slot.direction == "across"
    return len(entry.word) >= (_SHORTEST_ACROSS if is_across else _LONG)


def _is_meant(entry: Entry, crossers: Sequence[Entry], lexicon: Lexicon) -> bool:
    """Whether an entry is long or original, and its crossings bear out its letters."""
    is_phrase = len(entry.word) >= _SHORTEST_PHRASE and len(entry.key_words) > 1
    stands_out = entry.slot.direction == "across" and (len(entry.word) >= _LONG or is_phrase)
    if entry.listed:
        return stands_out
    doubts = sum(not crosser.listed for crosser in crossers)
    if _is_one_slip_from_a_word(entry.word, lexicon):  # so is many a pun
        return stands_out and not doubts
    return doubts * 2 <= len(crossers)


def _is_one_slip_from_a_word(word: str, lexicon: Lexicon) -> bool:
    """Whether changing a letter, or exchanging two neighbours, gives a listed word."""
    places = range(len(word))
    changed = [word[:at] + letter + word[at + 1 :] for at in places for letter in lexicon.alphabet]
    exchanged = [word[:a] + word[b] + word[a] + word[b + 1 :] for a, b in pairwise(places)]
    return bool(lexicon.scores([*changed, *exchanged]))
