import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
from sqlalchemy.exc import OperationalError

import ladderdb
from ladderdb import DatabaseError, InputError
from ladderdb.core import worker
from tests.support import LADDERDB, change, eventually, ingest_scores

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM words",
        "WITH x AS (SELECT 1) UPDATE words SET score = 0",
        "CREATE TEMP TABLE t (x)",
        "DROP VIEW neighbours",
        "ATTACH 'other.db' AS other",
        "VACUUM INTO 'copy.db'",
        "PRAGMA journal_mode = WAL",
        "PRAGMA writable_schema = ON",
        "UPDATE sqlite_master SET sql = ''",
        "BEGIN EXCLUSIVE",
    ],
)
def test_nothing_but_reading_is_allowed(web2, tmp_path, monkeypatch, statement):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match="read-only"):
        web2.sql(statement)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("SELECT value FROM json_each('[7]')", 7),
        ("SELECT name FROM pragma_table_info('meta')", "key"),
        ("PRAGMA table_info(meta)", 0),
        ("SELECT 'a;b'; -- done", "a;b"),
    ],
)
def test_reading_in_all_its_forms_is_allowed(web2, query, first):
    assert next(web2.sql(query))[0] == first


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("SELEC 1", "syntax error"),
        ("SELECT 1; SELECT 2", "one statement"),
        ("SELECT * FROM nope", "schema"),
        ("SELECT :x", "params"),
        ("-- nothing", "no query"),
        ("SELECT '\udcff'", "SQL error"),
    ],
)
def test_a_bad_query_is_named(web2, query, cause):
    with pytest.raises(InputError, match=cause):
        web2.sql(query)


def test_rows_stream_and_a_query_times_out(web2):
    assert list(islice(web2.sql(ENDLESS + "SELECT i FROM n"), 2)) == [(1,), (2,)]
    for ending in ("SELECT count(*) FROM n", "SELECT i FROM n"):
        with pytest.raises(InputError, match="time-out"):
            sum(1 for _ in web2.sql(ENDLESS + ending, timeout=0.05))


def test_a_users_virtual_tables_can_be_read_but_not_written(cli):
    path = ingest_scores(["dog"], "mine.db").path
    change(
        path,
        """CREATE VIRTUAL TABLE five USING fts5(clue); INSERT INTO five VALUES ('a loyal pet');
        CREATE VIRTUAL TABLE four USING fts4(clue); INSERT INTO four VALUES ('a loyal pet');
        CREATE VIRTUAL TABLE boxes USING rtree(id, a, b); INSERT INTO boxes VALUES (7, 1, 2);""",
    )
    for table in ("five", "four"):
        query = f"SELECT clue FROM {table} WHERE {table} MATCH 'pet'"
        assert cli(["sql", query, "--db", path]).lines == ["clue", "a loyal pet"]
        assert "read-only" in cli(["sql", f"DELETE FROM {table}", "--db", path]).error
    assert cli(["sql", "SELECT id FROM boxes", "--db", path]).lines == ["id", " 7"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        (
            "WITH RECURSIVE r(s) AS (SELECT 'a' UNION ALL SELECT s || s FROM r)"
            " SELECT max(length(s)) FROM r",
            "limit of 32 MiB",
        ),
        ("SELECT zeroblob(3e6), zeroblob(3e6)", "limit of 4 MiB"),
        ("SELECT " + ", ".join(["randomblob(3e7)"] * 12), "limit of 256 MiB"),
    ],
    ids=["value", "row", "memory"],
)
def test_a_query_keeps_to_its_memory(cli, query, cause):
    assert cause in cli(["sql", query]).error


def test_a_query_stops_even_inside_one_function(cli):
    query = "SELECT instr(printf('%.*c', 3e7, 'a'), printf('%.*c', 1e7, 'a') || 'b')"
    assert "time-out of 0.5 s" in cli(["sql", query, "--timeout", "0.5"]).error


def test_the_rows_before_a_time_out_are_shown_whole(cli):
    outcome = cli(["sql", ENDLESS + "SELECT i FROM n", "--timeout", "1", "--format", "json"])
    assert (outcome.status, outcome.json[0]) == (2, {"i": 1})
    assert f"It had found {len(outcome.json):,} rows" in outcome.err


def test_the_engine_is_read_only(web2):
    with web2.engine().connect() as connection, pytest.raises(OperationalError, match="readonly"):
        connection.exec_driver_sql("DELETE FROM words")


