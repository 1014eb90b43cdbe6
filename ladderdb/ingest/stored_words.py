"""Putting words into a built database and taking them out. `relinking.py` then mends the graph."""

import json
import sqlite3
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from ladderdb.core.speller import Speller

_AMONG = "IN (SELECT value FROM json_each(?))"


class StoredWord(NamedTuple):
    """All that the tables say about a word, apart from its place in the graph.

    An entry is (position, text). A sense is (rank, id, part, text, base, offensive).
    """

    id: int
    score: int
    proper: bool
    phrase: bool
    display: str
    entries: list[Any]
    senses: list[Any]


def take_out(database: sqlite3.Connection, words: Collection[str]) -> dict[str, StoredWord]:
    """Delete those of some words that are listed, and give what they had."""
    rows = database.execute(
        f"SELECT word, id, score, proper, phrase, display FROM words WHERE word {_AMONG}",
        [json.dumps(list(words))],
    )
    taken = {word: StoredWord._make([*columns, [], []]) for word, *columns in rows}
    if not taken:
        return {}
    by_id = {stored.id: stored for stored in taken.values()}
    ids = [json.dumps(list(by_id))]
    for word_id, *entry in database.execute(
        f"SELECT word_id, position, text FROM entries WHERE word_id {_AMONG}", ids
    ):
        by_id[word_id].entries.append(entry)
    for word_id, *sense in database.execute(
        "SELECT m.word_id, m.rank, s.id, s.part, s.text, m.base, m.offensive"
        f" FROM word_senses AS m JOIN senses AS s ON s.id = m.sense_id WHERE m.word_id {_AMONG}",
        ids,
    ):
        by_id[word_id].senses.append(sense)
    for table in ("entries", "patterns", "word_senses"):
        database.execute(f"DELETE FROM {table} WHERE word_id {_AMONG}", ids)
    database.execute(f"DELETE FROM words WHERE id {_AMONG}", ids)
    _delete_unused_definitions(database, taken)
    return taken


def _delete_unused_definitions(
    database: sqlite3.Connection, taken: Mapping[str, StoredWord]
) -> None:
    """A list's own definitions go with their last word. Ingest stores all of WordNet's anyway."""
    senses = (sense for stored in taken.values() for sense in stored.senses)
    if own := [number for _, number, part, *_ in senses if not part]:
        database.execute(
            f"DELETE FROM senses WHERE id {_AMONG}"
            " AND id NOT IN (SELECT sense_id FROM word_senses)",
            [json.dumps(own)],
        )


def put_in(database: sqlite3.Connection, word: str, stored: StoredWord, speller: Speller) -> None:
    """Insert a word, as yet without neighbours."""
    database.execute(
        "INSERT INTO words"
        " (id, word, length, score, proper, letters, component, degree, display, phrase)"
        " VALUES (:id, :word, :length, :score, :proper, :letters, :id, 0, :display, :phrase)",
        stored._asdict()
        | {"word": word, "length": len(word), "letters": speller.sorted_letters(word)},
    )
    database.executemany(
        "INSERT INTO entries (position, text, length, word_id) VALUES (?, ?, ?, ?)",
        [(position, text, len(word), stored.id) for position, text in stored.entries],
    )
    for rank, number, part, text, base, offensive in stored.senses:
        database.execute(
            "INSERT OR IGNORE INTO senses (id, part, text) VALUES (?, ?, ?)", (number, part, text)
        )
        database.execute(
            "INSERT INTO word_senses (word_id, rank, sense_id, base, offensive)"
            " VALUES (?, ?, ?, ?, ?)",
            (stored.id, rank, number, base, offensive),
        )
