"""Making a file from an older release read as a current one, without changing it.

Whatever the file lacks gets a stand-in, in the connection's TEMP schema, where SQLite looks first.
"""

import os
import re
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from typing import Any

from ladderdb.core import bundled
from ladderdb.core.english import looks_english
from ladderdb.core.spelling import is_phrase
from ladderdb.files.sqlite_file import quoted_name

# What each revision added, and what stands in for it: the columns of an empty table, the query of
# a view, or the value of a column. In an older file, anything with such a name is the user's.
ADDED = {
    "0002": {
        "words.display": "ifnull((SELECT display FROM ladderdb_displays WHERE key = word), word)",
        "words.phrase": "EXISTS (SELECT 1 FROM ladderdb_displays WHERE key = word AND phrase)",
        "senses": "(id, part, text)",
        "word_senses": "(word_id, rank, sense_id, base, offensive)",
        "definitions": "(word, rank, part, text, base, offensive)",
    },
    "0003": {
        "word_facts": "(word, eccentricity, mean_distance, betweenness, core, is_cut)",
        "bridges": "(word, neighbour)",
        "graph_words": """AS SELECT * FROM words WHERE NOT (proper OR phrase)
  OR NOT EXISTS (SELECT 1 FROM meta WHERE meta.key = 'graph' AND meta.value = 'plain')""",
    },
    "0004": {"edits": "(word, score, removed, undo)"},
}

# An entry of small letters alone is its own word, so only the others can give a display.
_UNUSUAL_ENTRIES = """SELECT CAST(e.text AS TEXT), CAST(w.word AS TEXT)
    FROM entries AS e CROSS JOIN words AS w ON w.id = e.word_id
    WHERE e.word_id IN (SELECT word_id FROM entries WHERE text GLOB '*[^a-z]*')
    ORDER BY e.position"""

# The file's own tables, views, indexes and triggers, and the stand-ins that a user's query sees.
SCHEMA = """SELECT name, type, sql, tbl_name FROM sqlite_master UNION ALL
    SELECT name, type, sql, tbl_name FROM sqlite_temp_master WHERE name != 'ladderdb_displays'
    AND name NOT IN (SELECT lower(name) FROM sqlite_master WHERE type != 'trigger')"""
_EARLY_LISTS = {
    bundled.WEB2: bundled.WEB2_SHA256,
    bundled.MODERN: "801cf4db8444190911380548fa9a8706f84d252f8b3575611013c5f4e9030f99",
}
# What the query gives for english, modern and web2, as every release before 0.4.0 built them.
_WORDS_CHECKSUM = "SELECT count(*), sum(id * (score + 1)) FROM words"
_EARLY_CHECKSUMS = {(218526, 703091007289), (115683, 325026505661), (234369, 297869533610)}


def lacking(revision: str) -> dict[str, str]:
    """The tables, views and `table.column`s that came after some revision, with their stand-ins."""
    later = [added for number, added in ADDED.items() if number > revision]
    return {name: stand_in for added in later for name, stand_in in added.items()}


def stand_in(database: sqlite3.Connection, revision: str, *, for_user: bool) -> None:
    """Give a connection what its file lacks.

    Where the user has taken a name, their queries get what is theirs, and ours get the stand-in.
    """
    if wanted := lacking(revision):
        database.execute("PRAGMA temp.cache_size = -262144")  # KiB: it needs no temporary file
        _add(database, _not_taken(database, wanted) if for_user else wanted, schema="temp")


def is_needed(revision: str, query: str) -> bool:
    """Whether a query may name a table or a view that has a stand-in."""
    tables = {name.partition(".")[0] for name in lacking(revision)}
    return not tables.isdisjoint(re.findall(r"\w+", query.lower()))


def attach_copy(
    database: sqlite3.Connection, name: str, *, file: sqlite3.Connection, revision: str
) -> None:
    """Attach a copy in memory, with the stand-ins, since `name.table` never looks in TEMP."""
    address = f"file:{os.urandom(8).hex()}?mode=memory&cache=shared"
    with closing(sqlite3.connect(address, uri=True)) as copy:
        file.backup(copy)
        _add(copy, _not_taken(copy, lacking(revision)), schema="main")
        database.execute("ATTACH ? AS ?", (address, name))


