"""A write that fails at any offset leaves a sound database."""

import io
import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager
from itertools import product

import pytest

import ladderdb
from ladderdb import DatabaseError
from tests.released import surface
from tests.support import change, ingest_scores

WORDS = ["".join(letters) for letters in product("abcdef", repeat=3)]
MORE_WORDS = """
WITH n(i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n WHERE i < 400)
INSERT INTO words SELECT i, printf('%.40c%d', 'x', i), 43, 0, 0, '', i, 0 FROM n"""
STEP = 6_656  # meets pages of 4,096 bytes at their edges and at seven places inside


@contextmanager
def room_for(size):
    """No file may be written past this offset. Python ignores the signal, so the write fails."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def contents(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


def upgrade(path):
    ladderdb.upgrade(path)


def edit(path):
    ladderdb.edit_list(path, add=["wore", "cart"], remove=["cord"])


def ingest(path):
    ladderdb.ingest_list(io.BytesIO("\n".join(WORDS).encode()), db=path)


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
@pytest.mark.parametrize("write", [upgrade, edit, ingest])
def test_running_out_of_room_at_any_offset_gives_the_old_database_or_the_new(
    tmp_path, write, journal
):
    old = surface.restore("0001", tmp_path / "old.db")
    # With a tiny cache, a small list is written out before its commit, as a large one is.
    change(old, f"PRAGMA journal_mode = {journal}; PRAGMA default_cache_size = 1; {MORE_WORDS}")
    new = shutil.copy(old, tmp_path / "new.db")
    write(new)
    before, after = contents(old), contents(new)
    failures = 0
    for offset in range(0, new.stat().st_size + STEP, STEP):
        path = shutil.copy(old, tmp_path / f"{offset}.db")
        expected = after
        try:
            with room_for(offset):
                write(path)
        except DatabaseError as error:
            expected, failures = before, failures + 1
            assert error.code in ("unwritable", "unreadable"), offset  # noqa: PT017
        with ladderdb.open(path) as db:  # first, since any other reader would repair the file
            db.verify()
        assert contents(path) == expected, offset
    assert failures > 10
    assert expected == after
    assert list(tmp_path.glob(".*.draft")) == []


def test_another_programs_half_written_page_is_not_damage(tmp_path, cli):
    path = ingest_scores(["dog", "cog"], tmp_path / "words.db").path
    size = path.stat().st_size
    with closing(sqlite3.connect(path)) as writer, room_for(size + 5_000):
        writer.execute("PRAGMA cache_size = 1")
        with pytest.raises(sqlite3.OperationalError):
            writer.execute("CREATE TABLE mine AS SELECT zeroblob(1e6)")
    assert path.stat().st_size == size + 5_000
    assert cli(["solve", "dog", "cog", "--db", path]).status == 0
