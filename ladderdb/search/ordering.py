"""The orders in which words can be listed."""

import heapq
from collections.abc import Callable, Iterable
from typing import Literal, TypeVar

from ladderdb.core.budget import gathered

Sort = Literal["alpha", "score", "length"]
T = TypeVar("T")

_KEYS: dict[str, Callable[[str, int], tuple[int, str]]] = {
    "alpha": lambda text, score: (0, text),
    "score": lambda text, score: (-score, text),
    "length": lambda text, score: (-max(map(len, text.split())), text),
}


def ordered(
    items: Iterable[T], sort: Sort, describe: Callable[[T], tuple[str, int]], *, limit: int = 0
) -> list[T]:
    """Items in order, given their text and score. With a limit, only that many are ever held."""

    def key(item: T) -> tuple[int, str]:
        return _KEYS[sort](*describe(item))

    def arrange(found: Iterable[T]) -> list[T]:
        return heapq.nsmallest(limit, found, key) if limit else sorted(found, key=key)

    return gathered(items, arrange)
