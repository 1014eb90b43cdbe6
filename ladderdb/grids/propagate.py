"""What each slot and cell can still hold, and how a choice in one narrows those that it crosses."""

import math
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from ladderdb.grids.cells import Cell, Slot
from ladderdb.search.bitsets import Column, WordBits, Words

# What an entry uses up in its slot, so that no other entry may have it.
Uses = Callable[[Slot, str], frozenset[Hashable]]

# We narrow a slot's cells only once it has this many words or fewer. With 500 words, say, nearly
# every tile still occurs in every cell, so looking costs more than it saves.
# For so few words, reading their tiles is also quicker than testing each tile.
_FEW_WORDS = 80


class State(NamedTuple):
    """Each slot's words and their number, each cell's tiles, and the slot of each settled entry.

    `used` has what those entries use up, such as their roots.
    """

    words: list[Words]
    sizes: list[int]
    tiles: list[Collection[str]]
    entries: dict[str, int]
    used: frozenset[Hashable]


class DeadEnd(NamedTuple):
    """The slots that cannot go on: those of a cell with no tile, or one that repeats an entry."""

    slots: tuple[int, ...]
    cell: int | None


class SlotPosition(NamedTuple):
    """A slot through a cell: how far along it the cell is, and its words by their tile there."""

    slot: int
    at: int
    column: Column


def _having(words: Words, column: Column, kept: Collection[str], before: Collection[str]) -> Words:
    """Of some words that each have one of the tiles from `before`, those with a `kept` one."""
    found = 0
    if 2 * len(kept) <= len(before):
        for tile in kept:
            found |= words & column[tile]
        return found
    for tile in set(before).difference(kept):
        found |= words & column[tile]
    return words ^ found


class Crossings:
    """Some slots and their empty cells, both known by their numbers."""

    def __init__(
        self,
        slots: Sequence[Slot],
        bits: Sequence[WordBits],
        empty: Collection[Cell],
        uses: Uses,
    ) -> None:
        self.slots, self.bits, self._uses = slots, bits, uses
        through: dict[Cell, list[SlotPosition]] = {}
        for number, slot in enumerate(slots):
            for at, cell in enumerate(slot.cells):
                if cell in empty:
                    through.setdefault(cell, []).append(
                        SlotPosition(number, at, bits[number].columns[at])
                    )
        self.cells = list(through)
        # The two slots through each cell. A cell that lies in only one slot has that one twice.
        self.positions = [(positions[0], positions[-1]) for positions in through.values()]
        self._links: list[list[tuple[int, int, Column, int, Column]]] = [[] for _ in slots]
        for number, positions in enumerate(through.values()):
            for mine, other in zip(positions, reversed(positions), strict=True):
                link = number, mine.at, mine.column, other.slot, other.column
                self._links[mine.slot].append(link)

    def slots_at(self, cell: int) -> tuple[int, ...]:
        """The slots through a cell: two, or one if it is unchecked."""
        one, other = self.positions[cell]
        return (one.slot,) if one is other else (one.slot, other.slot)

    def cells_of(self, slot: int) -> list[int]:
        """A slot's empty cells."""
        return [link[0] for link in self._links[slot]]

    def uses(self, slot: int, word: str) -> frozenset[Hashable]:
        """What a word uses up in a slot."""
        return self._uses(self.slots[slot], word)

    def start(
        self, words: Sequence[Words], complete: Mapping[Slot, str], *, thorough: bool = False
    ) -> State | DeadEnd:
        """The state in which each slot has some words, and some entries are already complete."""
        left, tiles = list(words), []
        for cell, ((one, _, mine), (other, _, theirs)) in enumerate(self.positions):
            ours, others = words[one], words[other]
            kept = [tile for tile in mine if ours & mine[tile] and others & theirs.get(tile, 0)]
            tiles.append(kept)
            for slot, _, column in self.positions[cell]:
                left[slot] = _having(left[slot], column, kept, column)
                if not left[slot]:
                    return self._dead(cell)
        sizes = [some.bit_count() for some in left]
        entries = dict.fromkeys(complete.values(), -1)
        used = frozenset().union(*map(self._uses, complete, complete.values()))
        state = State(left, sizes, list(tiles), entries, used)
        changed = set(range(len(words)))
        return self._propagate(state, changed, math.inf if thorough else _FEW_WORDS)

    def narrowed(self, before: State, cell: int, tiles: Collection[str]) -> State | DeadEnd:
        """The state in which a cell has only some of its tiles."""
        state = State(
            before.words[:], before.sizes[:], before.tiles[:], before.entries.copy(), before.used
        )
        state.tiles[cell] = tiles
        for slot, _, column in self.positions[cell]:
            if not (left := _having(state.words[slot], column, tiles, before.tiles[cell])):
                return self._dead(cell)
            state.words[slot], state.sizes[slot] = left, left.bit_count()
        changed = {position.slot for position in self.positions[cell]}
        return self._propagate(state, changed, _FEW_WORDS)

    def _propagate(self, state: State, changed: set[int], largest: float) -> State | DeadEnd:
        """Narrow the crossings of the changed slots, and theirs, the smallest slot first."""
        words, sizes, tiles, entries, _ = state
        earlier = len(entries)
        while changed:
            slot = min(changed, key=sizes.__getitem__)
            if sizes[slot] > largest:
                break
            changed.remove(slot)
            mine = words[slot]
            few = self.bits[slot].few(mine) if sizes[slot] <= _FEW_WORDS else ()
            if len(few) == 1 and entries.setdefault(few[0], slot) != slot:
                return DeadEnd((slot,), None)
            spelled = list(zip(*few, strict=False))
            for cell, at, own, other, theirs in self._links[slot]:
                if len(before := tiles[cell]) == 1:
                    continue
                kept = set(spelled[at]) if few else [tile for tile in before if mine & own[tile]]
                if len(kept) == len(before):
                    continue
                tiles[cell] = kept
                if not (left := _having(words[other], theirs, kept, before)):
                    return self._dead(cell)
                if left != words[other]:
                    words[other], sizes[other] = left, left.bit_count()
                    changed.add(other)
        return self._using_up(state, list(entries)[earlier:]) if len(entries) > earlier else state

    def _using_up(self, state: State, settled: Iterable[str]) -> State | DeadEnd:
        """The state after some new entries have used up their share, unless it is gone already.

        Roots are slow to find, so this waits until nothing else has proved a dead end.
        """
        used = state.used
        for word in settled:
            slot = state.entries[word]
            if not used.isdisjoint(needed := self.uses(slot, word)):
                return DeadEnd((slot,), None)
            used |= needed
        return state._replace(used=used)

    def _dead(self, cell: int) -> DeadEnd:
        one, other = self.positions[cell]
        return DeadEnd((one.slot, other.slot), cell)
