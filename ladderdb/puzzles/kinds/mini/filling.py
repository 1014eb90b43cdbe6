"""Filling one pattern with words that have clues, by the search that `fill` uses."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from ladderdb.core.chance import Chance
from ladderdb.grids.attempt import Attempt
from ladderdb.grids.cells import EMPTY, Slot
from ladderdb.grids.draft import CellTiles, Draft
from ladderdb.grids.giveaways import Giveaways
from ladderdb.grids.grid import Grid
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.kinds.mini.patterns import LENGTHS, Pattern
from ladderdb.search.bitsets import WordBits, Words
from ladderdb.store.senses import own_definitions

# A set of words of each length.
Stock = dict[int, Words]

# After this many dead ends, another pattern is likelier to succeed than more of this one.
_EFFORT = 25


class Standard(NamedTuple):
    """The words to fill with, and whether a clue may hold another of the answers."""

    stock: Stock
    may_give_away: bool


class Mini(NamedTuple):
    """A solved grid."""

    rows: tuple[str, ...]
    entries: Mapping[Slot, str]

    @property
    def words(self) -> frozenset[str]:
        """What makes it this puzzle. With across and down exchanged, it is still the same one."""
        return frozenset(self.entries.values())


class Filler:
    """Fills patterns from the teacher's words and those that we can clue."""

    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self._own = {word.letters for word in brief.own if len(word.letters) in LENGTHS}
        self.words = sorted(self._own.union(_words_with_clues(brief)))
        self._bits = {
            length: WordBits(length, {0: [word for word in self.words if len(word) == length]})
            for length in LENGTHS
        }
        self._bit_of = {
            word: 1 << at for bits in self._bits.values() for at, word in enumerate(bits.words)
        }
        self._prepared = cache(self._prepare)

    def stock(self, words: Iterable[str]) -> Stock:
        """Some of the `words`, as sets."""
        stock = dict.fromkeys(LENGTHS, 0)
        for word in words:
            stock[len(word)] |= self._bit_of[word]
        return stock

    def fill(
        self,
        pattern: Pattern,
        standard: Standard,
        *,
        pinned: Mapping[Slot, Stock],
        earlier: Collection[frozenset[str]],
        chance: Chance,
    ) -> Mini | None:
        """A grid whose entries are not those of an `earlier` one, if one is soon found.

        pinned: the slots that have a stock of their own.
        """
        draft, attempt = self._prepared(pattern)

        def wanted(slot: Slot) -> Words:
            return pinned.get(slot, standard.stock)[len(slot.cells)]

        def is_fit(letters: CellTiles) -> bool:
            entries = draft.complete_entries(letters).values()
            if frozenset(entries) in earlier or not self._have_clues(entries):
                return False
            return standard.may_give_away or not self._gives_away(entries)

        letters = attempt.run(chance, _EFFORT, wanted=wanted, accepts=is_fit)
        return Mini(draft.rows(letters), draft.complete_entries(letters)) if letters else None

    def _prepare(self, pattern: Pattern) -> tuple[Draft, Attempt]:
        draft = Draft(self._brief.lexicon, Grid(pattern), allow_inflections=False)
        draft.use(self._bits)
        return draft, Attempt(draft, {}, set(draft.grid.cells(EMPTY)))

    def _have_clues(self, entries: Collection[str]) -> bool:
        return all(word in self._own or self._brief.clue_for(word) for word in entries)

    def _gives_away(self, entries: Collection[str]) -> bool:
        """Whether a clue holds another entry, or a form of one."""
        for word in entries:
            others = Giveaways(self._brief.lexicon, [other for other in entries if other != word])
            if any(others.count(self._brief.clue_for(word))):
                return True
        return False


def _words_with_clues(brief: Brief) -> list[str]:
    """The book's words. In another language, those that the list defines or the teacher clues."""
    choices = brief.with_words_down_to(brief.level.lowest_in_mini).choices(LENGTHS)
    if brief.lexicon.is_english():
        return choices
    defined = own_definitions(brief.lexicon, choices)
    return [word for word in choices if word in defined or word in brief.own_clues]
