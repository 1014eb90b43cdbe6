"""Solving a stream of pairs, each exactly as `solve` would."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from ladderdb.core.arrays import Numbers, spans
from ladderdb.core.errors import InputError, StoppedError
from ladderdb.ladders.batch.together import Answers, BulkSolver, Wanted
from ladderdb.ladders.batch.walk import Spellings
from ladderdb.ladders.graph.loading import GraphTooLargeError
from ladderdb.ladders.graph.scored import ScoredGraph
from ladderdb.ladders.rules import Ladder, Rules, keeps_length, only_changes
from ladderdb.ladders.solving.easiest import cost_of, easiest_ladder
from ladderdb.ladders.solving.solve import friendliest, may_be_unlisted, shortest_ladders
from ladderdb.store import bulk
from ladderdb.store.lexicon import Lexicon

Status = Literal["ok", "no_ladder", "unknown_word", "length_mismatch", "bad_row", "timed_out"]
_OK, _NO_LADDER, _UNKNOWN_WORD, _LENGTH_MISMATCH, _BAD_ROW, _TIMED_OUT = range(6)

# Pairs held at once. Each chunk searches its components again.
_CHUNK = 250_000
# From about this many pairs, loading their component beats a search for each.
_BULK_PAIRS = 40

# In place of a component, for a word that is not in the list.
_UNLISTED_END, _UNKNOWN = 0, -1


@dataclass(slots=True)  # not frozen: that would add a tenth to a large batch's time
class BatchResult:
    """The answer for one pair. `steps` and `ladder` are None unless the status is 'ok'.

    `count`, if it was asked for, is the number of shortest ladders: 0 for 'no_ladder', and None for
    a pair that was not solved. The easiest ladder adds `par` and `cost`, and its `count` is of the
    ladders that cost as little.
    """

    start: str
    end: str
    status: Status
    steps: int | None = None
    ladder: Ladder | None = None
    count: int | None = None
    par: int | None = None
    cost: int | None = None


def solve_pairs(
    lexicon: Lexicon,
    pairs: Iterable[object],
    rules: Rules,
    *,
    steps_only: bool = False,
    count: bool = False,
    easiest: bool = False,
    progress: Callable[[int], None] | None = None,
) -> Iterator[BatchResult]:
    """One result for each pair, in order. Pairs that the budget did not reach are `timed_out`."""
    if isinstance(pairs, str | bytes):
        cause = "The pairs must be (start, end) pairs, but this is one text."
        hint = "If it names a file of pairs, read it with ladderdb.PairFile."
        raise InputError(cause, code="wrong_type", parameter="pairs", hint=hint)
    if isinstance(pairs, Mapping) and any(isinstance(key, str) for key in pairs):
        cause = "The pairs must be (start, end) pairs, but this is a dictionary."
        hint = "If it maps starts to ends, give its items()."
        raise InputError(cause, code="wrong_type", parameter="pairs", hint=hint)
    if hasattr(pairs, "columns") and hasattr(pairs, "iloc"):
        from ladderdb.ladders.batch.frames import frame_pairs

        pairs = frame_pairs(pairs)
    wanted = Wanted(ladders=not steps_only, counts=count)
    if easiest:
        pars = solve_pairs(lexicon, pairs, rules, steps_only=True)
        for done, eased in enumerate(_easiest(lexicon, pars, rules, wanted), 1):
            if progress:
                progress(done)
            yield eased
        return
    remaining = iter(pairs)
    done = 0
    while rows := list(itertools.islice(remaining, _CHUNK)):
        chunk = _Chunk(lexicon, rows, rules)
        del rows
        for finished in chunk.solve(wanted):
            done += finished
            if progress:
                progress(done)
        yield from chunk.results(wanted)
        del chunk  # before the next is read, which would double the memory


def _easiest(
    lexicon: Lexicon, pars: Iterable[BatchResult], rules: Rules, wanted: Wanted
) -> Iterator[BatchResult]:
    """The results for the pairs' pars, each changed to that for its easiest ladder."""
    shared = ScoredGraph(lexicon, rules, ())
    for result in pars:
        ends, count = {result.start, result.end}, 0
        if result.status == "ok":
            try:
                # An end that the rules leave out is no way through for another pair.
                are_allowed = len(lexicon.scores(ends, rules.words)) == len(ends)
                graph = shared if are_allowed else ScoredGraph(lexicon, rules, ends)
                ladder, count = easiest_ladder(graph, result.start, result.end)
            except StoppedError:
                result.status, result.steps = "timed_out", None
            else:
                result.par, result.steps = result.steps, len(ladder) - 1
                result.cost = cost_of(graph, ladder)
                result.ladder = ladder if wanted.ladders else None
        if wanted.counts and result.status in ("ok", "no_ladder"):
            result.count = count
        yield result