def _not_taken(database: sqlite3.Connection, wanted: dict[str, str]) -> dict[str, str]:
    rows = database.execute(
        "SELECT name FROM sqlite_master WHERE type != 'trigger'"
        " UNION SELECT 'words.' || name FROM pragma_table_info('words')"
    )
    taken = {name.lower() for (name,) in rows}
    return {name: stand_in for name, stand_in in wanted.items() if name not in taken}


def _add(database: sqlite3.Connection, wanted: dict[str, str], *, schema: str) -> None:
    columns = {}
    for name, stand_in in wanted.items():
        if name.startswith("words."):
            columns[name.removeprefix("words.")] = stand_in
    if columns:
        _add_displays(database, schema)
        _widen_words(database, columns, schema)
    for name, stand_in in wanted.items():
        if "." not in name:
            kind = "VIEW" if stand_in.startswith("AS ") else "TABLE"
            database.execute(f"CREATE {kind} {schema}.{name} {stand_in}")


def _add_displays(database: sqlite3.Connection, schema: str) -> None:
    """No index leads from a word to its entries, so they are read once, as the migration does."""
    from ladderdb.core.display import displays  # only the oldest files need it

    rows = database.execute(_UNUSUAL_ENTRIES).fetchall()
    shown = displays([entry for entry, _ in rows], [word for _, word in rows])
    database.execute(
        f"CREATE TABLE {schema}.ladderdb_displays (key TEXT PRIMARY KEY, display, phrase)"
        " WITHOUT ROWID"
    )
    with database:
        database.executemany(
            f"INSERT INTO {schema}.ladderdb_displays VALUES (?, ?, ?)",
            ((word, display, is_phrase(display)) for word, display in shown.items()),
        )


def _widen_words(database: sqlite3.Connection, added: dict[str, str], schema: str) -> None:
    """Put a view with more columns in front of the table `words`."""
    stored = database.execute("SELECT name FROM pragma_table_info('words')").fetchall()
    columns = [quoted_name(name) for (name,) in stored if name.lower() not in added]
    columns += [f"{value} AS {name}" for name, value in added.items()]
    table = "main.words"
    if schema == "main":
        table = "ladderdb_words"
        database.execute("PRAGMA writable_schema = ON")  # or a user's broken view would stop it
        database.execute(f"ALTER TABLE words RENAME TO {table}")
    database.execute(f"CREATE VIEW {schema}.words AS SELECT {', '.join(columns)} FROM {table}")


def literal_letters(meta: Mapping[str, str], options: Mapping[str, object]) -> str:
    """Release 0.1.0 stored ligatures, and all final forms but sigma, as letters of their own."""
    return "" if options.get("spelling") else meta.get("alphabet", "").replace("ς", "")


def is_english(meta: Mapping[str, str], rows: Callable[[str], list[Any]]) -> bool:
    """Release 0.1.0 recorded no language, but it scored every English list."""
    if "language" in meta:
        return meta["language"] == "en"
    if meta.get("scores") == "none":
        return False
    if meta.get("sha256") == bundled.WEB2_SHA256:
        return True
    return looks_english({word for (word,) in rows("SELECT word FROM main.words")})


def was_changed_by_hand(meta: Mapping[str, str], rows: Callable[[str], Iterable[object]]) -> bool:
    """Whether a bundled list has other words or scores than it got, from before edits were kept."""
    return "bundled" not in meta and _EARLY_CHECKSUMS.isdisjoint(rows(_WORDS_CHECKSUM))


def own_sources(meta: Mapping[str, str]) -> list[str]:
    """The names of the sources that are not bundled lists. A user's file may have one's name."""
    own = meta.get("source", "").split(", ")
    if "bundled" in meta:
        ours = meta["bundled"].split(", ")
    else:  # before release 0.4.0, only their contents told
        ours = [name for name, sha256 in _EARLY_LISTS.items() if sha256 in meta.get("sha256", "")]
        ours += [bundled.ENGLISH] if meta.get("graph") == "plain" else []
    for name in set(ours).intersection(own):
        own.remove(name)
    return own
