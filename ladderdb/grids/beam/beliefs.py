"""How likely each word of a slot is to be part of a good fill, by belief propagation.

Each slot tells those it crosses how its words would share out a cell's tiles, weighing every word
by what the slot has been told of its other cells. A few rounds carry that across the grid.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ladderdb.core.arrays import Flags, Numbers, as_grid
from ladderdb.core.budget import Budget
from ladderdb.core.chance import Chance
from ladderdb.grids.merit import Merits
from ladderdb.grids.propagate import Crossings, State
from ladderdb.search.bitsets import WordBits, Words

Weights = NDArray[np.float64]
Tiles = NDArray[np.uint16]

# We divide by shares and by weights, so none may be zero.
_LEAST_SHARE, _LEAST_WEIGHT = 1e-9, 1e-300
# A word gets up to this many further steps by luck. Otherwise most seeds give the same long words.
_MOST_LUCK = 2
_SEEDS = 2**32


@dataclass(frozen=True, slots=True)
class Belief:
    """One slot's words: their numbers in its `WordBits`, and their steps of merit and luck.

    `tiles` and `heard` have a row for each place along the slot: the tile of each word there, and
    the share of each tile according to the slot that crosses there.
    """

    numbers: Numbers
    steps: NDArray[np.uint8]
    tiles: Tiles
    heard: Weights

    def weights(self, favour: float) -> Weights:
        """For each word, `favour` for each step of merit, times the shares of its tiles."""
        powers = np.full(self.steps.max() + 1, favour, np.float64).cumprod()
        weights: Weights = powers[self.steps]
        for tiles, shares in zip(self.tiles, self.heard, strict=True):
            weights *= shares.take(tiles)
        return np.maximum(weights, _LEAST_WEIGHT)


class Beliefs:
    """A belief for each slot of a state. They know nothing of each other until they `confer`."""

    def __init__(self, crossings: Crossings, state: State, merits: Merits, chance: Chance) -> None:
        alphabet = sorted({tile for bits in crossings.bits for tile in bits.alphabet})
        self.tile_count = len(alphabet)
        tables = {bits: _tile_numbers(bits, alphabet) for bits in dict.fromkeys(crossings.bits)}
        steps = {bits: _steps_reached(bits, merits, chance) for bits in tables}
        self.slots: list[Belief] = []
        for bits, words in zip(crossings.bits, state.words, strict=True):
            numbers = np.flatnonzero(_flags(bits, words))
            tiles = tables[bits].take(numbers, axis=1)
            heard = np.ones((len(tiles), self.tile_count))
            self.slots.append(Belief(numbers, steps[bits][numbers], tiles, heard))
        # For each slot: a place along it, and the slot and place that cross there.
        self._links: list[list[tuple[int, Belief, int]]] = [[] for _ in self.slots]
        for one, other in crossings.positions:
            if one is not other:
                self._links[one.slot].append((one.at, self.slots[other.slot], other.at))
                self._links[other.slot].append((other.at, self.slots[one.slot], one.at))

    def confer(self, favour: float, budget: Budget) -> None:
        """Let each slot speak once to those that it crosses."""
        for speaker, links in zip(self.slots, self._links, strict=True):
            budget.check()
            weights = speaker.weights(favour)
            for at, listener, its_at in links:
                shares = np.bincount(speaker.tiles[at], weights, self.tile_count)
                shares = shares / speaker.heard[at]  # less what the listener itself has said
                listener.heard[its_at] = shares / shares.max() + _LEAST_SHARE


def _tile_numbers(bits: WordBits, alphabet: list[str]) -> Tiles:
    """A row for each position, with the number of every word's tile there."""
    codes = list(map(ord, alphabet))
    number_of = np.zeros(codes[-1] + 1, np.uint16)
    number_of[codes] = range(len(codes))
    return number_of.take(as_grid("".join(bits.words), len(bits.words)).T)


def _steps_reached(bits: WordBits, merits: Merits, chance: Chance) -> NDArray[np.uint8]:
    dice = np.random.RandomState(chance.below(_SEEDS))  # NumPy promises never to change this one
    reached = dice.randint(_MOST_LUCK + 1, size=len(bits.words), dtype=np.uint8)
    for words in merits.steps(bits):
        reached += _flags(bits, words)
    return reached


def _flags(bits: WordBits, words: Words) -> Flags:
    """For each word of a length, whether a set has it."""
    packed = np.frombuffer(words.to_bytes(len(bits.words) // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=len(bits.words), bitorder="little").view(np.bool_)
