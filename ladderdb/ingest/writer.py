"""Running a draft's statements on a second thread, while the first prepares the next rows."""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from typing import cast

from sqlalchemy import Connection, Table

# SQLite lets go of the interpreter's lock for a statement, so long ones gain most.
_MOST_VARIABLES = 16_000
_MOST_WAITING = 100


class Writer:
    """Work for a database, done in order. A failure is raised by a later call."""

    def __init__(self, database: Connection, thread: ThreadPoolExecutor) -> None:
        self._database, self._thread = database, thread
        self._waiting: deque[Future[object]] = deque()
        driver = cast(sqlite3.Connection, database.connection.driver_connection)
        self._variables = min(
            _MOST_VARIABLES, driver.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER)
        )

    def do(self, work: Callable[[], object]) -> None:
        """Add some work, and wait if too much is waiting."""
        self._waiting.append(self._thread.submit(work))
        self.catch_up(_MOST_WAITING)

    def catch_up(self, left: int = 0) -> None:
        """Wait until only so much work is left."""
        while len(self._waiting) > left:
            self._waiting.popleft().result()

    def insert(self, table: Table, rows: Iterable[Sequence[object]]) -> None:
        """Insert rows, many to a statement."""
        width, values = len(table.columns), chain.from_iterable(rows)
        one_row = f"({','.join('?' * width)})"
        while some := tuple(islice(values, self._variables // width * width)):
            statement = (
                f"INSERT INTO {table.name} VALUES {','.join([one_row] * (len(some) // width))}"
            )
            self.do(partial(self._database.exec_driver_sql, statement, some))


@contextmanager
def writing(database: Connection) -> Iterator[Writer]:
    """A writer, which has finished when the block ends."""
    thread = ThreadPoolExecutor(1)
    try:
        writer = Writer(database, thread)
        yield writer
        writer.catch_up()
    finally:
        thread.shutdown(cancel_futures=True)
