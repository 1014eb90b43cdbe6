"""The SQL functions `distance(a, b, lowest)`, `ladder(a, b, lowest)` and `spell(text)`.

Nothing is loaded or read until a query calls one, and they read only through its connection.
"""

import math
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ladderdb.core.budget import UNLIMITED, Budget
from ladderdb.core.errors import InputError
from ladderdb.store import connection
from ladderdb.store.connection import Values

if TYPE_CHECKING:
    from ladderdb.store.paths.finder import PathFinder
    from ladderdb.store.paths.whole import WholeSearch

Function = Callable[..., int | str | None]


class PathFunctions:
    """The functions of one connection. SQLite drops a function's error, so this keeps it."""

    def __init__(self, database: sqlite3.Connection, path: Path, budget: Budget) -> None:
        self._database, self._path, self._budget = database, path, budget
        self._finder: PathFinder | None = None
        self._remembered: dict[object, WholeSearch] = {}
        self._fault: BaseException | None = None
        self._version: object = None

    def signatures(self) -> list[tuple[str, int, Function]]:
        """Each function's name in SQL, with a number of arguments that it takes."""
        return [
            ("distance", 2, self._distance),
            ("distance", 3, partial(self._ask, "distance")),
            ("ladder", 2, partial(self._ask, "ladder")),
            ("ladder", 3, partial(self._ask, "ladder")),
            ("spell", 1, self._spell),
        ]

    def _distance(self, start: object, end: object) -> Any:
        # Nearly every call of a large join ends here, so it is spared a call of the finder.
        if (whole := self._remembered.get(start)) and (at := whole.numbers.get(end)) is not None:
            return whole.steps[at]
        if (whole := self._remembered.get(end)) and (at := whole.numbers.get(start)) is not None:
            return whole.steps[at]
        return self._ask("distance", start, end)

    def _ask(self, question: str, start: object, end: object, lowest: object = 0) -> Any:
        """What the finder's `distance` or `ladder` gives. Only text can be a word."""
        if not (isinstance(start, str) and isinstance(end, str)) or lowest is None:
            return None
        try:
            answer = getattr(self._finder or self._open_finder(), question)
            return answer(start, end, _score(lowest))
        except BaseException as error:
            self._fault = error
            raise

    def _spell(self, text: object) -> str | None:
        """Typed text as the list would spell it."""
        if not isinstance(text, str):
            return None
        try:
            return (self._finder or self._open_finder()).speller.word(text)
        except BaseException as error:
            self._fault = error
            raise

    def _open_finder(self) -> "PathFinder":
        from ladderdb.store.paths.finder import PathFinder

        self._begin_reading().close()
        rows = partial(_plain_rows, self._database)
        self._finder = PathFinder(rows, self._budget, self._remembered)
        return self._finder

    def _begin_reading(self) -> sqlite3.Cursor:
        """Undo a dead writer's work. Until this cursor is closed, the list is seen as it is now."""
        return connection.execute(self._database, self._path, "SELECT 1 FROM main.sqlite_master")

    def _forget(self) -> None:
        self._finder = self._fault = None
        self._remembered.clear()

    @contextmanager
    def for_one_query(self) -> Iterator[None]:
        """Give the functions to a connection that runs one query, during which nothing changes.

        A function's own error is raised in place of SQLite's.
        """
        for name, arguments, function in self.signatures():
            self._database.create_function(name, arguments, function, deterministic=True)
        try:
            yield
        except sqlite3.Error:
            if self._fault:
                raise self._fault from None
            raise
        finally:
            self._forget()

    def kept_current(self, function: Function) -> Function:
        """One of the functions, made to forget what it has read whenever the database changes."""

        def call(*arguments: object) -> int | str | None:
            with closing(self._begin_reading()):
                if (version := self._current_version()) != self._version:
                    self._forget()
                    self._version = version
                return function(*arguments)

        return call

    def _current_version(self) -> object:
        """What differs after another connection's commit, or this one's change or rollback."""
        database = self._database
        commits = _plain_rows(database, "PRAGMA main.data_version")
        return commits, database.total_changes, database.in_transaction


def _plain_rows(database: sqlite3.Connection, sql: str, values: Values = ()) -> list[Any]:
    """A query's rows as tuples with ordinary text, whatever factories the connection has."""
    cursor = database.cursor()
    cursor.row_factory = None
    owners_factory, database.text_factory = database.text_factory, str
    try:
        return cursor.execute(sql, values).fetchall()
    finally:
        database.text_factory = owners_factory


def _score(given: object) -> int:
    """A lowest score. It may be text, as all of Datasette's and sqlite-utils' parameters are."""
    try:
        number = float(given) if isinstance(given, int | float | str) else math.nan
    except ValueError:
        number = math.nan
    if not 0 <= number <= 100:
        cause = f"The lowest score must be a number from 0 to 100, not {given!r}."
        raise InputError(cause, parameter="query")
    return math.ceil(number)


def register_functions(database: sqlite3.Connection, path: Path) -> None:
    """Give the functions to a connection that stays open, and so may outlast an edit."""
    functions = PathFunctions(database, path, UNLIMITED)
    for name, arguments, function in functions.signatures():
        # Not deterministic, so that SQLite refuses them in an index, which an edit would corrupt.
        database.create_function(name, arguments, functions.kept_current(function))


def add_functions(connection: sqlite3.Connection) -> bool:
    """Give a connection `distance`, `ladder` and `spell`, and say whether it got them.

    A connection to a database that ladderdb did not make is left as it is.
    """
    # Some tools use another build of the module, such as pysqlite3, so the class cannot tell.
    if not hasattr(connection, "total_changes"):
        cause = f"connection must be a sqlite3 connection, not {type(connection).__name__}."
        raise InputError(cause, code="wrong_type", parameter="connection")
    if path := _readable_list(connection):
        register_functions(connection, path)
    return path is not None


def _readable_list(database: sqlite3.Connection) -> Path | None:
    """The path of a connection's main database, if that is one of ours."""
    if _plain_rows(database, "PRAGMA main.application_id") != [(connection.APPLICATION_ID,)]:
        return None
    _number, _name, file = _plain_rows(database, "PRAGMA database_list")[0]
    path = Path(file or ":memory:")
    [(revision,)] = _plain_rows(database, "SELECT max(version_num) FROM main.alembic_version")
    if str(revision) > connection.REVISION:
        cause = f"{path} was made by a newer ladderdb."
        raise connection.refusal(cause, "newer", "Install the newer version.")
    return path
