"""What a try that failed leaves for the next: its entries that lie far from where it stuck.

A hard grid has several hard corners, and one try is seldom lucky in them all.
"""

from ladderdb.grids.propagate import Crossings, DeadEnd, State

# How many tries there are after undoing one ring of crossings round the open slots, two, and so on.
_TRIES_BY_RINGS = {1: 1, 2: 6, 3: 25, 4: 60}
# Fewer entries than this make no finished corner, and only get in the way.
_FEWEST_KEPT = 8


class Salvage:
    """Holds the best try so far. `start` keeps less of it as tries fail, and in the end nothing."""

    def __init__(self, crossings: Crossings, root: State, hardness: list[int]) -> None:
        """hardness: each slot's dead ends, which the search goes on counting."""
        self._crossings, self._root, self._hardness = crossings, root, hardness
        self.start = self._best = root
        self._rings = self._tries_left = 0
        # Whether it has ever had something to keep. In a small grid, it never has.
        self.is_of_use = False

    def offer(self, deepest: State) -> None:
        """Take a try's fullest state, if it is the best and some of it is worth keeping."""
        if self._worth(deepest) > self._worth(self._best):
            start = self._undone(deepest, rings=1)
            if start is not self._root:
                self.start, self._best, self.is_of_use = start, deepest, True
                self._rings, self._tries_left = 1, _TRIES_BY_RINGS[1]

    def failed(self, *, exhausted: bool) -> None:
        """Count a try from `start`, which may have ruled out every fill from there."""
        self._tries_left -= 1
        if self._tries_left > 0 and not exhausted:
            return
        self._rings += 1
        self._tries_left = _TRIES_BY_RINGS.get(self._rings, 0)
        self.start = self._undone(self._best, self._rings) if self._tries_left else self._root
        if self.start is self._root:
            self._best = self._root

    def _worth(self, state: State) -> int:
        return sum(self._hardness[slot] for slot in state.entries.values() if slot >= 0)

    def _undone(self, state: State, rings: int) -> State:
        """A state without the entries near its open slots, or the root if too few are left."""
        pairs = [(one.slot, other.slot) for one, other in self._crossings.positions]
        undone = {slot for slot, size in enumerate(state.sizes) if size > 1}
        for _ in range(rings):
            undone = undone.union(*(pair for pair in pairs if not undone.isdisjoint(pair)))
        kept = self._root
        for cell, pair in enumerate(pairs):
            if len(kept.tiles[cell]) > 1 and not undone.issuperset(pair):
                narrowed = self._crossings.narrowed(kept, cell, state.tiles[cell])
                if isinstance(narrowed, DeadEnd):
                    return self._root
                kept = narrowed
        is_enough = len(kept.entries) - len(self._root.entries) >= _FEWEST_KEPT
        return kept if is_enough else self._root
