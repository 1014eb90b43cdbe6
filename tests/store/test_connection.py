"""Sharing a database with other programs, and meeting damage."""

import io
import random
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import pytest

import ladderdb
from ladderdb import DatabaseError, LadderdbError
from tests.released import surface
from tests.support import as_a_user, change, ingest_scores, unguard

SECOND_WRITER = "import sqlite3, sys; sqlite3.connect(sys.argv[1], 0).execute('BEGIN IMMEDIATE')"
DYING_WRITER = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")
db.execute("DELETE FROM words")
db.executemany("INSERT INTO mine VALUES (?)", [("x" * 999,)] * 999)
os._exit(1)
"""


@pytest.fixture
def shared(tmp_path):
    path = ingest_scores(["dog", "cog"], tmp_path / "words.db").path
    unguard(path)
    change(path, "CREATE TABLE mine (x); INSERT INTO mine VALUES ('kept')")
    return path


def run(program, path):
    return subprocess.run([sys.executable, "-c", program, path], capture_output=True, text=True)


def use_in_every_way(path):
    with ladderdb.open(path) as db, db.engine().connect():
        db.solve("dog", "cog")
        list(db.sql("SELECT 1"))


@pytest.mark.parametrize(
    "touch",
    [
        use_in_every_way,
        ladderdb.upgrade,
        ladderdb.PairFile,
        lambda path: ladderdb.ingest_list(io.BytesIO(b"cat"), db=path),
        lambda path: ladderdb.ingest_list(path, db=path.with_name("new.db")),
        lambda path: ladderdb.ingest_list("modern", db=path.with_name("new.db"), rejects=path),
    ],
)
def test_the_callers_own_lock_survives(shared, touch):
    with closing(sqlite3.connect(shared)) as mine:
        mine.execute("BEGIN IMMEDIATE")
        with suppress(LadderdbError):
            touch(shared)
        assert "database is locked" in run(SECOND_WRITER, shared).stderr


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        (["solve", "dog", "cog"], "1 step"),
        (["sql", "SELECT group_concat(x) FROM mine"], "kept\n"),
        (["ingest", "modern"], "Replaced the old list"),
    ],
)
def test_a_dead_writers_journal_is_not_damage(shared, cli, line, shown):
    run(DYING_WRITER, shared)
    assert shared.with_name("words.db-journal").stat().st_size
    outcome = cli([*line, "--db", shared])
    assert shown in outcome.out + outcome.err


def test_an_open_database_outlives_a_dead_writer(shared):
    with ladderdb.open(shared) as db:
        run(DYING_WRITER, shared)
        assert db.solve("dog", "cog").steps == 1


def test_a_journal_that_cannot_be_undone_is_explained_without_force(shared):
    run(DYING_WRITER, shared)
    shared.chmod(0o444)
    message = as_a_user("stats", "--db", shared).error
    assert ("Nothing is lost" in message, "--force" in message) == (True, False)


def test_no_flipped_bit_gives_a_traceback(cli, tmp_path):
    path = surface.restore("0001", tmp_path / "flipped.db")
    sound = path.read_bytes()
    lines = ["solve card word", "stats", "crossword c---", "builder cardw", "hardest --length 4"]
    chance = random.Random(1)
    places = [at for at, byte in enumerate(sound) if byte]
    errors = 0
    for at in chance.sample(places, 75):
        path.write_bytes(
            sound[:at] + bytes([sound[at] ^ 1 << chance.randrange(8)]) + sound[at + 1 :]
        )
        for line in lines:
            errors += cli(f"{line} --db flipped.db").status == 2
    assert errors > 30


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE words SET score = x'00'",
        "UPDATE meta SET value = '{' WHERE key = 'options'",
        "UPDATE alembic_version SET version_num = '!001'",
    ],
)
def test_a_wrong_value_is_called_damage(shared, cli, damage):
    change(shared, damage)
    assert "is damaged" in cli(["solve", "dog", "cog", "--db", shared]).error


def test_an_old_sqlite_is_named_and_not_called_damage(shared, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 8, 0))
    with pytest.raises(DatabaseError, match="is too old") as caught:
        ladderdb.open(shared)
    assert caught.value.code == "old_sqlite"


def test_so_is_one_without_json(shared, monkeypatch):
    class WithoutJson(sqlite3.Connection):
        def execute(self, sql, *values):
            return super().execute(sql.replace("json_each", "absent"), *values)

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=WithoutJson))
    for use in (
        ladderdb.open,
        lambda db: ladderdb.ingest_list(io.BytesIO(b"a"), db=db, force=True),
    ):
        with pytest.raises(DatabaseError, match="without JSON"):
            use(shared)
