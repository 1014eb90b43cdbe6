"""Setting crisscrosses: which words go in, and why the others do not."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from ladderdb.core.errors import NoPuzzleError
from ladderdb.grids.cells import slots_of
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Document
from ladderdb.puzzles.kinds.crisscross.givens import letters_to_give
from ladderdb.puzzles.kinds.crisscross.weaving import woven_rows
from ladderdb.puzzles.numbered_entries import numbered_entries

# The longest is as many boxes of 8 mm as go across a page.
_SHORTEST, _LONGEST = 2, 22
# What one page holds, in the smallest type that `sheet.css` has.
_MOST_WORDS, _MOST_LINES_OF_CLUES, _CHARACTERS_IN_A_LINE = 30, 46, 46
_WORDS_TO_CHOOSE, _LENGTHS_TO_CHOOSE = 16, range(3, 10)
_MOST_FRUITLESS_TRIES = 8


def set_puzzles(brief: Brief, count: int, *, word_bank: bool = False) -> Iterator[Document]:
    """Up to `count` different grids. Words that one leaves out come first in the next."""
    wanted = min(_WORDS_TO_CHOOSE, brief.level.words)
    pool = [word.letters for word in brief.words(wanted * count, _LENGTHS_TO_CHOOSE)]
    weave = partial(
        woven_rows, chance=brief.chance, budget=brief.lexicon.budget, unwelcome=brief.unwelcome
    )
    grids: list[list[str]] = []
    fruitless = 0
    while len(grids) < count and fruitless < _MOST_FRUITLESS_TRIES:
        joinable = _largest_group(pool if brief.own else pool[:wanted])
        words = _pageful(brief, joinable, word_bank)
        rows = weave(words) if words else []
        used = {slot.read(rows) for slot in slots_of(rows)}
        if len(used) < 2 or rows in grids:
            fruitless += 1
        else:
            grids.append(rows)
            reasons = {word: _reason(word, rows, words) for word in pool}
            yield _document(brief, rows, reasons, word_bank)
        pool.sort(key=used.__contains__)
    if not grids:
        cause = "A crisscross needs at least two words that have a letter in common."
        hint = f"Give more words, of {_SHORTEST} to {_LONGEST} letters each."
        raise NoPuzzleError(cause, hint=hint)


def _largest_group(words: Sequence[str]) -> list[str]:
    """The most words of a fit length that shared letters link together, in their own order."""
    fit = [word for word in words if _SHORTEST <= len(word) <= _LONGEST]
    alphabets: list[set[str]] = []
    for word in fit:
        joined = set(word).union(*(one for one in alphabets if not one.isdisjoint(word)))
        alphabets = [*(one for one in alphabets if one.isdisjoint(word)), joined]
    groups = [[word for word in fit if word[0] in alphabet] for alphabet in alphabets]
    return max(groups, key=len, default=[])


def _pageful(brief: Brief, words: Sequence[str], word_bank: bool) -> list[str]:
    """As many of the first words as a page has room for, with their clues."""
    taken: list[str] = []
    lines = 0
    for word in words[:_MOST_WORDS]:
        if not word_bank:
            # A word with no clue takes a line to say so, and a part of the bank.
            lines += math.ceil(len(brief.clue_for(word)) / _CHARACTERS_IN_A_LINE) or 2
        if lines > _MOST_LINES_OF_CLUES and len(taken) >= 2:
            break
        taken.append(word)
    return taken


def _reason(word: str, rows: Sequence[str], tried: Sequence[str]) -> str:
    """Why a word would be missing from a grid."""
    if len(word) < _SHORTEST:
        return "too short to cross another word"
    if len(word) > _LONGEST:
        return "too long for the grid"
    if set(word).isdisjoint("".join(rows)):
        return "no letter in common with the words in the grid"
    return "no free place to cross another word" if word in tried else "no room on the page"


def _document(
    brief: Brief, rows: list[str], reasons: Mapping[str, str], word_bank: bool
) -> Document:
    entries = numbered_entries(brief, rows)
    if word_bank:
        entries = [entry | {"clue": ""} for entry in entries]
    bank = {entry["word"] for entry in entries if not entry["clue"]}
    return brief.document(
        "crisscross",
        used={entry["word"] for entry in entries},
        reasons=reasons,
        rows=rows,
        entries=entries,
        word_bank=word_bank,
        given=[list(cell) for cell in letters_to_give(rows, bank, brief.lexicon.budget)],
    )
