"""Filling `word_facts` and `bridges`: all is measured first, and then written at once."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ladderdb.core import limits
from ladderdb.core.budget import Progress, in_pieces
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Call, Message, Option
from ladderdb.core.worker import in_worker
from ladderdb.ladders.study.measures import Measures, measure_lengths
from ladderdb.store import connection
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.migrate import changing, check_changeable
from ladderdb.store.stats import LengthStats, stats

_MEASURING_SHARE = 0.95
# Ctrl-C is heard only between statements.
_ROWS_AT_ONCE = 10_000

# Rows are updated in place, which keeps whatever a user has put in a column of their own.
_WRITE_FACTS = """INSERT INTO word_facts
    (word, eccentricity, mean_distance, betweenness, core, is_cut) VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT (word) DO UPDATE SET
    eccentricity = excluded.eccentricity, mean_distance = excluded.mean_distance,
    betweenness = excluded.betweenness, core = excluded.core, is_cut = excluded.is_cut"""
_WRITE_BRIDGE = "INSERT OR IGNORE INTO bridges (word, neighbour) VALUES (?, ?)"


@dataclass(frozen=True)
class Analysis:
    """The numbers of words, cut words and bridges at the lengths that were analysed."""

    path: Path
    words: int
    cut_words: int
    bridges: int


def analyse(lexicon: Lexicon, length: int | None, progress: Progress) -> Analysis:
    """Fill the tables for one length, or for all. The other lengths keep their rows."""
    if length is not None:
        limits.check_range("length", length, 1, limits.WORD_LETTERS)
    chosen = [row for row in stats(lexicon).lengths if length in (None, row.length)]
    for row in chosen:
        _check_size(row, lexicon.path)
    check_changeable(lexicon.path)

    measured = _measure(lexicon, chosen, progress)
    facts = [fact for found in measured for fact in found.facts]
    bridges = [bridge for found in measured for bridge in found.bridges]
    progress("Writing", _MEASURING_SHARE)
    isolated = [
        (word, 0, None, 0.0, 0, False) for row in chosen for word in _isolated(lexicon, row.length)
    ]
    _write(lexicon, facts=[*facts, *isolated], bridges=bridges)
    return Analysis(
        path=lexicon.path,
        words=len(facts) + len(isolated),
        cut_words=sum(fact.is_cut for fact in facts),
        bridges=len(bridges),
    )


def _work(row: LengthStats) -> int:
    """Betweenness takes a search from every word, along every edge of its component."""
    return row.largest_component * row.edges


def _check_size(row: LengthStats, path: Path) -> None:
    if _work(row) <= limits.BETWEENNESS_WORK:
        return
    cause = (
        f"The graph of length {row.length} is too large for exact betweenness:"
        f" {row.largest_component:,} joined words times {row.edges:,} edges is over the limit of"
        f" {limits.BETWEENNESS_WORK:,}."
    )
    hint = Message(
        "Choose another length with {}, or take this one to a tool that can estimate it: {}",
        Option("length"),
        Call("export", length=row.length, db=str(path)),
    )
    raise InputError(cause, code="over_limit", parameter="length", hint=hint)


def _measure(lexicon: Lexicon, chosen: list[LengthStats], progress: Progress) -> list[Measures]:
    """Nothing can interrupt rustworkx, so it runs in a process that Ctrl-C or a budget kills."""
    edges_left = {row.length: row.edges for row in chosen if row.edges}
    if not edges_left:
        return []
    work_in_all, work_done = sum(map(_work, chosen)), 0
    measured = []
    job = partial(measure_lengths, lexicon.path, list(edges_left))
    progress(f"Length {min(edges_left)}", 0.0)
    with closing(in_worker(job, lexicon.budget)) as results:
        for found in results:
            measured.append(found)
            edges_left[found.length] -= found.edges
            work_done += len(found.facts) * found.edges
            under_way = next((n for n, edges in edges_left.items() if edges > 0), found.length)
            progress(f"Length {under_way}", _MEASURING_SHARE * min(1, work_done / work_in_all))
    return measured


def _isolated(lexicon: Lexicon, length: int) -> list[str]:
    sql = "SELECT word FROM graph_words WHERE length = :length AND degree = 0"
    return [word for (word,) in lexicon.rows(sql, length=length)]


def _write(
    lexicon: Lexicon, *, facts: Iterable[Sequence[object]], bridges: Iterable[Sequence[object]]
) -> None:
    with changing(lexicon.path) as database:
        _check_same_list(database, lexicon)
        for statement, rows in ((_WRITE_FACTS, facts), (_WRITE_BRIDGE, bridges)):
            for piece in in_pieces(rows, _ROWS_AT_ONCE, lexicon.budget):
                database.executemany(statement, piece)


def _check_same_list(database: sqlite3.Connection, lexicon: Lexicon) -> None:
    """Refuse a file whose words are no longer those that were measured."""
    meta = dict(database.execute("SELECT key, value FROM meta"))
    if any(meta.get(key) != lexicon.meta.get(key) for key in ("sha256", "options", "edited")):
        cause = f"{lexicon.path} got other words during the analysis. Nothing was stored."
        raise connection.refusal(cause, "conflict", "Analyse it again.")
