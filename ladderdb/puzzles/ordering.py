"""The orders in which words can be listed."""

from collections.abc import Callable, Iterable
from typing import Literal, TypeVar

from ladderdb.errors import InputError, quoted

Sort = Literal["alpha", "score", "length"]
T = TypeVar("T")

_KEYS: dict[str, Callable[[str, int], tuple[int, str]]] = {
    "alpha": lambda text, score: (0, text),
    "score": lambda text, score: (-score, text),
    "length": lambda text, score: (-max(map(len, text.split())), text),
}


def ordered(items: Iterable[T], sort: Sort, describe: Callable[[T], tuple[str, int]]) -> list[T]:
    """Items alphabetically, by falling score or longest word first, given their text and score."""
    if sort not in _KEYS:
        raise InputError(f"There is no sort {quoted(sort)}. Choose from {', '.join(_KEYS)}.")
    key = _KEYS[sort]
    return sorted(items, key=lambda item: key(*describe(item)))
