"""What a user has added to a database outlives a new ingest."""

import io
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import ladderdb
from ladderdb import DatabaseError
from ladderdb.store import replace
from tests.released import surface
from tests.support import change, ingest_scores

OWN = """
PRAGMA user_version = 7;
CREATE TABLE log (what);
CREATE TABLE notes (word TEXT REFERENCES words (word), note);
INSERT INTO notes (rowid, word, note) VALUES (5, 'dog', x'00ff'), (90, 'gone', 1.5);
CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, name);
INSERT INTO games (name) VALUES ('a'), ('b'), ('c');
DELETE FROM games WHERE id = 3;
CREATE TABLE moves (word_id REFERENCES games);
INSERT INTO moves VALUES (2);
CREATE TABLE "odd "" name" (a PRIMARY KEY, b COLLATE NOCASE) WITHOUT ROWID;
INSERT INTO "odd "" name" VALUES ('k', 'V');
CREATE TABLE sums (rowid, twice AS (rowid * 2) STORED, thrice AS (rowid * 3));
INSERT INTO sums (oid, rowid) VALUES (8, 4);
CREATE VIRTUAL TABLE clues USING fts5 (clue);
INSERT INTO clues (rowid, clue) VALUES (12, 'a loyal pet');
CREATE VIRTUAL TABLE names USING fts5 (name, content = games, content_rowid = id);
INSERT INTO names (names) VALUES ('rebuild');
CREATE VIRTUAL TABLE blind USING fts5 (text, content = '');
INSERT INTO blind (rowid, text) VALUES (3, 'unseen');
CREATE INDEX by_score ON words (score);
CREATE UNIQUE INDEX by_word ON notes (word);
CREATE VIEW noted AS SELECT notes.word FROM notes JOIN words USING (word);
CREATE VIEW far AS SELECT distance('dog', 'cat');
CREATE TRIGGER words AFTER INSERT ON words BEGIN INSERT INTO log VALUES ('word'); END;
CREATE TRIGGER noting AFTER INSERT ON notes BEGIN INSERT INTO log VALUES ('note'); END;
"""
ANSWERS = {
    "PRAGMA user_version": [(7,)],
    "PRAGMA integrity_check": [("ok",)],
    "SELECT * FROM log": [],
    "SELECT rowid, * FROM notes": [(5, "dog", b"\0\xff"), (90, "gone", 1.5)],
    "SELECT * FROM sqlite_sequence": [("games", 3)],
    "SELECT * FROM moves": [(2,)],
    """SELECT a FROM "odd "" name" WHERE b = 'v'""": [("k",)],
    "SELECT oid, * FROM sums": [(8, 4, 8, 12)],
    "SELECT rowid, * FROM clues('loyal')": [(12, "a loyal pet")],
    "SELECT rowid, * FROM names('b')": [(2, "b")],
    "SELECT rowid FROM blind('unseen')": [(3,)],
    "SELECT * FROM noted": [("dog",)],
}


