"""Writing a vocabulary and its graph into an empty database."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from itertools import chain, islice, repeat
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, Table
from sqlalchemy.schema import CreateTable

from ladderdb.core import spelling
from ladderdb.core.budget import Progress
from ladderdb.core.display import displays
from ladderdb.core.speller import RULES
from ladderdb.core.version import VERSION
from ladderdb.ingest.graph import length_graph
from ladderdb.ingest.senses import SenseRows
from ladderdb.ingest.vocabulary import Vocabulary
from ladderdb.store import schema

_VARIABLES = 999  # the most that every SQLite build allows in one statement


class _Written(NamedTuple):
    """How words are shown, which are phrases, and which are outside the graph."""

    displays: dict[str, str]
    phrases: set[str]
    outside: set[str]


def write_database(path: Path, vocabulary: Vocabulary, progress: Progress) -> None:
    """Fill the file. Indexes come last, since sorting once beats keeping them in order."""
    with schema.draft_engine(path).begin() as database:
        for table in schema.metadata.sorted_tables:
            database.execute(CreateTable(table))
        shown = displays(vocabulary.entries, vocabulary.spellings) | vocabulary.curated
        phrases = {word for word, display in shown.items() if spelling.is_phrase(display)}
        outside = phrases | vocabulary.proper if vocabulary.curated else set()
        written = _Written(shown, phrases, outside)
        ids, graphs = _write_words(database, vocabulary, written, progress)
        progress("Writing entries", 0.6)
        entries = _write_entries(database, vocabulary, ids, outside)
        progress("Writing senses", 0.65)
        senses = SenseRows(vocabulary)
        _insert(database, schema.senses, senses.senses())
        _insert(database, schema.word_senses, senses.word_senses(ids))
        rows = (
            (length, entries[length], *graphs.get(length, [0] * 5)) for length in sorted(entries)
        )
        _insert(database, schema.length_stats, rows)
        _insert(database, schema.meta, _meta(vocabulary).items())
        indexes = [index for table in schema.metadata.sorted_tables for index in table.indexes]
        for done, index in enumerate(sorted(indexes, key=lambda index: str(index.name))):
            progress("Indexing", 0.75 + 0.25 * done / len(indexes))
            index.create(database)
        for view in schema.VIEWS.values():
            database.exec_driver_sql(view)
        schema.stamp(database)


def _write_words(
    database: Connection, vocabulary: Vocabulary, written: _Written, progress: Progress
) -> tuple[dict[str, int], dict[int, list[int]]]:
    """Write words and patterns a length at a time; give the ids and each length's figures."""
    by_length = defaultdict(list)
    # Source order is usually nearly sorted, which a set's order would throw away.
    for word in dict.fromkeys(filter(None, vocabulary.spellings)):
        by_length[len(word)].append(word)
    ids: dict[str, int] = {}
    figures = {}
    for length in sorted(by_length):
        progress("Finding neighbours", 0.2 + 0.4 * len(ids) / len(vocabulary.words))
        words = sorted(by_length.pop(length))
        inside = ~_among(words, written.outside)
        graph = length_graph(words, inside, vocabulary.speller)
        first = len(ids) + 1
        numbers = range(first, first + len(words))
        ids.update(zip(words, numbers, strict=True))
        columns: list[Iterable[object]] = [
            numbers,
            words,
            [length] * len(words),
            map(vocabulary.scores.get, words, repeat(0)),
            _among(words, vocabulary.proper).astype(int).tolist(),
            graph.letters,
            (graph.components + first).tolist(),
            graph.degrees.tolist(),
            map(written.displays.get, words, words),
            _among(words, written.phrases).astype(int).tolist(),
        ]
        _insert(database, schema.words, zip(*columns, strict=True))
        owners = (graph.pattern_words + first).tolist()
        _insert(database, schema.patterns, zip(owners, graph.patterns, strict=True))
        sizes = np.bincount(graph.components, graph.inside, minlength=1)
        edges = graph.degrees.sum() // 2
        found = (sizes.sum(), edges, np.count_nonzero(sizes), (sizes == 1).sum(), sizes.max())
        figures[length] = list(map(int, found))
    return ids, figures


def _among(words: list[str], some: set[str]) -> NDArray[np.bool_]:
    found = map(some.__contains__, words) if some else repeat(False)
    return np.fromiter(found, np.bool_, len(words))


def _write_entries(
    database: Connection, vocabulary: Vocabulary, ids: dict[str, int], outside: set[str]
) -> Counter[int]:
    """Write the entries; give how many of each length belong to the graph."""
    texts, words = vocabulary.entries, vocabulary.spellings
    lengths = [
        len(word or vocabulary.speller.normalise(text))
        for text, word in zip(texts, words, strict=True)
    ]
    word_ids = [ids[word] if word else None for word in words]
    rows = zip(range(1, len(texts) + 1), texts, lengths, word_ids, strict=True)
    _insert(database, schema.entries, rows)
    pairs = zip(lengths, words, strict=True)
    return Counter([n for n, word in pairs if word not in outside] if outside else lengths)


def _meta(vocabulary: Vocabulary) -> dict[str, str]:
    sources = vocabulary.sources
    options = asdict(vocabulary.options) | {"squash": any(source.squashed for source in sources)}
    options["spelling"] = RULES
    origins = sorted({source.scores for source in sources} - {"none"})
    return {
        "source": ", ".join(Path(source.name).name for source in sources),
        "sha256": ", ".join(source.sha256 for source in sources),
        "sources": json.dumps(
            [asdict(source) | {"name": Path(source.name).name} for source in sources]
        ),
        "options": json.dumps(options),
        "scores": ", ".join(origins) or "none",
        "alphabet": "".join(sorted(set("".join(vocabulary.words)))),
        "language": vocabulary.language,
        "graph": "plain" if vocabulary.curated else "all",
        "version": VERSION,
    }


def _insert(database: Connection, table: Table, rows: Iterable[Sequence[object]]) -> None:
    """Insert rows a hundred or more to a statement, which halves the time of one to a statement."""
    width = len(table.columns)
    one_row = f"({','.join('?' * width)})"
    per_statement = _VARIABLES // width * width
    values = chain.from_iterable(rows)

    def run(statements: list[tuple[object, ...]]) -> None:
        all_rows = ",".join([one_row] * (len(statements[0]) // width))
        database.exec_driver_sql(f"INSERT INTO {table.name} VALUES {all_rows}", statements)

    statements = iter(lambda: tuple(islice(values, per_statement)), ())
    while batch := list(islice(statements, 50)):
        if batch[:-1]:
            run(batch[:-1])
        run(batch[-1:])  # the last may be short
