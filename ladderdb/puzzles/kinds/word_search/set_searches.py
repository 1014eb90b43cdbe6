"""Setting word searches: choosing the words and the size, and trying until the words fit."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from ladderdb.core import limits
from ladderdb.core.errors import InputError, NoPuzzleError
from ladderdb.core.messages import Message, Option
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Document
from ladderdb.puzzles.kinds.word_search.filler import Filler
from ladderdb.puzzles.kinds.word_search.grid import DIRECTIONS, Grid
from ladderdb.puzzles.kinds.word_search.hiding import hide
from ladderdb.puzzles.own_words import OwnWord, least_used_first
from ladderdb.puzzles.spotter import Spotter

# The words' letters for each cell. With fewer a child wades through filler; more seldom fit.
_DENSITY = 0.62
_SHORTEST_CHOSEN, _USUAL_LENGTH, _LONGEST_CHOSEN = 3, 6, 9
_TRIES_AT_A_SIZE, _TRIES_FOR_A_PUZZLE = 2, 3
# A try that fails is slow for a long list, so that gets fewer.
_LETTERS_TRIED_AT_THE_LAST_SIZE = 600


def set_puzzles(
    brief: Brief, count: int, *, size: int | None = None, directions: int | None = None
) -> Iterator[Document]:
    """Up to `count` word searches. Each favours the words that the earlier ones left out."""
    if directions is None:
        directions = brief.level.directions
    _check(size, directions)
    filler = Filler(brief.lexicon)
    uses: Counter[str] = Counter()
    seen: list[list[str]] = []
    for attempt in range(count * _TRIES_FOR_A_PUZZLE):
        brief.turn_to("search", attempt)
        words = least_used_first(brief.own, uses) or _chosen_words(brief, size)
        grid = _best_grid(brief, _candidates(words, size), size=size, directions=directions)
        if filler.fill(grid, brief.chance) and grid.rows() not in seen:
            seen.append(grid.rows())
            uses.update(list(grid.places))
            yield _document(brief, grid, brief.listed or words, directions=directions)
        if len(seen) == count:
            return
    if not seen:
        cause = "Every way of filling the grid spelled one of the words again."
        raise NoPuzzleError(cause, hint="Give fewer words of two letters.")


def _check(size: int | None, directions: int) -> None:
    if size is not None:
        limits.check_range("size", size, limits.WORD_SEARCH_SMALLEST_SIDE, limits.WORD_SEARCH_SIDE)
    if directions not in (2, 4, 8):
        cause = Message("{} must be 2, 4 or 8, not {}.", Option("directions"), directions)
        raise InputError(cause, parameter="directions")


def _chosen_words(brief: Brief, size: int | None) -> list[OwnWord]:
    """Enough words to suit the grid, of which none lies inside another."""
    if size is None:
        wanted = brief.level.words
    else:
        wanted = round(size**2 * _DENSITY / min(size - 1, _USUAL_LENGTH))
    lengths = range(_SHORTEST_CHOSEN, min(size or _LONGEST_CHOSEN, _LONGEST_CHOSEN) + 1)
    chosen: list[OwnWord] = []
    for word in brief.words(wanted * 2, lengths):
        if not any(_are_nested(word.letters, other.letters) for other in chosen):
            chosen.append(word)
    return chosen[:wanted]


def _are_nested(word: str, other: str) -> bool:
    shorter, longer = sorted((word, other), key=len)
    return shorter in longer or shorter in longer[::-1]


def _candidates(words: Sequence[OwnWord], size: int | None) -> list[str]:
    """The words that are worth trying, in order of need."""
    longest = size or limits.WORD_SEARCH_SIDE
    fitting = [word.letters for word in words if 2 <= len(word.letters) <= longest]
    if not fitting:
        hint = "Give some words of that length."
        if size and any(size < len(word.letters) <= limits.WORD_SEARCH_SIDE for word in words):
            hint = Message("Leave out {}, and the grid will suit the words.", Option("size"))
        cause = f"The grid takes words of 2 to {longest} letters, and the list has none."
        raise NoPuzzleError(cause, hint=hint)
    return fitting[: limits.WORD_SEARCH_WORDS]


def _best_grid(brief: Brief, words: list[str], *, size: int | None, directions: int) -> Grid:
    """The first grid that has every word, or else the one that has the most needed."""
    watched = brief.unwelcome, Spotter(words)
    grids = []
    for side, order in _attempts(words, size, brief.level.smallest_grid):
        grid = Grid(side, watched)
        for word in order:
            brief.lexicon.budget.check()
            hide(word, grid, DIRECTIONS[:directions], brief.chance)
        if len(grid.places) == len(words):
            return grid
        grids.append(grid)
    return max(grids, key=lambda grid: [word in grid.places for word in words])


def _attempts(words: list[str], size: int | None, smallest: int) -> Iterator[tuple[int, list[str]]]:
    """The sizes to try, each with an order for the words. Long words fit best if they go first."""
    longest_first = sorted(words, key=len, reverse=True)
    last = size or limits.WORD_SEARCH_SIDE
    letters = sum(map(len, words))
    roomy = math.ceil(math.sqrt(letters / _DENSITY))
    for side in range(size or max(smallest, len(longest_first[0]), roomy), last):
        for _ in range(_TRIES_AT_A_SIZE):
            yield side, longest_first
    for _ in range(max(1, _LETTERS_TRIED_AT_THE_LAST_SIZE // letters)):
        yield last, longest_first
        yield last, words


def _document(brief: Brief, grid: Grid, words: Sequence[OwnWord], *, directions: int) -> Document:
    hidden = [
        {"word": letters, "display": display, "path": list(map(list, grid.places[letters].path))}
        for letters, display in words
        if letters in grid.places
    ]
    return brief.document(
        "search",
        used=grid.places,
        reasons={word.letters: _reason(word.letters, grid) for word in words},
        rows=grid.rows(),
        words=hidden,
        directions=directions,
    )


def _reason(word: str, grid: Grid) -> str:
    """Why a word would be missing from the grid."""
    if len(word) == 1:
        return "only one letter long"
    if len(word) > limits.WORD_SEARCH_SIDE:
        return f"over {limits.WORD_SEARCH_SIDE} letters long"
    if len(grid.places) == limits.WORD_SEARCH_WORDS:
        return f"a page holds {limits.WORD_SEARCH_WORDS} words"
    if len(word) > grid.size:
        return f"too long for a grid of {grid.size} by {grid.size}"
    return f"no room in a grid of {grid.size} by {grid.size}"
