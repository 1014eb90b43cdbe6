"""One pass over the cells, which extends every partial fill by a tile and keeps the best of them.

A partial fill's promise is an estimate of how many fills complete it: the product, over the slots,
of the weight of the words that still fit there.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from functools import reduce
from operator import imul

import numpy as np
from numpy.typing import NDArray

from ladderdb.core.arrays import Flags, Numbers
from ladderdb.core.budget import Budget
from ladderdb.grids.beam.beliefs import Belief, Beliefs, Weights
from ladderdb.grids.task import Task

_HASH_FACTOR = 1_000_003
_LEAST_PROMISE = 1e-30

# A number for each partial fill.
Column = NDArray[np.int32]


class _Groups:
    """A slot's words, in numbered groups that have the same tiles in the cells settled so far."""

    def __init__(self, belief: Belief, favour: float) -> None:
        self._belief, self._tile_count = belief, belief.heard.shape[1]
        # Only the words that some partial fill allows are kept.
        self._words, self._weights = np.arange(len(belief.numbers)), belief.weights(favour)
        self._group, self._count = np.zeros_like(self._words), 1

    def gains(self, at: int) -> Weights:
        """For each group and tile, the factor by which that tile changes the group's weight."""
        before = np.bincount(self._group, self._weights, self._count)
        after = np.bincount(self._keys(at), self._weights, self._count * self._tile_count)
        gains: Weights = after.reshape(self._count, -1) / before[:, None] / self._belief.heard[at]
        return gains

    def split(self, at: int, groups: Column, tiles: Numbers) -> Numbers:
        """Settle a cell. It gives the new group that each old group becomes, with its tile."""
        chosen, keys = groups * self._tile_count + tiles, self._keys(at)
        is_chosen = np.zeros(self._count * self._tile_count, np.bool_)
        is_chosen[chosen] = True
        renumbered, kept = np.cumsum(is_chosen) - 1, np.flatnonzero(is_chosen[keys])
        self._words, self._weights = self._words[kept], self._weights[kept]
        self._group, self._count = renumbered[keys[kept]], int(is_chosen.sum())
        return np.asarray(renumbered[chosen])

    def word_of(self, groups: Column) -> Column:
        """A word of each of some groups, by its number in the slot's `WordBits`."""
        words = np.zeros(self._count, np.int32)
        words[self._group] = self._belief.numbers[self._words]
        return words[groups]

    def _keys(self, at: int) -> Numbers:
        return np.asarray(self._group * self._tile_count + self._belief.tiles[at][self._words])


