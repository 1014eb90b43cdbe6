"""The read queries, but for those of `bulk.py`. None scans a table for a ladder."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import filterfalse
from pathlib import Path
from typing import Any, Self

from ladderdb.core import limits
from ladderdb.core.audiences import is_judged_fit
from ladderdb.core.budget import UNLIMITED, Budget
from ladderdb.core.errors import InputError
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.core.messages import Message, Option
from ladderdb.files.ledger import note_input
from ladderdb.store import connection
from ladderdb.store.connection import stopped_by
from ladderdb.store.filtering import ALLOWED, Filtering, json_array, word_array
from ladderdb.store.word_cache import WordCache


@dataclass(frozen=True, slots=True)
class Word:
    """A word of the list. Words with the same `component` are joined by one-letter changes."""

    word: str
    score: int
    proper: bool
    component: int
    degree: int
    display: str
    phrase: bool


# A word's tiles, the word and its score. Searches match the tiles, and give the word.
Candidate = tuple[str, str, int]
_MOST_JOINERS = 3
# For more lengths than this, reading the whole table is quicker than going through its index.
_MANY_LENGTHS = 8

# A whole set of values goes into one query as a JSON array. CROSS JOIN fixes the join order, so
# that the array drives indexed look-ups.
_EACH_WORD = "json_each(:items) AS item CROSS JOIN words AS w ON w.word = item.value"
_EACH_LENGTH_AND_PREFIX = """json_each(:lengths) AS size CROSS JOIN json_each(:items) AS item
    CROSS JOIN words AS w
    ON w.length = size.value AND w.word >= item.value AND w.word < item.value || char(1114111)"""

_BAD_OPTIONS = """SELECT 1 FROM (SELECT CAST(value AS TEXT) AS text FROM meta WHERE key = 'options')
    WHERE CASE WHEN json_valid(text) THEN json_type(text) END IS NOT 'object'"""


class Lexicon(Filtering):
    """An open database, as the features see it. Every query stops when `budget` is spent."""

    def __init__(self, path: Path) -> None:
        note_input(path)
        self.path = path
        self.budget = UNLIMITED
        self.queries = 0
        self._connection = connection.open_reader(path)
        self._connection.create_function("is_judged_fit", 2, is_judged_fit)
        try:
            self._learn_list()
        except BaseException:
            self.close()
            raise

    def _learn_list(self) -> None:
        """Read what the file says about its list, and start with nothing remembered."""
        self._version = self._data_version()
        if self.rows(_BAD_OPTIONS):
            raise connection.damaged(self.path, "its options cannot be read")
        super().__init__(self.rows, self.listed)
        self.tile_alphabet = "".join(sorted(set(self.speller.as_tiles(self.alphabet))))
        self._variants = {
            c: tile for c, tile in self.speller.variants.items() if c in self.alphabet
        }
        self.has_variants = bool(self._variants)
        self.word_cache = WordCache()

    def _data_version(self) -> object:
        with connection.reading_errors(self.path):
            return connection.execute(self._connection, self.path, "PRAGMA data_version").fetchall()

    def notice_changes(self) -> None:
        """Forget what was remembered, if the file has been edited since."""
        if self._data_version() != self._version:
            self._learn_list()

    def close(self) -> None:
        """Release the file."""
        self._connection.close()

    def _copy(self) -> Self:
        """As `copy.copy`, which takes four times as long, and every question needs two."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    def within(self, budget: Budget | None) -> Self:
        """The same lexicon, for the searches of one question."""
        self.notice_changes()
        limited = self._copy()
        limited.budget = budget or UNLIMITED
        return limited

    def for_ladders(self, allowed: WordFilter) -> Self:
        """The same lexicon, with only the words of its graph."""
        for name in ("proper", "phrases"):
            if self.curated and getattr(allowed, name):
                cause = "This list's graph has no names or phrases, so a ladder cannot use {}."
                raise InputError(
                    Message(cause, Option(name, True)), code="conflict", parameter=name
                )
        narrowed = self._copy()
        narrowed.for_ladder = True
        return narrowed

    def whole(self) -> Self:
        """The same lexicon, with all its words."""
        widened = self._copy()
        widened.for_ladder = False
        return widened

    def rows(self, sql: str, **values: object) -> list[Any]:
        """All the rows of one query."""
        self.queries += 1
        with connection.reading_errors(self.path), stopped_by(self._connection, self.budget):
            return connection.execute(self._connection, self.path, sql, values).fetchall()

    def find(self, spellings: Iterable[str], allowed: WordFilter = EVERY_WORD) -> dict[str, Word]:
        """Those of the spellings that are listed and pass the filter."""
        spellings = list(spellings)
        rows = self.rows(
            "SELECT w.word, w.score, w.proper, w.component, w.degree, w.display, w.phrase"
            f" FROM {_EACH_WORD} WHERE {ALLOWED}",
            items=word_array(spellings),
            **self.filter_values(allowed, among=spellings),
        )
        return {
            word: Word(word, score, bool(proper), component, degree, display, bool(phrase))
            for word, score, proper, component, degree, display, phrase in rows
        }

    def find_cached(self, spellings: Collection[str]) -> dict[str, Word]:
        """As `find` with no filter, but from the cache where that has the words.

        The cache is as fresh as the last call of `within` or `notice_changes`.
        """
        known = self.word_cache.table(("words", self.for_ladder and self.curated))
        if missing := [word for word in spellings if word not in known]:
            found = self.find(missing)
            known.update(found)
            self.word_cache.count_added(len(found))
        return {word: known[word] for word in spellings if word in known}

    def friendliness_cached(self, spellings: Collection[str]) -> Mapping[str, int]:
        """The `friendliness` of those that are listed, among that of others, from the cache."""
        known = self.word_cache.table(("friendliness", self.for_ladder and self.curated))
        if missing := list(filterfalse(known.__contains__, spellings)):
            found = self.find_cached(missing)
            known |= self.friendliness({word: one.score for word, one in found.items()})
        return known

    def component_of(
        self, spellings: Iterable[str], allowed: WordFilter = EVERY_WORD
    ) -> dict[str, int]:
        """The component of each of the spellings that is listed and passes the filter."""
        sql = f"SELECT w.word, w.component FROM {_EACH_WORD} WHERE {ALLOWED}"
        spellings = list(spellings)
        values = self.filter_values(allowed, among=spellings)
        return dict(self.rows(sql, items=word_array(spellings), **values))

    def listed(self, spellings: Iterable[str]) -> set[str]:
        """Those of the spellings that the whole list has. The index alone can tell."""
        sql = f"SELECT group_concat(w.word, ' ') FROM {_EACH_WORD}"
        # In alphabetical order, the look-ups read each page of the index only once.
        [(words,)] = self.rows(sql, items=word_array(sorted(spellings)))
        return set((words or "").split())

    def displays(self, words: Iterable[str]) -> dict[str, str]:
        """The display of each listed word that is not shown as it is spelled."""
        sql = f"SELECT w.word, w.display FROM {_EACH_WORD} WHERE w.display != w.word"
        return dict(self.rows(sql, items=json_array(words)))

    def pattern_groups(
        self, frontier: Iterable[str], allowed: WordFilter, exempt: Iterable[str]
    ) -> Iterator[tuple[list[str], list[str]]]:
        """For each pattern of a frontier: its words in the frontier, and all its allowed words."""
        rows = self.rows(
            f"""SELECT group_concat(a.word, ' '), (
                SELECT group_concat(w.word, ' ')
                FROM patterns AS theirs CROSS JOIN words AS w ON w.id = theirs.word_id
                WHERE theirs.pattern = mine.pattern AND {ALLOWED})
            FROM json_each(:items) AS item
            CROSS JOIN words AS a ON a.word = item.value
            CROSS JOIN patterns AS mine ON mine.word_id = a.id
            GROUP BY mine.pattern""",
            items=json_array(frontier),
            **self.filter_values(allowed, exempt),
        )
        return ((seekers.split(), members.split()) for seekers, members in rows if members)

    def with_letters(
        self, keys: Iterable[str], allowed: WordFilter = EVERY_WORD, exempt: Iterable[str] = ()
    ) -> list[tuple[str, str, int]]:
        """(letters, word, score) of the allowed words whose sorted letters are among the keys."""
        order = " ORDER BY item.key, w.length, w.word" if self.is_edited else ""
        return self.rows(
            "SELECT w.letters, w.word, w.score FROM json_each(:items) AS item"
            f" CROSS JOIN words AS w ON w.letters = item.value WHERE {ALLOWED}{order}",
            items=json_array(keys),
            **self.filter_values(allowed, exempt),
        )

    def matching(
        self,
        lengths: Iterable[int],
        allowed: WordFilter,
        *,
        prefixes: Collection[str] = ("",),
        glob: str = "*",
        not_glob: str = "",
        best: int | None = None,
    ) -> list[Candidate]:
        """The allowed words whose tiles fit. Lengths and prefixes narrow by index.

        With `best`, they are that many (all for -1), by falling score and then by word.
        """
        tiles, wanted = "w.word", sorted(map(int, lengths))
        for variant, tile in self._variants.items():
            tiles = f"replace({tiles}, '{variant}', '{tile}')"
        sizes = wanted
        if self._variants:  # the index has words as they are written
            prefixes = {prefix[:1] for prefix in prefixes}
            prefixes |= {c for c, tile in self._variants.items() if tile in prefixes - {""}}
            has_joiners = "" in self._variants.values()  # they add to a length, but take no tile
            joiners = _MOST_JOINERS if has_joiners else 0
            sizes = sorted({length + more for length in wanted for more in range(joiners + 1)})
        source = f"{_EACH_LENGTH_AND_PREFIX} WHERE"
        if best and len(sizes) > _MANY_LENGTHS and set(prefixes) == {""}:
            source = f"words AS w NOT INDEXED WHERE w.length BETWEEN {sizes[0]} AND {sizes[-1]} AND"
        order = " ORDER BY w.score DESC, w.word LIMIT :best" if best else ""
        rows = self.rows(
            f"SELECT {tiles}, w.word, w.score FROM {source} w.score >= :min_score"
            f" AND {tiles} GLOB :glob AND {tiles} NOT GLOB :not_glob AND {ALLOWED}{order}",
            best=best,
            lengths=str(sizes),
            items=json_array(prefixes),
            glob=glob,
            not_glob=not_glob,
            **self.filter_values(allowed),
        )
        return rows if sizes == wanted else [row for row in rows if len(row[0]) in wanted]

    def scores(self, words: Iterable[str], allowed: WordFilter = EVERY_WORD) -> dict[str, int]:
        """As `find`, but with only the scores, which is quicker."""
        sql = f"SELECT w.word, w.score FROM {_EACH_WORD} WHERE {ALLOWED}"
        words = list(words)
        values = self.filter_values(allowed, among=words)
        return dict(self.rows(sql, items=json_array(words), **values))

    def spelled_from(
        self, letters: str, lengths: range, allowed: WordFilter, *, others: int = 0
    ) -> list[Candidate]:
        """The words that use these tiles, however often, and a few others.

        With more than three others, that condition is left to the caller: GLOB backtracks.
        """
        distinct = "".join(sorted(set(letters)))
        too_many_others = ""
        if distinct and others <= 3:
            too_many_others = f"*[^{distinct}]" * (others + 1) + "*"
        return self.matching(
            lengths[: limits.WORD_LETTERS],
            allowed,
            prefixes=("",) if others else distinct,
            not_glob=too_many_others,
        )

    def component_size(self, component: int) -> int:
        """How many words a component has."""
        sql = "SELECT count(*) FROM words WHERE component = :component"
        return int(self.rows(sql, component=component)[0][0])

    def component_words(self, component: int, allowed: WordFilter) -> list[str]:
        """The allowed words of a component."""
        sql = f"SELECT w.word FROM words AS w WHERE w.component = :component AND {ALLOWED}"
        rows = self.rows(sql, component=component, **self.filter_values(allowed))
        return sorted(word for (word,) in rows)

    def components(self, length: int) -> list[tuple[int, int]]:
        """(component, size) for one length, largest first, without the isolated words."""
        return self.rows(
            "SELECT component, count(*) FROM words WHERE length = :length AND degree > 0"
            " GROUP BY +component ORDER BY 2 DESC, min(word)",
            length=int(length),
        )

    def entries(self, length: int) -> list[str]:
        """The entries of one length in source order, normalised, duplicates included."""
        limits.check_range("length", length, 1, limits.WORD_LETTERS)
        rows = self.rows(
            "SELECT e.text, w.word FROM entries AS e LEFT JOIN words AS w ON w.id = e.word_id"
            " WHERE e.length = :length AND NOT (:plain AND (w.proper OR w.phrase) IS 1)"
            " ORDER BY e.position",
            length=int(length),
            plain=self.curated,
        )
        return [word or self.speller.normalise(text) for text, word in rows]
