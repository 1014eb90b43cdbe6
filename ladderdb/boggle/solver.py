"""Solving Boggle boards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from operator import attrgetter
from typing import TYPE_CHECKING

from ladderdb.boggle.board import Board
from ladderdb.boggle.rules import SCORING, RulesName, Scoring, without_proper
from ladderdb.boggle.search import Path, Prefix, Tracer, trie_of
from ladderdb.core.arguments import checked
from ladderdb.core.budget import in_pieces
from ladderdb.core.errors import InputError, StoppedError, blaming
from ladderdb.core.filters import WordFilter
from ladderdb.store import bulk
from ladderdb.store.lexicon import Lexicon

if TYPE_CHECKING:
    from ladderdb.boggle.bulk import ArrayTrie

# Fewer boards than this do not repay loading NumPy and building its trie.
_BEFORE_BULK, _AT_ONCE = 100, 200


@dataclass(frozen=True, slots=True)
class BoardWord:
    """A word on a board. Its path is of (row, column), from 0."""

    word: str
    points: int
    path: Path


@dataclass(frozen=True)
class BoardSolution:
    """Every word on a board, alphabetically, and their total."""

    points: int
    words: tuple[BoardWord, ...]


def as_board(lexicon: Lexicon, board: Board | str) -> Board:
    """A board, from its text if need be."""
    if isinstance(board, Board):
        return board
    with blaming("board"):
        return Board.parse(board, language=lexicon.meta.get("language"))


def tracer_for(lexicon: Lexicon, board: Board | str) -> Tracer:
    """The board with its tiles spelled as the list is."""
    rows = as_board(lexicon, board).rows
    letters = "".join(["".join(row) for row in rows])
    if letters != lexicon.speller.tiles(letters):
        rows = tuple(tuple(map(lexicon.speller.tiles, row)) for row in rows)
    return Tracer(rows, lexicon.budget)


def traced(tracer: Tracer, trie: Prefix) -> dict[str, Path]:
    """The words of a large trie that are on a board, found in the way that suits the board."""
    if tracer.is_ordinary():
        return tracer.trace_ordinary(trie)
    letters = set(tracer.letters)
    words = (word for word in trie.words if letters.issuperset(word))
    return tracer.trace(trie_of(tracer.plausible(words)))


def _as_tiles(lexicon: Lexicon, words: list[str]) -> tuple[list[str], dict[str, list[str]]]:
    """Some words' runs of tiles, and the words for each run that is not simply its own word.

    Final forms make such runs.
    """
    if not lexicon.has_variants:
        return words, {}
    runs = list(map(lexicon.speller.as_tiles, words))
    pairs = list(zip(runs, words, strict=True))
    respelled: dict[str, list[str]] = {tiles: [] for tiles, word in pairs if tiles != word}
    for tiles, word in pairs:
        if tiles in respelled:
            respelled[tiles].append(word)
    return runs, respelled


def _solution(
    paths: dict[str, Path], respelled: dict[str, list[str]], rules: Scoring
) -> BoardSolution:
    """The words that some traced tiles spell, in alphabetical order, and their total."""
    words = [
        BoardWord(word, rules.points(len(tiles)), path)
        for tiles, path in paths.items()
        for word in respelled.get(tiles, (tiles,))
    ]
    words.sort(key=attrgetter("word"))
    return BoardSolution(sum([found.points for found in words]), tuple(words))


def solve_board(
    lexicon: Lexicon, board: Board | str, *, rules: RulesName, allowed: WordFilter
) -> BoardSolution:
    """Solve one board, loading only the words that use its letters."""
    scoring, tracer = SCORING[rules], tracer_for(lexicon, board)
    lengths = range(scoring.shortest, len(tracer.letters) + 1)
    words: dict[str, list[str]] = {}
    try:
        allowed = lexicon.for_tiles(without_proper(allowed))
        rows = lexicon.spelled_from(tracer.letters, lengths, allowed)
        runs, words = _as_tiles(lexicon, [word for _, word, _ in rows])
        return _solution(tracer.trace(trie_of(tracer.plausible(runs))), words, scoring)
    except StoppedError as stop:
        stop.found = _solution(stop.found or {}, words, scoring)
        raise


class BoggleSolver:
    """Solves many boards with the words loaded once."""

    def __init__(self, lexicon: Lexicon, rules: RulesName, allowed: WordFilter) -> None:
        self._lexicon = lexicon
        self._scoring = SCORING[rules]
        allowed, shortest = lexicon.for_tiles(without_proper(allowed)), self._scoring.shortest
        runs, self._words = _as_tiles(lexicon, bulk.from_length(lexicon, shortest, allowed))
        # A joiner adds to a word's length, but takes no tile.
        self._trie = trie_of(tiles for tiles in runs if len(tiles) >= shortest)

    @checked
    def solve(self, board: Board | str) -> BoardSolution:
        """Every word on the board."""
        return _solution(
            traced(tracer_for(self._lexicon, board), self._trie), self._words, self._scoring
        )

    @checked
    def solve_many(self, boards: Iterable[Board | str]) -> Iterator[BoardSolution]:
        """Each board's solution in turn. It reads ahead, and is several times quicker for that."""
        remaining = iter(boards)
        yield from map(self.solve, islice(remaining, _BEFORE_BULK))
        for piece in in_pieces(remaining, _AT_ONCE, self._lexicon.budget):
            from ladderdb.boggle import bulk

            try:
                tracers = [tracer_for(self._lexicon, board) for board in piece]
            except InputError:
                yield from map(self.solve, piece)  # the boards before the bad one, then its error
                raise
            suited = list(filter(bulk.suits, tracers))
            found = dict(zip(suited, self._array_trie.trace(suited), strict=True))
            for tracer in tracers:
                paths = found.pop(tracer) if tracer in found else traced(tracer, self._trie)
                yield _solution(paths, self._words, self._scoring)

    @cached_property
    def _array_trie(self) -> "ArrayTrie":
        from ladderdb.boggle.bulk import ArrayTrie

        return ArrayTrie(self._trie.words)