def rows(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def ingest_again(path, **options):
    return ladderdb.ingest_list(io.BytesIO(b"ant\ncat\ndog\nhorse\n"), db=path, **options)


@pytest.fixture
def old(tmp_path):
    return ingest_scores(["dog", "bear"], tmp_path / "words.db").path


@pytest.mark.parametrize("format", ["0001", "0002", "0003", "current"])
def test_everything_of_the_users_is_carried_over(old, tmp_path, format):
    path = old if format == "current" else surface.restore(format, tmp_path / "early.db")
    objects = "SELECT type, name, tbl_name, sql FROM sqlite_master"
    ours = set(rows(path, objects))
    change(path, OWN)
    theirs = set(rows(path, objects)) - ours
    for _ in range(2):
        assert ingest_again(path).old_file is None
        assert theirs <= set(rows(path, objects))
        assert {sql: rows(path, sql) for sql in ANSWERS} == ANSWERS
    change(path, "INSERT INTO notes VALUES ('cat', 1); INSERT INTO clues VALUES ('a proud pet')")
    assert rows(path, "SELECT * FROM log") == [("note",)]
    assert rows(path, "SELECT count(*) FROM clues('pet')") == [(2,)]


@pytest.mark.parametrize(
    ("addition", "named"),
    [
        ("ALTER TABLE words ADD mine", "column 'words.mine'"),
        ("CREATE TABLE mine (x REFERENCES words)", "table 'mine'"),
        ("CREATE TABLE mine (x REFERENCES WORDS (ID))", "table 'mine'"),
        ("CREATE TABLE mine (x REFERENCES entries (position))", "table 'mine'"),
        ("CREATE TABLE mine AS SELECT id AS word_id FROM words", "table 'mine'"),
        ("CREATE VIRTUAL TABLE mine USING fts5 (word, content=[words])", "table 'mine'"),
        ("CREATE UNIQUE INDEX mine ON words (length)", "index 'mine'"),
    ],
)
def test_what_cannot_be_carried_is_named_and_force_keeps_the_old_file(old, cli, addition, named):
    change(old, f"CREATE TABLE good AS SELECT 1 AS one; {addition}")
    before, line = old.read_bytes(), "ingest - --db words.db"
    assert f"your own {named}" in cli(line, "cat\ndog\n").error
    assert (old.read_bytes(), list(old.parent.iterdir())) == (before, [old])

    said, kept = cli(f"{line} --force", "cat\ndog\n").out, old.with_name("words-old.db")
    assert f"Could not carry over your own {named}.\nKept the old file as {kept}" in said
    assert kept.read_bytes() == before
    assert rows(old, "SELECT * FROM good") == [(1,)]
    assert rows(old, "SELECT name FROM sqlite_master WHERE name LIKE 'mine%'") == []


def test_what_needs_a_table_that_is_left_behind_stays_with_it(old):
    change(
        old,
        """CREATE TABLE mine (x REFERENCES words); CREATE INDEX by_x ON mine (x);
        CREATE VIEW shown AS SELECT * FROM mine;
        CREATE TRIGGER fed AFTER UPDATE ON words BEGIN INSERT INTO mine VALUES (new.id); END""",
    )
    left = ingest_again(old, force=True).left_behind
    assert left == ("table 'mine'", "index 'by_x'", "view 'shown'", "trigger 'fed'")


def test_a_view_that_the_new_format_would_break_is_refused(tmp_path):
    path = surface.restore("0001", tmp_path / "early.db")
    change(path, "CREATE TABLE mine (display); CREATE VIEW v AS SELECT display FROM words, mine")
    with pytest.raises(DatabaseError, match=r"view 'v' \(ambiguous"):
        ingest_again(path)


def test_force_keeps_a_file_only_if_it_was_needed_and_never_over_another(old):
    assert ingest_again(old, force=True).old_file is None
    for text in ("first", "second"):
        old.write_text(text)
        ingest_again(old, force=True)
    kept = {path.name: path.read_text() for path in old.parent.glob("*-old*")}
    assert kept == {"words-old.db": "first", "words-old-2.db": "second"}


def test_a_forced_ingest_that_fails_at_the_last_leaves_one_file(old, monkeypatch):
    def fail(*_):
        raise OSError(5, "Input/output error")

    change(old, "ALTER TABLE words ADD mine")
    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(DatabaseError, match="Nothing was changed"):
        ingest_again(old, force=True)
    assert list(old.parent.iterdir()) == [old]


@pytest.mark.parametrize("force", [False, True])
def test_a_file_in_wal_mode_is_replaced_only_when_nobody_has_it_open(old, force):
    change(old, "CREATE TABLE mine (x); PRAGMA journal_mode = WAL")
    with closing(sqlite3.connect(old)) as other:
        other.execute("SELECT * FROM mine").fetchall()
        with pytest.raises(DatabaseError, match="Another program"):
            ingest_again(old, force=force)
        other.executescript("INSERT INTO mine VALUES (1)")
    ingest_again(old, force=force)
    assert rows(old, "SELECT * FROM mine, pragma_journal_mode") == [(1, "wal")]


def test_no_write_is_taken_that_the_new_file_would_lack(old, monkeypatch):
    change(old, "CREATE TABLE mine (x)")
    carry_over = replace.carry_over

    def write_after_the_copy(*files):
        left = carry_over(*files)
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            other.executescript("INSERT INTO mine VALUES ('during')")
        return left

    monkeypatch.setattr(replace, "carry_over", write_after_the_copy)
    with closing(sqlite3.connect(old, timeout=0)) as other:
        other.executescript("INSERT INTO mine VALUES ('before')")
        ingest_again(old)
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            other.executescript("INSERT INTO mine VALUES ('after')")
    assert rows(old, "SELECT * FROM mine") == [("before",)]
