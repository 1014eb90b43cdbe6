"""Matching words against a row of cells and runs, without the backtracking that runs could cause.

Between runs, the earliest place that fits a segment is as good as any, so it is never
reconsidered. The exception is a *choice*: a segment that gives a digit its letter, since a later
place gives another. A regular expression tries every way to place the choices while those ways
are few. Longer words are settled by a search over the digits' letters.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from functools import cache
from math import comb

from ladderdb.core.budget import Budget
from ladderdb.search.queries.tree import ANY, RUN, PatternCell

# About as many ways as a regular expression tries in the time of one search.
_FEW_WAYS = 20_000

# The cells between two runs. A pattern without a run is one segment.
Segment = tuple[PatternCell, ...]
DigitLetters = dict[PatternCell, str]
Place = tuple[int, DigitLetters]


def _as_segments(cells: Iterable[PatternCell]) -> list[Segment]:
    """The cells between the runs. Only the first segment and the last can be empty.

    >>> _as_segments(["a", ".", "*", "*", "b"])
    [('a', '.'), ('b',)]
    """
    segments: list[Segment] = [()]
    for cell in cells:
        if cell != RUN:
            segments[-1] += (cell,)
        elif segments[-1] or len(segments) == 1:
            segments.append(())
    return segments


def glob_for(cells: Iterable[PatternCell]) -> str:
    """For SQL: the first and last segments, and a piece of plain letters from between them.

    More runs than that could make GLOB backtrack.
    """
    segments = _as_segments(cells)
    inner = [segment for segment in segments[1:-1] if all(map(str.isalpha, segment))]
    kept = [segments[0]]
    if inner:
        kept.append(sorted(inner, key=len)[-1])
    if len(segments) > 1:
        kept.append(segments[-1])
    return "*".join("".join(c if c.isalpha() else "?" for c in segment) for segment in kept)


class SegmentMatcher:
    """`fits` says whether a text fits some cells and runs."""

    def __init__(self, cells: Iterable[PatternCell], budget: Budget) -> None:
        segments = _as_segments(cells)
        self._uses = Counter(cell for segment in segments for cell in segment if cell.isdigit())
        self._exact, choices = _expression(segments, self._uses)
        self.fits: Callable[[str], object] = self._exact.fullmatch
        if choices > 1:
            self.fits = self._fits_with_choices
            repeated = [[digit] for digit, times in self._uses.items() if times > 1]
            self._rough = [_expression(segments, digits)[0] for digits in [[], *repeated]]
            self._repeats = self._uses.total() - len(self._uses)
            self._search = _DigitSearch(segments, budget)
            spare = choices - sum(map(len, segments))
            self._few_ways = cache(lambda length: comb(length + spare, choices) <= _FEW_WAYS)

    def _fits_with_choices(self, text: str) -> object:
        # What must hold anyway: enough distinct letters, and each repeated digit on its own.
        if not len(self._uses) <= len(set(text)) <= len(text) - self._repeats:
            return False
        if not all(expression.fullmatch(text) for expression in self._rough):
            return False
        if self._few_ways(len(text)):
            return self._exact.fullmatch(text)
        return self._search.fits(text)


def _cells_source(
    segment: Segment, digits: Collection[PatternCell], known: list[PatternCell]
) -> str:
    """A segment as a regular expression. Digits seen for the first time are added to `known`."""
    source = ""
    for cell in segment:
        if cell in known:
            source += f"(?P=d{cell})"
        elif cell in digits:
            source += "".join(f"(?!(?P=d{other}))" for other in known) + f"(?P<d{cell}>.)"
            known.append(cell)
        else:
            source += ANY if cell.isdigit() else cell
    return source


def _expression(
    segments: list[Segment], digits: Collection[PatternCell]
) -> tuple[re.Pattern[str], int]:
    """An expression that heeds these digits only, and its number of choices."""
    known: list[PatternCell] = []
    head = _cells_source(segments[0], digits, known)
    rest, choices = _after_runs(segments[1:], digits, known)
    return re.compile(head + rest), choices


def _after_runs(
    segments: list[Segment], digits: Collection[PatternCell], known: list[PatternCell]
) -> tuple[str, int]:
    """The source for segments that each follow a run, and the number of choices among them."""
    source, choices = "", 0
    for at, segment in enumerate(segments):
        before = len(known)
        cells = _cells_source(segment, digits, known)
        later = segments[at + 1 :]
        room = len(segment) + sum(map(len, later))
        if not later:
            source += f"(?>.*(?=.{{{room}}}\\Z)){cells}"
        elif len(known) == before:
            source += f"(?>.*?{cells})"
        else:
            choices += 1
            source += f".*?(?=.{{{room}}}){cells}"
            if any(digit in other for digit in known[before:] for other in later):
                # Drop a letter at once if it cannot come again where it must.
                source += f"(?={_after_runs(later, (), known)[0]})"
    return source, choices


class _DigitSearch:
    """Gives digits their letters, the most constrained first, narrowing each segment's places."""

    def __init__(self, segments: list[Segment], budget: Budget) -> None:
        self._budget = budget
        self._sizes = list(map(len, segments))
        self._finders = []
        for at, segment in enumerate(segments):
            cells = _cells_source(segment, list(filter(str.isdigit, segment)), [])
            if at == 0:
                cells = r"\A" + cells
            if at == len(segments) - 1:
                cells += r"\Z"
            self._finders.append(re.compile(f"(?={cells})").finditer)

    def fits(self, word: str) -> bool:
        """Whether the word fits the pattern."""
        return self._solvable(
            [[(found.start(), found.groupdict()) for found in find(word)] for find in self._finders]
        )

    def _solvable(self, places: list[list[Place]]) -> bool:
        self._budget.check()
        if not self._keep_in_order(places):
            return False
        options: dict[PatternCell, set[str]] = {}
        for found in places:
            for digit in found[0][1]:
                letters = {given[digit] for _, given in found}
                options[digit] = options.get(digit, letters) & letters
        if not _all_different(options):
            return False
        open_digits = [d for found in places for d in found[0][1] if _varies(found, d)]
        if not open_digits:
            return True
        digit = min(open_digits, key=lambda d: (len(options[d]), -open_digits.count(d)))
        return any(
            self._solvable([_given(found, digit, letter) for found in places])
            for letter in options[digit]
        )

    def _keep_in_order(self, places: list[list[Place]]) -> bool:
        """Drop the places that leave no room for the segments before or after; False if all go."""
        earliest = 0
        for at, found in enumerate(places):
            places[at] = found = [place for place in found if place[0] >= earliest]
            if not found:
                return False
            earliest = found[0][0] + self._sizes[at]
        for at in reversed(range(len(places) - 1)):
            latest = places[at + 1][-1][0] - self._sizes[at]
            places[at] = [place for place in places[at] if place[0] <= latest]
        return True


def _varies(found: list[Place], digit: PatternCell) -> bool:
    return any(given[digit] != found[0][1][digit] for _, given in found)


def _given(found: list[Place], digit: PatternCell, letter: str) -> list[Place]:
    """The places that agree with a digit, and no other, having this letter."""
    if digit in found[0][1]:
        return [place for place in found if place[1][digit] == letter]
    return [place for place in found if letter not in place[1].values()]


def _all_different(options: dict[PatternCell, set[str]]) -> bool:
    """Whether every digit can have a letter of its own: a bipartite matching."""
    owners: dict[str, PatternCell] = {}

    def assign(digit: PatternCell, tried: set[str]) -> bool:
        for letter in options[digit]:
            if letter not in tried:
                tried.add(letter)
                if letter not in owners or assign(owners[letter], tried):
                    owners[letter] = digit
                    return True
        return False

    return all(assign(digit, set()) for digit in options)
