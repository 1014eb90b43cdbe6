"""Finding the graph of some lengths again, after their words have changed."""

import json
import sqlite3
from collections.abc import Collection

import numpy as np

from ladderdb.core.speller import Speller
from ladderdb.ingest.graph import NO_FIGURES, length_graph


def relink(
    database: sqlite3.Connection, lengths: Collection[int], speller: Speller, *, curated: bool
) -> None:
    """Mend the graph and its figures. A curated list's graph has no names or phrases."""
    entries = dict(
        database.execute(
            "SELECT e.length, count(*) FROM entries AS e LEFT JOIN words AS w ON w.id = e.word_id"
            " WHERE e.length IN (SELECT value FROM json_each(?))"
            " AND NOT (? AND (w.proper OR w.phrase) IS 1) GROUP BY e.length",
            (json.dumps(list(lengths)), curated),
        )
    )
    for length in lengths:
        figures = _relink_length(database, length, speller, curated=curated)
        database.execute("DELETE FROM length_stats WHERE length = ?", [length])
        if length in entries:
            database.execute(
                "INSERT INTO length_stats"
                " (length, entries, words, edges, components, isolated, largest_component)"
                " VALUES (?, ?, ?, ?, ?, ?, ?)",
                (length, entries[length], *figures),
            )


def _relink_length(
    database: sqlite3.Connection, length: int, speller: Speller, *, curated: bool
) -> tuple[int, ...]:
    """Write only the rows that differ, and give the length's figures."""
    rows = database.execute(
        "SELECT id, word, NOT (? AND (proper OR phrase)), component, degree FROM words"
        " WHERE length = ? ORDER BY word",
        (curated, length),
    ).fetchall()
    if not rows:
        return NO_FIGURES
    numbers, words, inside, components, degrees = zip(*rows, strict=True)
    ids = np.array(numbers)
    graph = length_graph(list(words), np.array(inside, np.bool_), speller)
    differs = (ids[graph.components] != components) | (graph.degrees != degrees)
    database.executemany(
        "UPDATE words SET component = ?, degree = ? WHERE id = ?",
        np.column_stack((ids[graph.components], graph.degrees, ids))[differs].tolist(),
    )
    wanted = set(zip(ids[graph.pattern_words].tolist(), graph.patterns, strict=True))
    stored = set(
        database.execute(
            "SELECT p.word_id, p.pattern FROM words AS w"
            " CROSS JOIN patterns AS p ON p.word_id = w.id WHERE w.length = ?",
            [length],
        )
    )
    database.executemany(
        "DELETE FROM patterns WHERE word_id = ? AND pattern = ?", sorted(stored - wanted)
    )
    database.executemany(
        "INSERT INTO patterns (word_id, pattern) VALUES (?, ?)", sorted(wanted - stored)
    )
    return graph.figures()


def forget_analysis(database: sqlite3.Connection, lengths: Collection[int]) -> list[int]:
    """Empty what `analyse` found for some lengths, and give those that it had done."""
    analysed = []
    for length in sorted(lengths):
        database.execute("DELETE FROM bridges WHERE length(word) = ?", [length])
        if database.execute("DELETE FROM word_facts WHERE length(word) = ?", [length]).rowcount:
            analysed.append(length)
    return analysed