class Sweep:
    """Holds some partial fills, a row for each, and their promise."""

    def __init__(self, task: Task, beliefs: Beliefs, favour: float) -> None:
        self._crossings, self._root, self._on_entries = task.crossings, task.root, task.on_entries
        self._beliefs, self._favour, self._tile_count = beliefs, favour, beliefs.tile_count
        # A column has the group that a slot has come to, or its word once it is finished.
        self._fills = np.zeros((1, len(beliefs.slots)), np.int32)
        self._promise = np.ones(1, np.float32)
        self._begun: dict[int, _Groups] = {}
        # The finished slots, less those that have an open cell outside the sweep.
        self._entries: list[int] = []

    def fills(self, widths: Mapping[int, int], budget: Budget) -> Iterator[dict[int, str]]:
        """Each slot's word, in the fills of some cells. It keeps so many at each cell in turn."""
        crossings = self._crossings
        cells_left = Counter(slot for cell in widths for slot in crossings.slots_at(cell))
        for cell, width in widths.items():
            budget.check()
            self._settle(cell, width)
            cells_left.subtract(crossings.slots_at(cell))
            if ended := [slot for slot in crossings.slots_at(cell) if not cells_left[slot]]:
                for slot in ended:
                    others = set(crossings.cells_of(slot)).difference(widths)
                    self._finish(slot, all(len(self._root.tiles[one]) == 1 for one in others))
                self._drop_clashes()
                self._merge_twins()
            if not len(self._fills):
                return
        for fill in np.argsort(-self._promise, kind="stable"):
            yield {slot: self._word(slot, fill) for slot in cells_left}

    def _settle(self, cell: int, width: int) -> None:
        """Give each partial fill every tile that a cell allows, and keep the most promising."""
        places = {position.slot: position.at for position in self._crossings.positions[cell]}
        factors = []
        for slot, at in places.items():
            if slot not in self._begun:
                self._begun[slot] = _Groups(self._beliefs.slots[slot], self._favour)
            gains = self._begun[slot].gains(at).astype(np.float32)
            factors.append(gains.take(self._fills[:, slot], axis=0))
        gain = reduce(imul, factors).ravel()
        possible = np.flatnonzero(gain > 0)
        promise = gain[possible] * self._promise[possible // self._tile_count]
        best = _greatest(promise, width)
        parents, tiles = np.divmod(possible[best], self._tile_count)
        self._fills = self._fills.take(parents, axis=0)
        self._promise = promise[best] / promise.max(initial=_LEAST_PROMISE)
        for slot, at in places.items():
            self._fills[:, slot] = self._begun[slot].split(at, self._fills[:, slot], tiles)

    def _finish(self, slot: int, is_entry: bool) -> None:
        """Note a slot's words, and drop the fills in which one repeats another entry."""
        self._fills[:, slot] = words = self._begun.pop(slot).word_of(self._fills[:, slot])
        if is_entry:
            bits = self._crossings.bits
            alike = [other for other in self._entries if bits[other] is bits[slot]]
            self._keep((self._fills.T[alike] != words).all(axis=0))
            self._entries.append(slot)

    def _drop_clashes(self) -> None:
        """Where two entries of the best fill share a root, drop every fill that has them both.

        Roots are too slow to find for all the fills, and a clash matters only once it is common.
        """
        while len(self._fills):
            best = self._promise.argmax()
            words = {slot: self._word(slot, best) for slot in self._entries}
            if not (slots := self._clash(words)):
                self._on_entries(self._root.entries | {word: at for at, word in words.items()})
                return
            self._keep((self._fills[:, slots] != self._fills[best, slots]).any(axis=1))

    def _clash(self, words: Mapping[int, str]) -> list[int]:
        """The slots whose words use up the same thing, or one that uses what the grid has."""
        user: dict[Hashable, int] = {}
        for slot, word in words.items():
            needs = self._crossings.uses(slot, word)
            if not needs.isdisjoint(self._root.used):
                return [slot]
            if others := [user[needed] for needed in needs if needed in user]:
                return [min(others), slot]
            user |= dict.fromkeys(needs, slot)
        return []

    def _merge_twins(self) -> None:
        """Of the fills that differ only in finished slots, and so go on alike, keep one.

        Keeping the best one would lead most seeds to the same words.
        """
        if self._begun:
            hashes = np.zeros(len(self._fills), np.int64)
            for groups in self._fills.T[sorted(self._begun)]:
                hashes = hashes * _HASH_FACTOR + groups
            is_first = np.zeros(len(hashes), np.bool_)
            is_first[np.unique(hashes, return_index=True)[1]] = True
            self._keep(is_first)

    def _keep(self, is_kept: Flags) -> None:
        if not is_kept.all():
            self._fills = self._fills.compress(is_kept, axis=0)
            self._promise = self._promise[is_kept]

    def _word(self, slot: int, fill: np.intp) -> str:
        return self._crossings.bits[slot].words[int(self._fills[fill, slot])]


def _greatest(values: NDArray[np.float32], count: int) -> Numbers:
    """The places of the greatest values. `argpartition` breaks ties differently on each machine.

    >>> _greatest(np.array([1, 1, 1, 9], np.float32), 2).tolist()
    [0, 3]
    """
    if len(values) <= count:
        return np.arange(len(values))
    least = np.partition(values, -count)[-count]
    is_kept = values > least
    is_kept[np.flatnonzero(values == least)[: count - is_kept.sum()]] = True
    return np.flatnonzero(is_kept)
