"""Results to show, and whether they were cut short and why."""

from collections.abc import Callable, Iterable, Iterator, Sized
from itertools import chain, islice
from typing import Any, Generic, NamedTuple, TypeVar

from ladderdb.core.errors import StoppedError
from ladderdb.core.messages import Option, counted, joined, with_advice

T = TypeVar("T")


class Cut(NamedTuple):
    """Why a listing is not whole: `reason` is 'limit', 'timed_out' or 'cancelled'."""

    reason: str
    message: str


class Listing(Generic[T]):
    """The first `limit` items of a search, or all for 0, to be read once.

    `cut` is final when they have been read. `total` counts those past the limit too, if the
    search gave a whole list. `part` picks the items out of a larger `result`.

    >>> listing = Listing(lambda: "abc", 2, "letter")
    >>> list(listing), listing.total, listing.cut.reason
    (['a', 'b'], 3, 'limit')
    """

    def __init__(
        self,
        search: Callable[[], Any],
        limit: int,
        noun: str,
        *,
        part: Callable[[Any], Iterable[T]] = lambda result: result or (),
    ) -> None:
        self._noun = noun
        self.cut: Cut | None = None
        self.stop: StoppedError | None = None
        try:
            self.result = search()
        except StoppedError as stop:
            self.result = stop.found
            self.stopped(stop, len(list(part(stop.found))))
        items = part(self.result)
        self.total = len(items) if isinstance(items, Sized) else 0
        self._remaining = self._limited(items, limit)
        self._first: list[T] = []
        self.empty = not self.peek(1)
        self.none_exist = self.empty and not self.stop
        self._items = chain(self._first, self._remaining)

    def __iter__(self) -> Iterator[T]:
        return self._items

    def peek(self, count: int) -> list[T]:
        """The first few items, for a look before the listing is read."""
        self._first += islice(self._remaining, max(0, count - len(self._first)))
        return self._first[:count]

    def close(self) -> None:
        """End a search that was not read to its end, and any process at work for it."""
        if hasattr(self.result, "close"):
            self.result.close()

    def _limited(self, items: Iterable[T], limit: int) -> Iterator[T]:
        count = 0
        try:
            for item in items:
                if limit > 0 and count == limit:
                    amount, unlimited = counted(count, self._noun), Option("limit", 0)
                    message = with_advice(f"Stopped after {amount}", "{} lists them all", unlimited)
                    self.cut = self.cut or Cut("limit", message)
                    return
                count += 1
                yield item
        except StoppedError as stop:
            self.stopped(stop, count)

    def stopped(self, stop: StoppedError, count: int) -> None:
        """Record that the search was stopped when it had found so many items."""
        stop.cause = joined(stop.cause, f"It had found {counted(count, self._noun)}.")
        self.stop, self.cut = stop, Cut(stop.code, stop.message)
