"""The words and neighbours that an open database has fetched, kept for later questions."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from ladderdb.core import limits

# About what CPython takes for a word with its entry, and for a reference to one.
_WORD_BYTES, _LINK_BYTES = 250, 8


class WordCache:
    """Tables by word or by query, which are all emptied when together they pass a limit."""

    def __init__(self) -> None:
        self._tables: dict[Hashable, dict[str, Any]] = defaultdict(dict)
        self._bytes = 0

    def table(self, name: Hashable) -> dict[str, Any]:
        """A table to read and add to. It stays whole for as long as the caller holds it."""
        return self._tables[name]

    def count_added(self, words: int, links: int = 0) -> None:
        """Count what a caller has added to a table, and empty the cache if it is too large."""
        self.count_bytes(words * _WORD_BYTES + links * _LINK_BYTES)

    def count_bytes(self, size: int) -> None:
        """As `count_added`, for so many bytes."""
        self._bytes += size
        if self._bytes > limits.REMEMBERED_BYTES:
            self._tables.clear()
            self._bytes = 0
