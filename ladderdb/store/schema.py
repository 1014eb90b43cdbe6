"""The tables, as SQLAlchemy defines them. A change here needs a revision in migrations/."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import (
    REAL,
    Boolean,
    Column,
    Connection,
    Engine,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    NullPool,
    Table,
    Text,
    create_engine,
    false,
)

from ladderdb.files import sqlite_file
from ladderdb.store import connection, older_formats
from ladderdb.store.functions import register_functions

metadata = MetaData()

words = Table(
    "words",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("word", Text, nullable=False),
    Column("length", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    Column("proper", Boolean, nullable=False),
    Column("letters", Text, nullable=False),
    Column("component", Integer, nullable=False),
    Column("degree", Integer, nullable=False),
    Column("display", Text, nullable=False, server_default=""),
    Column("phrase", Boolean, nullable=False, server_default=false()),
    Index("words_by_word", "word", unique=True),
    Index("words_by_length", "length", "word"),
    Index("words_by_letters", "letters"),
    Index("words_by_component", "component"),
)

entries = Table(
    "entries",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("text", Text, nullable=False),
    Column("length", Integer, nullable=False),
    Column("word_id", Integer, ForeignKey("words.id")),
)

patterns = Table(
    "patterns",
    metadata,
    Column("word_id", Integer, ForeignKey("words.id"), primary_key=True),
    Column("pattern", Text, primary_key=True),
    Index("patterns_by_pattern", "pattern"),
    sqlite_with_rowid=False,
)

senses = Table(
    "senses",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("part", Text, nullable=False),
    Column("text", Text, nullable=False),
)

word_senses = Table(
    "word_senses",
    metadata,
    Column("word_id", Integer, ForeignKey("words.id"), primary_key=True),
    Column("rank", Integer, primary_key=True),
    Column("sense_id", Integer, ForeignKey("senses.id"), nullable=False),
    Column("base", Text),
    Column("offensive", Boolean, nullable=False),
    sqlite_with_rowid=False,
)

length_stats = Table(
    "length_stats",
    metadata,
    Column("length", Integer, primary_key=True),
    Column("entries", Integer, nullable=False),
    Column("words", Integer, nullable=False),
    Column("edges", Integer, nullable=False),
    Column("components", Integer, nullable=False),
    Column("isolated", Integer, nullable=False),
    Column("largest_component", Integer, nullable=False),
)

meta = Table(
    "meta",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# Ingest leaves these two empty, and `analyse` fills them.
word_facts = Table(
    "word_facts",
    metadata,
    Column("word", Text, primary_key=True),
    Column("eccentricity", Integer, nullable=False),
    Column("mean_distance", REAL),
    Column("betweenness", REAL, nullable=False),
    Column("core", Integer, nullable=False),
    Column("is_cut", Boolean, nullable=False),
    sqlite_with_rowid=False,
)

bridges = Table(
    "bridges",
    metadata,
    Column("word", Text, primary_key=True),
    Column("neighbour", Text, primary_key=True),
    sqlite_with_rowid=False,
)

# The owner's changes to the list. `undo` is JSON, with the rows that a removed word had.
edits = Table(
    "edits",
    metadata,
    Column("word", Text, primary_key=True),
    Column("score", Integer),
    Column("removed", Boolean, nullable=False),
    Column("undo", Text),
    sqlite_with_rowid=False,
)

VIEWS = {
    "neighbours": """CREATE VIEW neighbours AS
SELECT a.word AS word, b.word AS neighbour
FROM words AS a
JOIN patterns AS mine ON mine.word_id = a.id
JOIN patterns AS theirs ON theirs.pattern = mine.pattern AND theirs.word_id != a.id
JOIN words AS b ON b.id = theirs.word_id""",
    "definitions": """CREATE VIEW definitions AS
SELECT w.word AS word, m.rank AS rank, s.part AS part, s.text AS text, m.base AS base,
  m.offensive AS offensive
