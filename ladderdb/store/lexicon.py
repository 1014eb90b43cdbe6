"""The read queries. Every feature gets its words from here, and none scans a table for a ladder."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ladderdb.core import limits, spelling
from ladderdb.core.errors import InputError, quoted
from ladderdb.core.filters import EVERY_WORD, WordFilter, restricts
from ladderdb.store import connection


@dataclass(frozen=True, slots=True)
class Word:
    """A word of the list. Words with the same `component` are joined by one-letter changes."""

    word: str
    score: int
    proper: bool
    component: int
    degree: int


# A whole set of values goes into one query as a JSON array. CROSS JOIN fixes the join order, so
# that the array drives indexed look-ups.
_EACH_WORD = "json_each(:items) AS item CROSS JOIN words AS w ON w.word = item.value"
_ALLOWED = """(:everything
    OR (w.score >= :min_score AND w.proper <= :proper
        AND w.word NOT IN (SELECT value FROM json_each(:avoid)))
    OR w.word IN (SELECT value FROM json_each(:exempt)))"""
_EACH_LENGTH_AND_PREFIX = """json_each(:lengths) AS size CROSS JOIN json_each(:items) AS item
    CROSS JOIN words AS w INDEXED BY words_by_length
    ON w.length = size.value AND w.word >= item.value AND w.word < item.value || char(1114111)"""


def _array(items: Iterable[object]) -> str:
    return json.dumps(list(items))


def _words(spellings: Iterable[str]) -> str:
    """Typed text as an array, less what cannot be a word: SQLite would cut it short at a NUL."""
    return _array(word for word in spellings if spelling.is_word(word))


class Lexicon:
    """An open database, as the features see it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.connection: sqlite3.Connection = connection.open_current(path)
        self.queries = 0
        self._last_avoided: tuple[Collection[str], str] = (frozenset(), _array(()))

    def rows(self, sql: str, **values: object) -> list[Any]:
        """All the rows of one query."""
        self.queries += 1
        with connection.explained(self.path):
            return self.connection.execute(sql, values).fetchall()

    @cached_property
    def meta(self) -> dict[str, str]:
        """What ingest recorded about the list."""
        return dict(self.rows("SELECT key, value FROM meta"))

    @cached_property
    def _options(self) -> dict[str, Any]:
        return dict(json.loads(self.meta.get("options", "{}")))

    @property
    def alphabet(self) -> str:
        """The letters that the list uses, sorted."""
        return self.meta.get("alphabet", "")

    @property
    def scored(self) -> bool:
        """Whether the scores mean anything: on a list without any, every word has 0."""
        return self.meta.get("scores") != "none"

    def normalise(self, typed: str) -> str:
        """Typed text with the case and accents that the list's entries were given."""
        return spelling.normalise(typed, self._options.get("fold_accents", False))

    def tiles(self, typed: str) -> str:
        """Typed text as loose letters, for a pattern, a rack or a board."""
        return spelling.as_tiles(self.normalise(typed))

    def spell(self, typed: str) -> str:
        """A typed word, treated in every way as the list's entries were."""
        word = self.normalise(typed)
        if self._options.get("squash") and not word.isalpha():
            return spelling.squash(word) or word
        return word

    def letters(self, typed: str, what: str) -> str:
        """The letters typed for an option, which spaces and commas may separate."""
        letters = "".join(self.tiles(typed).replace(",", " ").split())
        if not all(map(spelling.is_letter, letters)):
            raise InputError(f"{what} must be letters only, not {quoted(typed)}.")
        return letters

    def _filter(self, words: WordFilter, exempt: Iterable[str] = ()) -> dict[str, object]:
        """The values that the `_ALLOWED` condition needs."""
        if words.min_score and not self.scored:
            raise InputError(
                "This list has no scores, so --common and --min-score would leave no words."
                " Ingest a list with scores or frequency counts to use them."
            )
        return {
            "everything": not restricts(words),
            "min_score": words.min_score or 0,
            "proper": words.proper is not False,
            "avoid": self._avoided(words.avoid),
            "exempt": _array(exempt),
        }

    def _avoided(self, avoid: Collection[str]) -> str:
        """The avoided words as an array. A search asks for each query, so the last is kept."""
        if not avoid:
            return _array(())
        if avoid is not self._last_avoided[0]:
            self._last_avoided = avoid, _array(map(self.spell, avoid))
        return self._last_avoided[1]

    def find(self, spellings: Iterable[str], words: WordFilter = EVERY_WORD) -> dict[str, Word]:
        """Those of the spellings that are listed and pass the filter."""
        rows = self.rows(
            "SELECT w.word, w.score, w.proper, w.component, w.degree"
            f" FROM {_EACH_WORD} WHERE {_ALLOWED}",
            items=_words(spellings),
            **self._filter(words),
        )
        return {row[0]: Word(row[0], row[1], bool(row[2]), row[3], row[4]) for row in rows}

    def component_of(self, spellings: Iterable[str]) -> dict[str, int]:
        """The component of each of the spellings that is listed."""
        return dict(
            self.rows(f"SELECT w.word, w.component FROM {_EACH_WORD}", items=_words(spellings))
        )

    def pattern_groups(
        self, frontier: Iterable[str], words: WordFilter, exempt: Iterable[str]
    ) -> Iterator[tuple[list[str], list[str]]]:
        """For each pattern of a frontier: its words in the frontier, and all its allowed words."""
        rows = self.rows(
            f"""SELECT group_concat(a.word, ' '), (
                SELECT group_concat(w.word, ' ')
                FROM patterns AS theirs CROSS JOIN words AS w ON w.id = theirs.word_id
                WHERE theirs.pattern = mine.pattern AND {_ALLOWED})
            FROM json_each(:items) AS item
            CROSS JOIN words AS a ON a.word = item.value
            CROSS JOIN patterns AS mine ON mine.word_id = a.id
            GROUP BY mine.pattern""",
            items=_array(frontier),
            **self._filter(words, exempt),
        )
        return ((seekers.split(), members.split()) for seekers, members in rows if members)

    def with_letters(
        self, keys: Iterable[str], words: WordFilter = EVERY_WORD, exempt: Iterable[str] = ()
    ) -> list[tuple[str, str, int]]:
        """(letters, word, score) of the allowed words whose sorted letters are among the keys."""
        return self.rows(
            "SELECT w.letters, w.word, w.score FROM json_each(:items) AS item"
            f" CROSS JOIN words AS w ON w.letters = item.value WHERE {_ALLOWED}",
            items=_array(keys),
            **self._filter(words, exempt),
        )

    def matching(
        self,
        lengths: Iterable[int],
        words: WordFilter,
        *,
        prefixes: Iterable[str] = ("",),
        glob: str = "*",
        not_glob: str = "",
    ) -> list[tuple[str, int]]:
        """(word, score) of the allowed words that fit. Lengths and prefixes narrow by index."""
        return self.rows(
            f"SELECT w.word, w.score FROM {_EACH_LENGTH_AND_PREFIX}"
            f" WHERE w.word GLOB :glob AND w.word NOT GLOB :not_glob AND {_ALLOWED}",
            lengths=_array(lengths),
            items=_array(prefixes),
            glob=glob,
            not_glob=not_glob,
            **self._filter(words),
        )

    def spelled_from(
        self, letters: str, shortest: int, longest: int, words: WordFilter, others: int = 0
    ) -> list[tuple[str, int]]:
        """(word, score) of the words that use these letters, however often, and a few others.

        With more than three others, that condition is left to the caller: GLOB backtracks.
        """
        distinct = "".join(sorted(set(spelling.as_written(letters))))
        return self.matching(
            range(shortest, min(longest, limits.WORD_LETTERS) + 1),
            words,
            prefixes=("",) if others else distinct,
            not_glob=f"*[^{distinct}]" * (others + 1) + "*" if distinct and others <= 3 else "",
        )

    def component_size(self, component: int) -> int:
        """How many words a component has."""
        sql = "SELECT count(*) FROM words WHERE component = :component"
        return int(self.rows(sql, component=component)[0][0])

    def component_words(self, component: int, words: WordFilter) -> list[str]:
        """The allowed words of a component."""
        sql = f"SELECT w.word FROM words AS w WHERE w.component = :component AND {_ALLOWED}"
        return [word for (word,) in self.rows(sql, component=component, **self._filter(words))]

    def components(self, length: int) -> list[tuple[int, int]]:
        """(component, size) for one length, largest first, without the isolated words."""
        return self.rows(
            "SELECT component, count(*) FROM words WHERE length = :length AND degree > 0"
            " GROUP BY +component ORDER BY 2 DESC, 1",
            length=length,
        )

    def entries(self, length: int) -> list[str]:
        """The entries of one length in source order, normalised, duplicates included."""
        limits.check_range("length", length, 1, limits.WORD_LETTERS)
        rows = self.rows(
            "SELECT e.text, w.word FROM entries AS e LEFT JOIN words AS w ON w.id = e.word_id"
            " WHERE e.length = :length ORDER BY e.position",
            length=length,
        )
        return [word or self.normalise(text) for text, word in rows]
