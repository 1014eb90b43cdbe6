"""The SQL functions on other people's connections. The tools need ladderdb to be installed."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlencode

import pytest

import ladderdb
from tests.support import FIXTURES, change, ingest_scores

SCORES = {"cat": 90, "cot": 30, "dot": 90, "dog": 90}
BOTH = "SELECT distance('Cat', 'dog') AS steps, ladder('cat', 'dog', :lowest) AS rungs"
ANSWER = {"steps": 3, "rungs": "cat cot dot dog"}
COMMON = "SELECT distance('cat', word, 50) FROM words WHERE word != 'cat' ORDER BY word"
RAISE_COT = "UPDATE words SET score = 80 WHERE word = 'cot'"


@pytest.fixture
def ours(tmp_path):
    return ingest_scores(SCORES, tmp_path / "ours.db").path


@pytest.fixture
def theirs(tmp_path):
    change(tmp_path / "theirs.db", "CREATE TABLE words (word); INSERT INTO words VALUES ('cat')")
    return tmp_path / "theirs.db"


@pytest.fixture
def connection(ours):
    with closing(sqlite3.connect(ours)) as connection:
        assert ladderdb.add_functions(connection) is True
        yield connection


def tool(name, *arguments):
    command = [sys.executable, "-m", name, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def column(connection, query):
    return [value for (value,) in connection.execute(query)]


def test_sqlite_utils_has_them(ours):
    done = tool("sqlite_utils", "query", ours, BOTH, "-p", "lowest", "30")
    assert (done.stderr, json.loads(done.stdout)) == ("", [ANSWER])


def test_sqlite_utils_is_as_it_was_on_another_database(theirs):
    before = theirs.read_bytes()
    assert json.loads(tool("sqlite_utils", "rows", theirs, "words").stdout) == [{"word": "cat"}]
    assert "no such function" in tool("sqlite_utils", theirs, "SELECT distance(1, 2)").stderr
    assert theirs.read_bytes() == before


def test_datasette_has_them_beside_another_database(ours, theirs):
    def get(database, **query):
        address = f"/{database}.json?{urlencode(query | {'_shape': 'array'})}"
        return json.loads(tool("datasette", ours, theirs, "--get", address).stdout)

    assert get("ours", sql=BOTH, lowest=30) == [ANSWER]
    assert get("theirs", sql="SELECT word FROM words") == [{"word": "cat"}]


def test_another_database_keeps_its_own_function_of_that_name(theirs):
    with closing(sqlite3.connect(theirs)) as connection:
        connection.create_function("distance", 2, lambda a, b: abs(a - b))
        assert ladderdb.add_functions(connection) is False
        assert column(connection, "SELECT distance(3, 10)") == [7]


def test_the_plugin_leaves_a_file_that_it_cannot_read_to_the_tool(ours, tmp_path):
    from ladderdb.store.plugins import prepare_connection

    (tmp_path / "text.db").write_text("These are not the pages of a database.\n" * 9)
    change(ours, "UPDATE alembic_version SET version_num = '9999'")
    for path in (tmp_path / "text.db", ours):
        with closing(sqlite3.connect(path)) as connection:
            prepare_connection(connection)
            with pytest.raises(sqlite3.Error, match=r"no such function|not a database"):
                connection.execute("SELECT ladder('cat', 'dog')")


def test_a_newer_format_and_a_wrong_argument_are_named(ours):
    change(ours, "UPDATE alembic_version SET version_num = '9999'")
    with (
        closing(sqlite3.connect(ours)) as newer,
        pytest.raises(ladderdb.DatabaseError, match="newer"),
    ):
        ladderdb.add_functions(newer)
    with pytest.raises(ladderdb.InputError, match="must be a sqlite3 connection"):
        ladderdb.add_functions(ours)


@pytest.mark.parametrize("dump", sorted((FIXTURES / "formats").iterdir()), ids=lambda p: p.stem)
def test_every_format_has_them_even_in_memory(dump, tmp_path):
    change(tmp_path / "old.db", dump.read_text(encoding="utf-8"))
    with ladderdb.open(tmp_path / "old.db") as db, closing(sqlite3.connect(":memory:")) as copy:
        copy.executescript(dump.read_text(encoding="utf-8"))
        ladderdb.add_functions(copy)
        query = "SELECT ladder(a.word, b.word) FROM words AS a, words AS b ORDER BY a.word, b.word"
        assert copy.execute(query).fetchall() == list(db.sql(query))


def test_the_owners_factories_are_kept_and_change_no_answer(connection):
    connection.text_factory = bytes
    connection.row_factory = lambda cursor, row: {"row": row}
    assert connection.execute(BOTH, {"lowest": 0}).fetchall() == [{"row": (3, b"cat cot dot dog")}]


def test_they_see_another_connections_change(ours, connection):
    assert column(connection, COMMON) == [1, None, None]
    change(ours, RAISE_COT)
    assert column(connection, COMMON) == [1, 3, 2]


def test_a_connection_and_an_engine_see_an_edit_of_the_list(ours, connection):
    query = "SELECT distance('cat', 'dog') FROM words"  # often enough to be remembered
    with ladderdb.open(ours) as db, db.engine().connect() as engine:

        def answers():
            return {*column(connection, query), *engine.exec_driver_sql(query).scalars()}

        assert answers() == {3}
        ladderdb.edit_list(ours, remove=["cot"])
        assert answers() == {None}
        ladderdb.edit_list(ours, add=["dat"])
        assert answers() == {3}


def test_they_see_their_own_connections_change_and_its_rollback(connection):
    assert column(connection, COMMON) == [1, None, None]
    connection.execute("BEGIN EXCLUSIVE")
    connection.execute(RAISE_COT)
    assert column(connection, COMMON) == [1, 3, 2]
    connection.rollback()
    assert column(connection, COMMON) == [1, None, None]


def test_they_fill_a_users_table_but_cannot_be_indexed(connection):
    connection.execute(
        "CREATE TABLE mine AS SELECT word, distance('cat', word) AS steps FROM words"
    )
    assert column(connection, "SELECT steps FROM mine ORDER BY word") == [0, 1, 3, 2]
    with pytest.raises(sqlite3.OperationalError, match="non-deterministic"):
        connection.execute("CREATE INDEX stale ON mine (distance('cat', word))")