FROM words AS w
JOIN word_senses AS m ON m.word_id = w.id
JOIN senses AS s ON s.id = m.sense_id""",
    "graph_words": """CREATE VIEW graph_words AS
SELECT * FROM words
WHERE NOT (proper OR phrase)
  OR NOT EXISTS (SELECT 1 FROM meta WHERE meta.key = 'graph' AND meta.value = 'plain')""",
}

# They are plain SQL, so that they work in any SQLite tool. An edit sets them aside while it runs.
TRIGGERS = {
    "ladderdb_refuse_insert": """CREATE TRIGGER ladderdb_refuse_insert
BEFORE INSERT ON words BEGIN
  SELECT RAISE(ABORT, 'The graph would not know this word. Use: ladderdb words add WORD');
END""",
    "ladderdb_refuse_delete": """CREATE TRIGGER ladderdb_refuse_delete
BEFORE DELETE ON words BEGIN
  SELECT RAISE(ABORT, 'The graph would still have this word. Use: ladderdb words remove WORD');
END""",
    "ladderdb_refuse_respelling": """CREATE TRIGGER ladderdb_refuse_respelling
BEFORE UPDATE OF word ON words
WHEN new.word IS NOT old.word BEGIN
  SELECT RAISE(ABORT, 'To respell a word, use ladderdb words remove and ladderdb words add.');
END""",
    "ladderdb_keep_score": """CREATE TRIGGER ladderdb_keep_score
AFTER UPDATE OF score ON words
WHEN new.score IS NOT old.score BEGIN
  SELECT RAISE(ABORT, 'A score is a whole number from 0 to 100.')
  WHERE typeof(new.score) != 'integer' OR new.score NOT BETWEEN 0 AND 100;
  DELETE FROM edits WHERE word = new.word;
  INSERT INTO edits (word, score, removed) VALUES (new.word, new.score, 0);
END""",
}


def names(revision: str) -> set[str]:
    """ladderdb's tables, views, indexes and `table.column`s in a file of some revision."""
    found = {"alembic_version", *metadata.tables, *VIEWS}
    for table in metadata.tables.values():
        found.update(str(index.name) for index in table.indexes)
        found.update(f"{table.name}.{column.name}" for column in table.columns)
    return found - older_formats.lacking(revision).keys()


def stamp(database: Connection) -> None:
    """Mark a new file as ladderdb's and current, without the third of a second Alembic costs."""
    database.exec_driver_sql(f"PRAGMA application_id = {connection.APPLICATION_ID}")
    database.exec_driver_sql(
        "CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL,"
        " CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num))"
    )
    database.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (connection.REVISION,))


def _engine(connect: Callable[[], sqlite3.Connection]) -> Engine:
    # SQLAlchemy unquotes URLs, so a path with ?, # or % has to go through `creator`.
    return create_engine("sqlite://", creator=connect, poolclass=NullPool)


def read_only_engine(path: Path) -> Engine:
    """An engine that reads the database, and has `distance` and `ladder`."""

    def connect() -> sqlite3.Connection:
        database = connection.open_reader(path, for_user=True)
        register_functions(database, path)
        return database

    return _engine(connect)


def writing_engine(path: Path) -> Engine:
    """An engine that changes the database in place, with SQLite's usual journal and locks."""
    return _engine(lambda: sqlite_file.connect(path, "rw"))


def open_draft(path: Path) -> sqlite3.Connection:
    """A connection to a private draft. A failed one is thrown away, so it has no journal."""
    # SQLite's own locks would collide, on BSD and macOS, with the one that marks a live draft.
    draft = sqlite3.connect(f"{sqlite_file.uri(path)}?nolock=1", uri=True, check_same_thread=False)
    draft.executescript(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
        " PRAGMA temp_store = MEMORY; PRAGMA cache_size = -65536;"
    )
    return draft


def draft_engine(path: Path) -> Engine:
    """An engine that writes a private draft."""
    return _engine(lambda: open_draft(path))
