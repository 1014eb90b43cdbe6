"""Reading whole lengths of a list. One long text of words is several times quicker than rows."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import filterfalse
from typing import Literal

from ladderdb.core import limits
from ladderdb.core.filters import EVERY_WORD, WordFilter, restricts
from ladderdb.store.filtering import ALLOWED
from ladderdb.store.lexicon import Lexicon

Column = Literal["component", "score"]

# For this many words of one length, reading the whole length is quicker than looking them up.
_MANY_WORDS = 4_000
# More than any score, so that one number holds a length and a score. SQLite sorts one sooner.
_SCORES = 128
# What a remembered row takes besides its letters. Most components are a row of one word.
_ROW_BYTES = 140


def of_length(lexicon: Lexicon, length: int, allowed: WordFilter) -> list[str]:
    """The allowed words of a length."""
    return of_lengths(lexicon, [length], allowed)


def from_length(lexicon: Lexicon, shortest: int, allowed: WordFilter) -> list[str]:
    """The allowed words of a length or more."""
    return of_lengths(lexicon, range(shortest, limits.WORD_LETTERS + 1), allowed)


def of_lengths(lexicon: Lexicon, lengths: Collection[int], allowed: WordFilter) -> list[str]:
    """The allowed words of some lengths."""
    return _groups(lexicon, lengths, allowed)[0]


def by_score(
    lexicon: Lexicon, lengths: Collection[int], allowed: WordFilter
) -> Iterator[tuple[int, int, list[str]]]:
    """(tiles a word, score, words) for the allowed words that have so many tiles."""
    if lexicon.has_variants:
        rows = lexicon.matching(lengths, allowed)
        return ((len(tiles), score, [word]) for tiles, word, score in rows)
    groups = _groups(lexicon, lengths, allowed, key=f"w.length * {_SCORES} + w.score")
    return ((*divmod(key, _SCORES), sorted(words)) for key, words in groups.items())


def column_of_length(
    lexicon: Lexicon, column: Column, length: int, allowed: WordFilter
) -> dict[str, int]:
    """A column for the allowed words of a length."""
    groups = _groups(lexicon, [length], allowed, key=f"+w.{column}")
    return {word: value for value, words in groups.items() for word in words}


def column_of_many(lexicon: Lexicon, column: Column, spellings: Collection[str]) -> dict[str, int]:
    """A column for those of the spellings that are listed, and perhaps for other words too."""
    sizes = Counter(map(len, spellings))
    whole = [length for length, count in sizes.items() if count >= _MANY_WORDS]
    look_up = lexicon.component_of if column == "component" else lexicon.scores
    # In alphabetical order, the look-ups read each page of the file only once.
    found = look_up(sorted(word for word in spellings if len(word) not in whole))
    for length in whole:
        found |= column_of_length(lexicon, column, length, EVERY_WORD)
    return found


def _groups(
    lexicon: Lexicon, lengths: Collection[int], allowed: WordFilter, *, key: str | None = None
) -> dict[int, list[str]]:
    """The allowed words of some lengths, by the value of an SQL `key`, or else all under 0."""
    lexicon.notice_changes()
    # For several lengths, one pass over the table is quicker than going through its index.
    source = "words AS w" if len(lengths) == 1 else "words AS w NOT INDEXED"
    conditions = [f"w.length IN ({', '.join(str(int(length)) for length in lengths)})"]
    # With no filter, the index alone has the words.
    if restricts(allowed) or (lexicon.for_ladder and lexicon.curated):
        conditions = ["w.score >= :min_score", *conditions, ALLOWED]
    sql = (
        f"SELECT {key or 0}, group_concat(w.word, ' ') FROM {source}"
        f" WHERE {' AND '.join(conditions)}{' GROUP BY 1' if key else ''}"
    )
    rows = _remembered_rows(lexicon, sql, lexicon.filter_values(allowed, among=[]))
    # Over so many words, a set is several times quicker at this than SQL is.
    is_barred = lexicon.barred(allowed).__contains__
    return {value: list(filterfalse(is_barred, (words or "").split())) for value, words in rows}


def _remembered_rows(
    lexicon: Lexicon, sql: str, values: Mapping[str, object]
) -> list[tuple[int, str | None]]:
    """The rows of a query. Every sheet, board and fill reads much the same lengths."""
    known = lexicon.word_cache.table("whole lengths")
    if (query := repr((sql, values))) not in known:
        known[query] = rows = lexicon.rows(sql, **values)
        lexicon.word_cache.count_bytes(sum(_ROW_BYTES + len(words or "") for _, words in rows))
    return list(known[query])
