"""The index that matches clues to senses: where each stem occurs, and which senses are near."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from english.wordnet import Key, Synset
from ladderdb.core.stems import TOKENIZER, stem, stems, telling_words

_NARROWER = {"~", "~i"}
_UNRELATED = {"!", ";u", "-u", "-c", "-r"}  # opposites, and the long lists under a topic


def _gaps(numbers: Iterable[int]) -> str:
    return " ".join(str(b - a) for a, b in pairwise([0, *sorted(numbers)]))


def write_index(path: Path, senses: dict[Key, Synset], numbers: dict[Key, int]) -> None:
    """Write an FTS5 index that has a row for each sense, and keeps none of their text."""
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path, isolation_level=None)) as index:
        index.executescript(f"""
            CREATE VIRTUAL TABLE senses USING fts5(names, definition, examples,
                content='', detail=column, columnsize=0, tokenize='{TOKENIZER}');
            CREATE VIRTUAL TABLE places USING fts5vocab(senses, instance);
            BEGIN;
        """)
        index.executemany(
            "INSERT INTO senses (rowid, names, definition, examples) VALUES (?, ?, ?, ?)",
            ((number, *_columns(senses[key])) for key, number in numbers.items()),
        )
        index.executescript("INSERT INTO senses (senses) VALUES ('optimize'); VACUUM;")


def _columns(sense: Synset) -> Iterator[str]:
    """A sense's names of one word, its definition and its examples. Each stem stands only once."""
    names = [lemma for lemma in sense.lemmas if len(stems(lemma)) == 1]
    seen: set[str] = set()
    for texts in (names, [sense.definition, *sense.lemmas], [sense.examples]):
        words = [word for word in telling_words(" ".join(texts)) if stem(word) not in seen]
        seen.update(map(stem, words))
        yield " ".join(words)


def link_rows(senses: dict[Key, Synset], numbers: dict[Key, int]) -> Iterator[tuple[str, str]]:
    """For each sense in turn: its narrower senses, and its other near relations."""
    for key in numbers:
        links = [
            (symbol, numbers[other]) for symbol, other in senses[key].links if other in numbers
        ]
        narrower = {number for symbol, number in links if symbol in _NARROWER}
        others = {number for symbol, number in links if symbol not in _NARROWER | _UNRELATED}
        yield _gaps(narrower), _gaps(others - {numbers[key]})
