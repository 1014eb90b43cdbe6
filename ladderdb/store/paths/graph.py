"""The word graph, read through a query's own connection as far as its searches need it.

It is held as words and the patterns that they share, such as `w_rk`, which are fewer than edges.
"""

import sys
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from ladderdb.core import spelling
from ladderdb.core.budget import Budget, in_pieces
from ladderdb.store.list_facts import ListFacts
from ladderdb.store.paths.memory import ENTRY_BYTES, LINK_BYTES, Memory

_TEXTS_IN_A_QUERY = 500

# A user's temporary table could hide one of these, so each is named with `main`.
_PATTERNS_OF_WORDS = """SELECT w.word,
    (SELECT group_concat(pattern, ' ') FROM main.patterns WHERE word_id = w.id)
    FROM main.words AS w WHERE w.word IN ({})"""
_WORDS_OF_PATTERNS = """SELECT p.pattern, group_concat(w.word, ' ')
    FROM main.patterns AS p CROSS JOIN main.words AS w ON w.id = p.word_id
    WHERE p.pattern IN ({}) GROUP BY p.pattern"""
_SCORES_OF_WORDS = "SELECT word, score FROM main.words WHERE word IN ({})"


class PatternGraph:
    """What has been read of the graph. `rows` runs a query, with its values."""

    def __init__(
        self, rows: Callable[..., list[Any]], facts: ListFacts, *, memory: Memory, budget: Budget
    ) -> None:
        self._rows, self._list, self._memory = rows, facts, memory
        self.budget = budget
        self.reads = 0  # of words and patterns
        self._components: dict[str, int | None] = {}
        self._patterns_of: dict[str, list[str]] = {}
        self._words_of: dict[str, list[str]] = {}
        self._scores: dict[str, int] = {}
        self._component_sizes: dict[int, int] = {}

    def component_of(self, word: str) -> int | None:
        """A word's component, or None if the graph lacks the word."""
        if not spelling.is_word(word):
            return None
        if word not in self._components:
            sql = "SELECT component FROM main.words WHERE word = ?"
            if self._list.curated:
                sql += " AND NOT proper AND NOT phrase"
            rows = self._rows(sql, [word])
            self._memory.add(graph=ENTRY_BYTES + sys.getsizeof(word))
            self._components[word] = rows[0][0] if rows else None
        return self._components[word]

    def component_words(self, component: int) -> list[str]:
        """The words of a component."""
        sql = "SELECT word FROM main.words WHERE component = ?"
        return [word for (word,) in self._rows(sql, [component])]

    def component_size(self, component: int) -> int:
        """How many words a component has."""
        if component not in self._component_sizes:
            sql = "SELECT count(*) FROM main.words WHERE component = ?"
            [(self._component_sizes[component],)] = self._rows(sql, [component])
        return self._component_sizes[component]

    def near(self, words: Collection[str]) -> set[str]:
        """The words that share a pattern with any of these, and so those words too."""
        self.budget.check()
        patterns = self._linked(words, self._patterns_of, _PATTERNS_OF_WORDS)
        return self._linked(patterns, self._words_of, _WORDS_OF_PATTERNS)

    def scoring(self, words: Collection[str], lowest: int) -> set[str]:
        """Those of the words that have at least some score."""
        scores = self._scores_with(words)
        return {word for word in words if scores[word] >= lowest}

    def friendliness(self, words: Collection[str]) -> Mapping[str, int]:
        """What each of these words adds to the total by which ladders are ranked."""
        scores = self._scores_with(words)
        return self._list.friendliness({word: scores[word] for word in words})

    def _scores_with(self, words: Iterable[str]) -> Mapping[str, int]:
        missing = [word for word in words if word not in self._scores]
        for piece in in_pieces(missing, _TEXTS_IN_A_QUERY, self.budget):
            self._scores.update(self._rows_about(piece, _SCORES_OF_WORDS))
            self._memory.add(graph=len(piece) * ENTRY_BYTES)
        return self._scores

    def _linked(self, keys: Collection[str], links: dict[str, list[str]], sql: str) -> set[str]:
        """All that a table links to some keys. The query reads the keys that the table lacks."""
        try:
            return set().union(*map(links.__getitem__, keys))
        except KeyError:
            self._read_links([key for key in keys if key not in links], links, sql)
            return set().union(*map(links.__getitem__, keys))

    def _read_links(self, keys: Iterable[str], links: dict[str, list[str]], sql: str) -> None:
        for piece in in_pieces(keys, _TEXTS_IN_A_QUERY, self.budget):
            found = dict(self._rows_about(piece, sql))
            for key in piece:
                # Interned, so that a text is held once however many lists have it.
                links[key] = list(map(sys.intern, (found.get(key) or "").split()))
            self.reads += len(piece)
            link_count = sum(len(links[key]) for key in piece)
            self._memory.add(graph=len(piece) * ENTRY_BYTES + link_count * LINK_BYTES)

    def _rows_about(self, texts: list[str], sql: str) -> list[Any]:
        return self._rows(sql.format(", ".join("?" * len(texts))), texts)
