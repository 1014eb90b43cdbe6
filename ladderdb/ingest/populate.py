"""Writing a vocabulary and its graph into an empty database."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import partial
from itertools import chain, count, repeat
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy.schema import CreateTable

from ladderdb.core import bundled, spelling
from ladderdb.core.budget import Progress
from ladderdb.core.display import displays
from ladderdb.core.speller import RULES
from ladderdb.core.version import VERSION
from ladderdb.ingest.background import Writer, writing
from ladderdb.ingest.graph import NO_FIGURES, length_graph
from ladderdb.ingest.senses import SenseRows
from ladderdb.ingest.vocabulary import Vocabulary
from ladderdb.store import schema


class _Facts(NamedTuple):
    """Arrays with a place for each word's id. A display is 0 where it is the word itself."""

    scores: NDArray[np.uint8]
    proper: NDArray[np.uint8]
    phrases: NDArray[np.uint8]
    outside: NDArray[np.uint8]
    displays: NDArray[np.object_]


def write_database(path: Path, vocabulary: Vocabulary, progress: Progress) -> None:
    """Fill the file, in an order that keeps both the writer's thread and this one busy."""
    with schema.draft_engine(path).begin() as database, writing(database) as writer:
        for table in schema.metadata.sorted_tables:
            database.execute(CreateTable(table))
        indexes = [index for table in schema.metadata.sorted_tables for index in table.indexes]
        shown = displays(vocabulary.entries, vocabulary.spellings) | vocabulary.curated
        shown = {word: display for word, display in shown.items() if display != word}
        phrases = {word for word, display in shown.items() if spelling.is_phrase(display)}
        outside = phrases | vocabulary.proper if vocabulary.curated else set()
        progress("Writing entries", 0.2)
        by_length = _by_length(vocabulary)
        ids = dict(zip(chain.from_iterable(by_length), count(1)))
        entries = _write_entries(writer, vocabulary, ids, outside)
        facts = _Facts(
            _by_id(ids, vocabulary.scores, np.uint8),
            _by_id(ids, dict.fromkeys(vocabulary.proper, 1), np.uint8),
            _by_id(ids, dict.fromkeys(phrases, 1), np.uint8),
            _by_id(ids, dict.fromkeys(outside, 1), np.uint8),
            _by_id(ids, shown, object),
        )
        graphs = _write_words(writer, by_length, vocabulary, facts, progress)
        for index in sorted(indexes, key=attrgetter("name")):
            writer.then(partial(index.create, database))
        progress("Writing senses", 0.7)
        senses = SenseRows(vocabulary)
        writer.insert(schema.senses, senses.senses())
        writer.insert(schema.word_senses, senses.word_senses(ids))
        rows = (
            (length, entries[length], *graphs.get(length, NO_FIGURES)) for length in sorted(entries)
        )
        writer.insert(schema.length_stats, rows)
        writer.insert(schema.meta, _meta(vocabulary).items())
        progress("Indexing", 0.8)
        writer.catch_up()
        for statement in (*schema.VIEWS.values(), *schema.TRIGGERS.values()):
            database.exec_driver_sql(statement)
        schema.stamp(database)


def _by_length(vocabulary: Vocabulary) -> list[list[str]]:
    """The words in the order of their ids."""
    groups = defaultdict(list)
    # Source order is usually nearly sorted, which a set's order would throw away.
    for word in dict.fromkeys(filter(None, vocabulary.spellings)):
        groups[len(word)].append(word)
    return [sorted(groups[length]) for length in sorted(groups)]


def _write_words(
    writer: Writer,
    by_length: list[list[str]],
    vocabulary: Vocabulary,
    facts: _Facts,
    progress: Progress,
) -> dict[int, tuple[int, ...]]:
    """Write words and patterns a length at a time; give each length's figures."""
    figures, numbers = {}, range(1, 1)
    for words in by_length:
        length, first = len(words[0]), numbers.stop
        progress("Finding neighbours", 0.3 + 0.4 * first / len(vocabulary.words))
        numbers, own = range(first, first + len(words)), slice(first, first + len(words))
        graph = length_graph(words, facts.outside[own] == 0, vocabulary.speller)
        shown = words.copy()
        for at in np.flatnonzero(facts.displays[own]).tolist():
            shown[at] = facts.displays[first + at]
        columns: list[Iterable[object]] = [
            numbers,
            words,
            [length] * len(words),
            facts.scores[own].tolist(),
            facts.proper[own].tolist(),
            graph.letters,
            (graph.components + first).tolist(),
            graph.degrees.tolist(),
            shown,
            facts.phrases[own].tolist(),
        ]
        writer.insert(schema.words, zip(*columns, strict=True))
        owners = (graph.pattern_words + first).tolist()
        writer.insert(schema.patterns, zip(owners, graph.patterns, strict=True))
        figures[length] = graph.figures()
    return figures


def _by_id(ids: dict[str, int], values: Mapping[str, object], kind: type) -> NDArray[Any]:
    """Most words have no value, so this is quicker than a look-up for each."""
    found: NDArray[Any] = np.zeros(len(ids) + 1, kind)
    found[np.fromiter(map(ids.get, values, repeat(0)), np.intp)] = list(values.values())
    return found


def _write_entries(
    writer: Writer, vocabulary: Vocabulary, ids: dict[str, int], outside: set[str]
) -> Counter[int]:
    """Write the entries; give how many of each length belong to the graph."""
    texts, words = vocabulary.entries, vocabulary.spellings
    normalise = vocabulary.speller.normalise
    lengths = [len(word or normalise(text)) for text, word in zip(texts, words, strict=True)]
    word_ids = map(ids.get, words)  # type: ignore[arg-type]
    rows = zip(range(1, len(texts) + 1), texts, lengths, word_ids, strict=True)
    writer.insert(schema.entries, rows)
    pairs = zip(lengths, words, strict=True)
    return Counter([n for n, word in pairs if word not in outside] if outside else lengths)


def _meta(vocabulary: Vocabulary) -> dict[str, str]:
    sources = vocabulary.sources
    options = asdict(vocabulary.options) | {"squash": any(source.squashed for source in sources)}
    options["spelling"] = RULES
    origins = sorted({source.scores for source in sources} - {"none"})
    letters = set(chain.from_iterable(filter(None, vocabulary.spellings)))
    return {
        "source": ", ".join(Path(source.name).name for source in sources),
        "sha256": ", ".join(source.sha256 for source in sources),
        "sources": json.dumps(
            [asdict(source) | {"name": Path(source.name).name} for source in sources]
        ),
        "bundled": ", ".join(vocabulary.bundled_sources),
        "edition": str(bundled.edition()),
        "options": json.dumps(options),
        "scores": ", ".join(origins) or "none",
        "alphabet": "".join(sorted(letters)),
        "language": vocabulary.language,
        "graph": "plain" if vocabulary.curated else "all",
        "version": VERSION,
    }
