"""Solving a stream of pairs, each exactly as `solve` would."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from typing import TYPE_CHECKING, Literal

from ladderdb.ladders.rules import Ladder, Rules, keeps_length, only_changes
from ladderdb.ladders.solve import friendliest, may_be_unlisted
from ladderdb.store.lexicon import Lexicon

if TYPE_CHECKING:
    from ladderdb.ladders.bulk import Answer

Status = Literal["ok", "no_ladder", "unknown_word", "length_mismatch", "bad_row"]

# Pairs held at once. Each chunk searches its components again, so it trades memory for time.
_CHUNK = 200_000
# From about this many pairs, loading their component beats a search for each.
_BULK_PAIRS = 40


@dataclass(frozen=True, slots=True)
class BatchResult:
    """The answer for one pair. `steps` and `ladder` are None unless the status is 'ok'."""

    start: str
    end: str
    status: Status
    steps: int | None = None
    ladder: Ladder | None = None


def solve_pairs(
    lexicon: Lexicon,
    pairs: Iterable[Sequence[str]],
    rules: Rules,
    steps_only: bool,
    progress: Callable[[int], None] | None,
) -> Iterator[BatchResult]:
    """One result for each pair, in order."""
    remaining = iter(pairs)
    done = 0
    while (chunk := _Chunk(lexicon, islice(remaining, _CHUNK), rules)).statuses:
        done += len(chunk.statuses) - sum(map(len, chunk.groups.values()))
        for solved in chain([0], chunk.solve(steps_only)):
            done += solved
            if progress:
                progress(done)
        yield from chunk.results(steps_only)
        del chunk  # before the next is read, which would double the memory


def _two_texts(row: object) -> tuple[str, str, bool]:
    """A row's start and end, and whether that is just what it has. A bad row keeps its text."""
    match row:
        case (str(start), str(end)) if start.strip() and end.strip():
            return start, end, True
    cells = [row] if isinstance(row, str) or not isinstance(row, Iterable) else list(row)
    if len(cells) == 2 and all(isinstance(cell, str) and cell.strip() for cell in cells):
        return str(cells[0]), str(cells[1]), True
    texts = ["" if cell is None else str(cell) for cell in cells]
    return "".join(texts[:1]), " ".join(texts[1:]), False


class _Chunk:
    """Some pairs, with those that need a search grouped by the part of the graph they lie in."""

    def __init__(self, lexicon: Lexicon, rows: Iterable[object], rules: Rules) -> None:
        self._lexicon, self._rules = lexicon, rules
        self._starts: list[str] = []
        self._ends: list[str] = []
        self.statuses: list[Status] = []
        spell = cache(lexicon.spell)  # pairs repeat their words
        for start, end, whole in map(_two_texts, rows):
            self._starts.append(spell(start) if whole else start)
            self._ends.append(spell(end) if whole else end)
            self.statuses.append("no_ladder" if whole else "bad_row")
        self._steps: list[int | None] = [None] * len(self.statuses)
        self._ladders: list[Ladder | None] = [None] * len(self.statuses)
        self.groups: dict[int, list[int]] = defaultdict(list)
        self._sort_out({*self._starts, *self._ends})

    def _sort_out(self, words: set[str]) -> None:
        """Answer what needs no search. A group's key is a component, minus a length, or 0."""
        rules = self._rules
        one_length, use_components = keeps_length(rules), only_changes(rules)
        components = {word: 0 for word in words if may_be_unlisted(word, rules)}
        components |= {word: found.component for word, found in self._lexicon.find(words).items()}
        for row, (start, end) in enumerate(zip(self._starts, self._ends, strict=True)):
            if self.statuses[row] == "bad_row":
                continue
            first, second = components.get(start), components.get(end)
            if first is None or second is None:
                self.statuses[row] = "unknown_word"
            elif one_length and len(start) != len(end):
                self.statuses[row] = "length_mismatch"
            elif start == end:
                self.statuses[row], self._steps[row], self._ladders[row] = "ok", 0, (start,)
            elif not (use_components and first and second):
                self.groups[-len(start) if one_length else 0].append(row)
            elif first == second:
                self.groups[first].append(row)

    def solve(self, steps_only: bool) -> Iterator[int]:
        """Search for each group's ladders, yielding how many pairs each piece of work finished."""
        for rows in self.groups.values():
            starts, ends = [self._starts[row] for row in rows], [self._ends[row] for row in rows]
            for answers in self._answers(starts, ends, steps_only):
                for at, steps, ladder in answers:
                    if steps is not None:
                        row = rows[at]
                        self.statuses[row], self._steps[row], self._ladders[row] = (
                            "ok",
                            steps,
                            ladder,
                        )
                yield len(answers)

    def _answers(
        self, starts: list[str], ends: list[str], steps_only: bool
    ) -> Iterator[list["Answer"]]:
        if len(starts) >= _BULK_PAIRS:
            from ladderdb.ladders.bits import GraphTooLargeError
            from ladderdb.ladders.bulk import BulkSolver

            with suppress(GraphTooLargeError):
                return BulkSolver(self._lexicon, starts, ends, self._rules).solve(steps_only)
        ladders = (
            friendliest(self._lexicon, *pair, self._rules)
            for pair in zip(starts, ends, strict=True)
        )
        return (
            [(at, len(ladder) - 1 if ladder else None, ladder)] for at, ladder in enumerate(ladders)
        )

    def results(self, steps_only: bool) -> Iterator[BatchResult]:
        """Each pair's result, in order."""
        ladders = [None] * len(self.statuses) if steps_only else self._ladders
        return map(BatchResult, self._starts, self._ends, self.statuses, self._steps, ladders)
