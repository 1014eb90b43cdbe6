"""A bundled list that has no database yet, loaded only as far as a question needs it."""

import fnmatch
import json
import re
import sqlite3
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ladderdb.core import bundled
from ladderdb.store import connection
from ladderdb.store.lexicon import Lexicon

_TABLES = """
CREATE TABLE meta (key, value);
CREATE TABLE words (id INTEGER PRIMARY KEY, word TEXT UNIQUE, score, proper, phrase, display,
    length INTEGER, letters TEXT, component DEFAULT 0, degree DEFAULT 0);
CREATE TABLE patterns (word_id INTEGER, pattern TEXT, PRIMARY KEY (word_id, pattern));
CREATE INDEX words_by_length ON words (length, word);
CREATE INDEX words_by_letters ON words (letters);
CREATE INDEX patterns_by_pattern ON patterns (pattern);
"""


class ScratchLexicon(Lexicon):
    """`english` or `web2`, good for telling whether it has an answer. It knows no components."""

    def __init__(self, name: str) -> None:
        self._text = bundled.list_path(name).read_text(encoding="utf-8")
        self._loaded: set[tuple[str, int]] = set()
        curated = name == bundled.ENGLISH
        meta = {
            "alphabet": "abcdefghijklmnopqrstuvwxyz",
            "language": "en",
            "graph": "plain" if curated else "all",
            "options": json.dumps({"fold_accents": curated, "squash": curated}),
        }
        database = sqlite3.connect(":memory:")
        database.executescript(_TABLES)
        database.executemany("INSERT INTO meta VALUES (?, ?)", meta.items())
        super().__init__(bundled.list_path(name), (database, connection.REVISION))

    def rows(self, sql: str, **values: Any) -> list[Any]:
        """As for any lexicon, once the words that the query could give are loaded."""
        if "glob" in values:
            wanted, unwanted = (
                re.compile(fnmatch.translate(values[name].replace("[^", "[!"))).match
                for name in ("glob", "not_glob")
            )
            lengths = json.loads(values["lengths"])
            found = self._listed(min(lengths, default=1), max(lengths, default=1))
            self._load_words([line for word, line in found if wanted(word) and not unwanted(word)])
        elif "items" in values:
            for length in set(map(len, json.loads(values["items"]))) - {0}:
                if self._first_time("words", length):
                    self._load_words([line for _, line in self._listed(length, length)])
                if "patterns" in sql and self._first_time("patterns", length):
                    self._load_patterns(length)
        return super().rows(sql, **values)

    def _first_time(self, table: str, length: int) -> bool:
        self.budget.check()
        before = len(self._loaded)
        self._loaded.add((table, length))
        return len(self._loaded) > before

    def _listed(self, shortest: int, longest: int) -> Iterator[tuple[str, str]]:
        """(word, line) for the words of some lengths."""
        lines = re.findall(rf"^(([A-Za-z]{{{shortest},{longest}}})(?:\t.*)?)$", self._text, re.M)
        return ((word.lower(), line) for line, word in lines)

    def _load_words(self, lines: list[str]) -> None:
        rows = map(bundled.english_row, lines) if self.curated else _web2_rows(lines)
        self._connection.executemany(
            "INSERT OR IGNORE INTO words (word, score, proper, phrase, display, length, letters)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            ((*row, len(row.word), self.speller.sorted_letters(row.word)) for row in rows),
        )

    def _load_patterns(self, length: int) -> None:
        words = self._connection.execute(
            "SELECT id, word FROM words WHERE length = ? AND NOT (? AND (proper OR phrase))",
            (length, self.curated),
        )
        rows = [(n, f"{word[:at]}_{word[at + 1 :]}") for n, word in words for at in range(length)]
        sharing = Counter(pattern for _, pattern in rows)
        self._connection.executemany(
            "INSERT INTO patterns VALUES (?, ?)", (row for row in rows if sharing[row[1]] > 1)
        )


def _web2_rows(entries: list[str]) -> Iterator[bundled.Row]:
    scores = bundled.modern_scores() if entries else {}
    for entry in sorted(entries, key=str.islower, reverse=True):  # the first of a word is kept
        word = entry.lower()
        yield bundled.Row(word, scores.get(word, 0), entry != word, False, entry)
