"""The SQL functions `distance(a, b)`, `ladder(a, b)` and `spell(text)`.

Nothing is loaded or read until a query calls one. Closing the connection frees what they hold.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ladderdb.core.budget import UNLIMITED, Budget

if TYPE_CHECKING:
    from ladderdb.store.paths.finder import PathFinder
    from ladderdb.store.paths.whole import WholeSearch


class PathFunctions:
    """The functions of one connection. SQLite drops a function's error, so this keeps it."""

    def __init__(self, database: sqlite3.Connection, path: Path, budget: Budget) -> None:
        self._database, self._path, self._budget = database, path, budget
        self._finder: PathFinder | None = None
        self._remembered: dict[object, WholeSearch] = {}
        self._fault: BaseException | None = None

    def distance(self, start: object, end: object) -> int | None:
        """The fewest steps between two typed words, if a ladder joins them."""
        try:
            # Nearly every call of a large join ends here, so it is spared a call of the finder.
            if (whole := self._remembered.get(start)) and (
                at := whole.numbers.get(end)
            ) is not None:
                return whole.steps[at]
            if (whole := self._remembered.get(end)) and (
                at := whole.numbers.get(start)
            ) is not None:
                return whole.steps[at]
            if isinstance(start, str) and isinstance(end, str):
                return (self._finder or self._open_finder()).distance(start, end)
            return None
        except BaseException as error:
            self._fault = error
            raise

    def ladder(self, start: object, end: object) -> str | None:
        """The friendliest shortest ladder between two typed words, parted by spaces."""
        try:
            if isinstance(start, str) and isinstance(end, str):
                return (self._finder or self._open_finder()).ladder(start, end)
            return None
        except BaseException as error:
            self._fault = error
            raise

    def spell(self, text: object) -> str | None:
        """Typed text as the list would spell it."""
        try:
            if isinstance(text, str):
                return (self._finder or self._open_finder()).speller.word(text)
            return None
        except BaseException as error:
            self._fault = error
            raise

    def _open_finder(self) -> "PathFinder":
        from ladderdb.store.paths.finder import PathFinder

        self._finder = PathFinder(
            self._database, self._path, budget=self._budget, remembered=self._remembered
        )
        return self._finder

    @contextmanager
    def for_one_query(self) -> Iterator[None]:
        """Raise a function's own error in place of SQLite's, and then free what they hold."""
        try:
            yield
        except sqlite3.Error:
            if self._fault:
                raise self._fault from None
            raise
        finally:
            if self._finder:
                self._finder.close()
            self._finder = self._fault = None
            self._remembered.clear()


def register_functions(
    database: sqlite3.Connection, path: Path, budget: Budget = UNLIMITED
) -> PathFunctions:
    """Give the functions to a connection whose main database is the file at `path`."""
    functions = PathFunctions(database, path, budget)
    database.create_function("distance", 2, functions.distance, deterministic=True)
    database.create_function("ladder", 2, functions.ladder, deterministic=True)
    database.create_function("spell", 1, functions.spell, deterministic=True)
    return functions
