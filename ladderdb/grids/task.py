"""What a search is asked to do, whether it backtracks or sweeps."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ladderdb.grids.propagate import Crossings, State


class Task(NamedTuple):
    """Settle some `cells`, starting from the `root`, in a way that `is_wanted`.

    Along the way, `on_entries` is told of entries that fit together, each with its slot.
    """

    crossings: Crossings
    root: State
    cells: Sequence[int]
    is_wanted: Callable[[State], bool]
    on_entries: Callable[[Mapping[str, int]], None]
