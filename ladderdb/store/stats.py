"""What a database says about itself: its statistics and its tables."""

from collections import Counter
from collections.abc import Set
from dataclasses import dataclass, fields

from ladderdb.core import limits
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.older_formats import SCHEMA

_CHIEF_CUT_WORDS = 10


@dataclass(frozen=True)
class LengthStats:
    """The graph of the words of one length."""

    length: int
    entries: int
    words: int
    edges: int
    components: int
    isolated: int
    largest_component: int


@dataclass(frozen=True)
class Stats:
    """The totals of a list, and the figures for each length."""

    entries: int
    words: int
    lengths: tuple[LengthStats, ...]


@dataclass(frozen=True)
class Structure:
    """What `analyse` found at one length.

    centre: the words of the largest component that are within `radius` steps of all the rest,
        those with the least mean distance first. It is empty if no two words are joined.
    chief_cut_words: the ten cut words with the greatest betweenness, in that order.
    """

    length: int
    radius: int
    centre: tuple[str, ...]
    cut_words: int
    chief_cut_words: tuple[str, ...]
    bridges: int


@dataclass(frozen=True)
class SchemaItem:
    """A table, view or index, with the statement that creates it."""

    name: str
    type: str
    sql: str


def stats(lexicon: Lexicon) -> Stats:
    """The statistics that ingest recorded."""
    columns = ", ".join(field.name for field in fields(LengthStats))
    rows = lexicon.rows(f"SELECT {columns} FROM length_stats ORDER BY length")
    lengths = tuple(LengthStats(*row) for row in rows)
    return Stats(sum(row.entries for row in lengths), sum(row.words for row in lengths), lengths)


def entries_of(lexicon: Lexicon, words: Set[str]) -> Counter[int]:
    """How many entries of each length gave one of these words."""
    rows = lexicon.rows(
        "SELECT e.length, group_concat(w.word, ' ') FROM entries AS e"
        " CROSS JOIN words AS w ON w.id = e.word_id GROUP BY e.length"
    )
    return Counter({length: sum(word in words for word in some.split()) for length, some in rows})


def analysed_lengths(lexicon: Lexicon) -> list[int]:
    """The lengths for which `ladderdb.analyse` has filled `word_facts` and `bridges`.

    >>> db.analysed_lengths()
    []
    """
    # It does a length whole, so one word of each tells.
    rows = lexicon.rows(
        "SELECT s.length FROM length_stats AS s CROSS JOIN word_facts AS f"
        " ON f.word = (SELECT w.word FROM graph_words AS w WHERE w.length = s.length LIMIT 1)"
        " ORDER BY s.length"
    )
    return [length for (length,) in rows]


def structure(lexicon: Lexicon, length: int) -> Structure | None:
    """A length's centre and chief cut words, or None until `ladderdb.analyse` has found them.

    >>> db.structure(4) is None
    True
    """
    limits.check_range("length", length, 1, limits.WORD_LETTERS)
    if length not in analysed_lengths(lexicon):
        return None
    radius, centre = _centre(lexicon, length)
    cut_words = lexicon.rows(
        "SELECT f.word FROM words AS w CROSS JOIN word_facts AS f ON f.word = w.word"
        " WHERE w.length = :length AND f.is_cut ORDER BY f.betweenness DESC, f.word",
        length=length,
    )
    [(bridges,)] = lexicon.rows(
        "SELECT count(*) FROM bridges WHERE length(word) = :length", length=length
    )
    return Structure(
        length=length,
        radius=radius,
        centre=centre,
        cut_words=len(cut_words),
        chief_cut_words=tuple(word for (word,) in cut_words[:_CHIEF_CUT_WORDS]),
        bridges=bridges,
    )


def _centre(lexicon: Lexicon, length: int) -> tuple[int, tuple[str, ...]]:
    """The least eccentricity in the largest component, and the words that have it."""
    components = lexicon.components(length)
    if not components:
        return 0, ()
    largest, _size = components[0]
    rows = lexicon.rows(
        "SELECT f.eccentricity, f.word FROM words AS w CROSS JOIN word_facts AS f"
        " ON f.word = w.word WHERE w.component = :component ORDER BY f.mean_distance, f.word",
        component=largest,
    )
    radius = min((eccentricity for eccentricity, _ in rows), default=0)
    return radius, tuple(word for eccentricity, word in rows if eccentricity == radius)


def schema_items(lexicon: Lexicon) -> list[SchemaItem]:
    """The file's tables and views, each followed by its indexes and triggers.

    >>> db.schema()[0].name
    'words'
    """
    rows = lexicon.rows(
        f"SELECT name, type, sql FROM ({SCHEMA})"
        " WHERE sql IS NOT NULL AND name != 'alembic_version'"
        " ORDER BY tbl_name != 'words', tbl_name, type NOT IN ('table', 'view'), type, name"
    )
    return [SchemaItem(*row) for row in rows]
