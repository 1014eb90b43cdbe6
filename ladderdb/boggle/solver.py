"""Solving Boggle boards."""

from collections import Counter
from dataclasses import dataclass

from ladderdb.boggle.board import Board
from ladderdb.boggle.rules import SCORING, RulesName, Scoring, without_proper
from ladderdb.boggle.search import Grid, Path, Prefix
from ladderdb.core import limits
from ladderdb.core.arguments import checked
from ladderdb.core.errors import StoppedError, blaming
from ladderdb.core.filters import WordFilter
from ladderdb.core.spelling import as_written
from ladderdb.store.lexicon import Lexicon

# With a letter on more tiles than this, paths multiply, and weeding out words first pays.
_MONOTONOUS = 8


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


def as_board(board: Board | str) -> Board:
    """A board, from its text if need be."""
    with blaming("board"):
        return Board.parse(board) if isinstance(board, str) else board


def grid_of(lexicon: Lexicon, board: Board | str) -> Grid:
    """The board with its tiles spelled as the list is."""
    rows = (tuple(map(lexicon.speller.tiles, row)) for row in as_board(board).rows)
    return Grid(rows, lexicon.budget)


def _solution(paths: dict[str, Path], rules: Scoring) -> BoardSolution:
    words = tuple(BoardWord(word, rules.points(len(word)), paths[word]) for word in sorted(paths))
    return BoardSolution(sum(word.points for word in words), words)


def solve_board(
    lexicon: Lexicon, board: Board | str, *, rules: RulesName, allowed: WordFilter
) -> BoardSolution:
    """Solve one board, loading only the words that use its letters."""
    scoring, grid = SCORING[rules], grid_of(lexicon, board)
    lengths = range(scoring.shortest, len(grid.letters) + 1)
    try:
        rows = lexicon.spelled_from(
            grid.letters, lengths, lexicon.for_tiles(without_proper(allowed))
        )
        return _solution(grid.trace(Prefix(grid.plausible(word for word, _ in rows))), scoring)
    except StoppedError as stop:
        stop.found = _solution(stop.found or {}, scoring)
        raise


class BoggleSolver:
    """Solves many boards with the words loaded once."""

    def __init__(self, lexicon: Lexicon, rules: RulesName, allowed: WordFilter) -> None:
        self._lexicon = lexicon
        self._scoring = SCORING[rules]
        lengths = range(self._scoring.shortest, limits.WORD_LETTERS + 1)
        self._trie = Prefix(
            [
                word
                for word, _ in lexicon.matching(lengths, lexicon.for_tiles(without_proper(allowed)))
            ]
        )

    @checked
    def solve(self, board: Board | str) -> BoardSolution:
        """Every word on the board."""
        grid, trie = grid_of(self._lexicon, board), self._trie
        if max(Counter(grid.letters).values(), default=0) > _MONOTONOUS:
            trie = Prefix(
                grid.plausible(filter(set(as_written(grid.letters)).issuperset, trie.words))
            )
        return _solution(grid.trace(trie), self._scoring)
