"""What a database says about itself: its statistics and its tables."""

from dataclasses import dataclass, fields

from ladderdb.store.lexicon import Lexicon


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


def schema_items(lexicon: Lexicon) -> list[SchemaItem]:
    """Each table followed by its indexes, the user's own included."""
    rows = lexicon.rows(
        "SELECT name, type, sql FROM sqlite_master"
        " WHERE sql IS NOT NULL AND name != 'alembic_version'"
        " ORDER BY tbl_name != 'words', tbl_name, type DESC, name"
    )
    return [SchemaItem(*row) for row in rows]