def test_a_name_is_in_the_data_folder_and_anything_else_is_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LADDERDB_DB", "mine")
    assert ladderdb.database_path() == tmp_path / "home" / "ladderdb" / "mine.db"
    assert ladderdb.database_path("mine.db") == tmp_path / "mine.db"
    assert ladderdb.database_path("./modern") == tmp_path / "modern"
    for missing in (None, "mine.db", "./modern"):
        with pytest.raises(DatabaseError, match="no database"):
            ladderdb.open(missing)
    assert list(tmp_path.iterdir()) == []


def test_a_relative_data_home_is_ignored_with_a_note(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", "here")
    assert ladderdb.database_path("mine") == tmp_path / ".local/share/ladderdb/mine.db"
    assert "Ignoring XDG_DATA_HOME" in cli("stats --db mine").err


def test_a_closed_database_says_so(web2):
    with ladderdb.open(web2.path) as db:
        pass
    with pytest.raises(DatabaseError, match="closed"):
        db.solve("dog", "cat")


def test_another_list_can_be_attached_to_read_but_not_to_write(cli, tmp_path):
    other = ingest_scores(["cat", "zorb"], tmp_path / "it's ?.db").path
    line = ["sql", "--attach", f"mine={other}", "--attach", "m=modern", "--format", "plain"]
    only = "SELECT word FROM mine.words EXCEPT SELECT word FROM m.words"
    assert cli([*line, only]).lines == ["zorb"]
    assert "read-only" in cli([*line, "DELETE FROM mine.words"]).error
    assert "as in old=web2" in cli("sql 'SELECT 1' --attach web2").error
    assert "not 'main'" in cli("sql 'SELECT 1' --attach main=modern").error
    assert "no database" in cli("sql 'SELECT 1' --attach a=./none.db").error


def test_regexp_searches_as_python_does_and_cannot_outlast_the_time_out(cli, web2):
    query = r"SELECT 'noon' REGEXP '(.)\1', 'Noon' REGEXP '^n', NULL REGEXP 'a', 12 REGEXP '2$'"
    assert list(web2.sql(query)) == [(1, 0, None, 1)]
    assert "'(' is not a regular expression" in cli(["sql", "SELECT 'a' REGEXP '('"]).error
    endless = f"SELECT '{'a' * 60}' REGEXP '(a*)*b'"
    assert "time-out" in cli(["sql", endless, "--timeout", "0.3"]).error


def test_a_query_stuck_in_a_regular_expression_ends_with_its_command(web2):
    def children():
        return Path(f"/proc/{command.pid}/task/{command.pid}/children").read_text().split()

    def is_stuck(pid):
        """Whether it has used half a second of the processor."""
        return int(Path(f"/proc/{pid}/stat").read_text().split()[13]) > 50

    with subprocess.Popen([*LADDERDB, "sql", f"SELECT '{'a' * 60}' REGEXP '(a*)*b'"]) as command:
        assert eventually(lambda: any(map(is_stuck, children())))
        [worker] = children()
        command.terminate()
    assert eventually(lambda: not Path(f"/proc/{worker}/exe").exists())


# A worker whose SQLite does not count its memory, as in a build with SQLITE_DEFAULT_MEMSTATUS=0.
WORKER_WITHOUT_MEMSTATUS = """
import _sqlite3, ctypes, sys
sys.path += sys.argv[1:]
sqlite = ctypes.CDLL(_sqlite3.__file__)
SQLITE_CONFIG_MEMSTATUS = 9
assert sqlite.sqlite3_shutdown() == sqlite.sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0) == 0
from ladderdb.core.worker_process import serve
serve()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
def test_a_querys_memory_is_limited_though_sqlite_does_not_count_it(cli, monkeypatch):
    command = worker.python_running("")
    command[command.index("-c") + 1] = WORKER_WITHOUT_MEMSTATUS
    monkeypatch.setattr(worker, "python_running", lambda module: command)

    def holding(count):
        blobs = ", ".join(["zeroblob(3e7 + abs(random() % 2)) || ''"] * count)
        return cli(["sql", f"SELECT length(max({blobs})) >= 0 AS held", "--format", "plain"])

    assert holding(10).lines == ["1"]  # so SQLite's own limit is off
    assert "memory is over the limit" in holding(30).error
