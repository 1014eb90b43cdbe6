"""What each slot and cell can still hold, and how a choice in one narrows those that it crosses."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from ladderdb.grids.grid import Cell, Slot
from ladderdb.search.bitsets import Column, WordBits, Words

Relatives = Callable[[str], frozenset[str]]

# A slot with more words seldom rules out a tile, so asking it costs more than it saves.
_WORTH_ASKING = 80
# So few words are quicker to spell out than to test against every tile.
_FEW = 8


class State(NamedTuple):
    """Each slot's words and their number, each cell's tiles, and the slot of each settled entry."""

    words: list[Words]
    sizes: list[int]
    tiles: list[Collection[str]]
    entries: dict[str, int]


class DeadEnd(NamedTuple):
    """The slots that cannot go on: those of a cell with no tile, or one that repeats an entry."""

    slots: tuple[int, ...]
    cell: int | None


class Way(NamedTuple):
    """A slot through a cell: how far along it the cell is, and its words by their tile there."""

    slot: int
    at: int
    column: Column


class Crossings:
    """Some slots and their empty cells, both known by their numbers."""

    def __init__(
        self,
        slots: Sequence[Slot],
        bits: Sequence[WordBits],
        empty: Collection[Cell],
        relatives: Relatives,
    ) -> None:
        self.slots, self.bits, self._relatives = slots, bits, relatives
        through: dict[Cell, list[Way]] = {}
        for number, slot in enumerate(slots):
            for at, cell in enumerate(slot.cells):
                if cell in empty:
                    through.setdefault(cell, []).append(Way(number, at, bits[number].columns[at]))
        self.cells = list(through)
        # An unchecked cell has the same way twice.
        self.ways = [(ways[0], ways[-1]) for ways in through.values()]
        self._links: list[list[tuple[int, int, Column, int, Column]]] = [[] for _ in slots]
        for number, ways in enumerate(through.values()):
            for mine, other in zip(ways, reversed(ways), strict=True):
                link = number, mine.at, mine.column, other.slot, other.column
                self._links[mine.slot].append(link)

    def start(
        self, words: Sequence[Words], standing: Iterable[str], *, thorough: bool = False
    ) -> State | DeadEnd:
        """The state in which each slot has some words, beside the entries that stand."""
        sizes = [some.bit_count() for some in words]
        state = State(list(words), sizes, [], dict.fromkeys(standing, -1))
        for cell, ((one, _, mine), (other, _, theirs)) in enumerate(self.ways):
            ours, others = words[one], words[other]
            tiles = [tile for tile in mine if ours & mine[tile] and others & theirs.get(tile, 0)]
            state.tiles.append(tiles)
            if not self._keep_to_tiles(state, cell):
                return self._dead(cell)
        changed = set(range(len(words)))
        return self._propagate(state, changed, math.inf if thorough else _WORTH_ASKING)

    def narrowed(self, before: State, cell: int, tiles: Collection[str]) -> State | DeadEnd:
        """The state in which a cell has only some of its tiles."""
        state = State(before.words[:], before.sizes[:], before.tiles[:], before.entries.copy())
        state.tiles[cell] = tiles
        if not self._keep_to_tiles(state, cell):
            return self._dead(cell)
        return self._propagate(state, {way.slot for way in self.ways[cell]}, _WORTH_ASKING)

    def _keep_to_tiles(self, state: State, cell: int) -> bool:
        """Keep the words that have one of a cell's tiles; False if that empties a slot."""
        for slot, _, column in self.ways[cell]:
            having = 0
            for tile in state.tiles[cell]:
                having |= column[tile]
            state.words[slot] &= having
            state.sizes[slot] = state.words[slot].bit_count()
        return all(state.sizes[way.slot] for way in self.ways[cell])

    def _propagate(self, state: State, changed: set[int], largest: float) -> State | DeadEnd:
        """Narrow the crossings of the changed slots, and theirs, the smallest slot first."""
        words, sizes, tiles, _ = state
        while changed and sizes[slot := min(changed, key=sizes.__getitem__)] <= largest:
            changed.remove(slot)
            mine = words[slot]
            few = self.bits[slot].few(mine) if sizes[slot] <= _FEW else ()
            if len(few) == 1 and not self._enter(state, slot, few[0]):
                return DeadEnd((slot,), None)
            spelled = list(zip(*few, strict=False))
            for cell, at, own, other, theirs in self._links[slot]:
                if len(before := tiles[cell]) == 1:
                    continue
                kept = set(spelled[at]) if few else [tile for tile in before if mine & own[tile]]
                if len(kept) == len(before):
                    continue
                tiles[cell], left = kept, 0
                for tile in kept:
                    left |= theirs[tile]
                if not (left := left & words[other]):
                    return self._dead(cell)
                if left != words[other]:
                    words[other], sizes[other] = left, left.bit_count()
                    changed.add(other)
        return state

    def _enter(self, state: State, slot: int, word: str) -> bool:
        """Record a slot's one word, unless the grid has it or a relative already."""
        if state.entries.keys().isdisjoint(self._relatives(word)):
            state.entries[word] = slot
        return state.entries.get(word) == slot

    def _dead(self, cell: int) -> DeadEnd:
        one, other = self.ways[cell]
        return DeadEnd((one.slot, other.slot), cell)