def _texts(rows: Sequence[object]) -> tuple[list[str], list[int]]:
    """Each row's start and end in turn, and the rows that are not two texts, with all they have."""
    if set(map(type, rows)) <= {list, tuple} and set(map(len, rows)) == {2}:  # type: ignore[arg-type]
        texts: list[str] = list(itertools.chain.from_iterable(rows))  # type: ignore[arg-type]
        if set(map(type, texts)) == {str}:
            return texts, []
    texts, bad = [], []
    for at, row in enumerate(rows):
        cells = _cells(row)
        if len(cells) != 2 or not all(isinstance(cell, str) for cell in cells):
            bad.append(at)
        shown = ["" if cell is None else str(cell) for cell in cells]
        texts += "".join(shown[:1]), " ".join(shown[1:])
    return texts, bad


def _cells(row: object) -> list[object]:
    """A row's cells in order. A record has them under `start` and `end`; a set has no order."""
    if isinstance(row, Mapping) and "start" in row and "end" in row:
        return [row["start"], row["end"]]
    in_order = isinstance(row, Iterable) and not isinstance(row, str | Mapping | Set)
    return list(row) if in_order else [row]  # type: ignore[call-overload]


class _Chunk:
    """Some pairs as arrays. Words are known by their numbers in `_words`, and -1 is no steps."""

    def __init__(self, lexicon: Lexicon, rows: Sequence[object], rules: Rules) -> None:
        self._lexicon, self._rules = lexicon, rules
        texts, bad = _texts(rows)
        spelled: dict[str, int] = {}
        typed: dict[str, int] = defaultdict(itertools.count().__next__)
        places = np.fromiter(map(typed.__getitem__, texts), np.intp, len(texts))
        numbers = [spelled.setdefault(word, len(spelled)) for word in lexicon.speller.words(typed)]
        self._words = np.array(list(spelled), object)
        self._starts, self._ends = np.array(numbers)[places].reshape(-1, 2).T
        self._steps = np.full(len(rows), -1)
        # Some rows, and the words of their ladders, one ladder after another.
        self._rungs: list[tuple[Numbers, Spellings]] = []
        self._counts = np.zeros(len(rows), object)

        listed = bulk.column_of_many(lexicon.within(None), "component", spelled)
        component = np.array([listed.get(word, _UNKNOWN) for word in spelled])
        for number in np.flatnonzero(component == _UNKNOWN):
            if may_be_unlisted(self._words[number], rules):
                component[number] = _UNLISTED_END
        length = np.array(list(map(len, spelled)))
        self._components = component[self._starts], component[self._ends]
        self._lengths = length[self._starts], length[self._ends]
        is_bad = np.minimum(*self._lengths) == 0
        is_bad[bad] = True
        faults = {
            _BAD_ROW: is_bad,
            _UNKNOWN_WORD: np.minimum(*self._components) == _UNKNOWN,
            _LENGTH_MISMATCH: np.not_equal(*self._lengths) & keeps_length(rules),
        }
        self._statuses = np.select(list(faults.values()), list(faults), _NO_LADDER)

    def _groups(self) -> list[Numbers]:
        """The rows that need a search, grouped by the part of the graph that they lie in."""
        first, second = self._components
        known = (np.minimum(first, second) > _UNLISTED_END) & only_changes(self._rules)
        searched = (self._statuses == _NO_LADDER) & (self._starts != self._ends)
        rows = np.flatnonzero(searched & (~known | (first == second)))
        # Where the component is not known, group by length (negated, to differ from a component's
        # number), or all together if a move can change the length.
        fallback = -self._lengths[0] if keeps_length(self._rules) else 0
        parts = np.where(known, first, fallback)[rows]
        order = np.argsort(parts, kind="stable")
        edges = np.flatnonzero(np.diff(parts[order])) + 1
        return np.split(rows[order], edges) if len(rows) else []

    def solve(self, wanted: Wanted) -> Iterator[int]:
        """Find the answers, yielding how many pairs each piece of work finished."""
        same = np.flatnonzero((self._statuses == _NO_LADDER) & (self._starts == self._ends))
        self._steps[same], self._counts[same] = 0, 1
        self._rungs.append((same, self._words[self._starts[same]]))
        groups = self._groups()
        yield len(self._steps) - sum(map(len, groups))
        for rows in groups:
            self._statuses[rows] = _TIMED_OUT  # until it is searched
        with suppress(StoppedError):
            for rows in groups:
                for places, steps, rungs, counts in self._answers(rows, wanted):
                    self._statuses[rows[places]], self._steps[rows[places]] = _NO_LADDER, steps
                    if rungs:
                        self._rungs.append((rows[places], np.concatenate(rungs)))
                    if counts:
                        self._counts[rows[places]] = np.fromiter(counts, object)
                    yield len(places)

    def _answers(self, rows: Numbers, wanted: Wanted) -> Iterator[Answers]:
        if len(rows) >= _BULK_PAIRS:
            used, places = np.unique([self._starts[rows], self._ends[rows]], return_inverse=True)
            starts, ends = places.reshape(2, -1)
            with suppress(GraphTooLargeError):
                solver = BulkSolver(self._lexicon, self._words[used].tolist(), self._rules)
                return solver.solve(starts, ends, wanted)
        return self._one_by_one(rows, wanted)

    def _one_by_one(self, rows: Numbers, wanted: Wanted) -> Iterator[Answers]:
        for at, row in enumerate(rows):
            start, end = self._words[self._starts[row]], self._words[self._ends[row]]
            ladder = friendliest(self._lexicon, start, end, self._rules)
            counts = []
            if wanted.counts and ladder:
                ladders = shortest_ladders(self._lexicon, start, end, self._rules)
                counts.append(ladders.count() if ladders else 0)
            steps = len(ladder) - 1 if ladder else -1
            rungs = [np.array(ladder, object)] if ladder else []
            yield Answers(np.array([at]), np.array([steps]), rungs, counts)

    def _ladders(self) -> Iterator[Ladder | None]:
        """Each row's ladder, made as it is read, since to hold them all is slower."""
        sizes = self._steps + 1
        firsts, in_order = np.cumsum(sizes) - sizes, np.empty(sizes.sum(), object)
        for rows, rungs in self._rungs:
            _, places = spans(firsts[rows], sizes[rows])
            in_order[places] = rungs
        words = iter(in_order.tolist())
        return (tuple(itertools.islice(words, size)) if size else None for size in sizes.tolist())

    def results(self, wanted: Wanted) -> Iterator[BatchResult]:
        """Each pair's result, in order."""
        solved = self._steps >= 0
        columns = [
            self._words[self._starts].tolist(),
            self._words[self._ends].tolist(),
            np.array(get_args(Status), object)[np.where(solved, _OK, self._statuses)].tolist(),
            np.where(solved, self._steps, np.array(None)).tolist(),
            self._ladders() if wanted.ladders else itertools.repeat(None),
        ]
        if wanted.counts:
            answered = solved | (self._statuses == _NO_LADDER)
            columns.append(np.where(answered, self._counts, np.array(None)).tolist())
        return map(BatchResult, *columns)
