"""Solving Boggle boards."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from ladderdb.boggle.board import Board
from ladderdb.boggle.rules import SCORING, RulesName, Scoring, without_proper
from ladderdb.boggle.search import Grid, Path, Prefix
from ladderdb.core import limits
from ladderdb.core.arguments import checked
from ladderdb.core.errors import StoppedError, blaming
from ladderdb.core.filters import WordFilter
from ladderdb.store.lexicon import Candidate, Lexicon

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


def as_board(lexicon: Lexicon, board: Board | str) -> Board:
    """A board, from its text if need be."""
    with blaming("board"):
        return (
            Board.parse(board, language=lexicon.meta.get("language"))
            if isinstance(board, str)
            else board
        )


def grid_of(lexicon: Lexicon, board: Board | str) -> Grid:
    """The board with its tiles spelled as the list is."""
    rows = (tuple(map(lexicon.speller.tiles, row)) for row in as_board(lexicon, board).rows)
    return Grid(rows, lexicon.budget)


def _by_tiles(candidates: list[Candidate]) -> dict[str, list[str]]:
    words = defaultdict(list)
    for tiles, word, _ in candidates:
        words[tiles].append(word)
    return words


def _solution(paths: dict[str, Path], words: dict[str, list[str]], rules: Scoring) -> BoardSolution:
    found = sorted((word, tiles) for tiles in paths for word in words[tiles])
    scored = tuple(BoardWord(word, rules.points(len(tiles)), paths[tiles]) for word, tiles in found)
    return BoardSolution(sum(word.points for word in scored), scored)


def solve_board(
    lexicon: Lexicon, board: Board | str, *, rules: RulesName, allowed: WordFilter
) -> BoardSolution:
    """Solve one board, loading only the words that use its letters."""
    scoring, grid = SCORING[rules], grid_of(lexicon, board)
    lengths = range(scoring.shortest, len(grid.letters) + 1)
    words: dict[str, list[str]] = {}
    try:
        allowed = lexicon.for_tiles(without_proper(allowed))
        words = _by_tiles(lexicon.spelled_from(grid.letters, lengths, allowed))
        return _solution(grid.trace(Prefix(grid.plausible(words))), words, scoring)
    except StoppedError as stop:
        stop.found = _solution(stop.found or {}, words, scoring)
        raise


class BoggleSolver:
    """Solves many boards with the words loaded once."""

    def __init__(self, lexicon: Lexicon, rules: RulesName, allowed: WordFilter) -> None:
        self._lexicon = lexicon
        self._scoring = SCORING[rules]
        lengths = range(self._scoring.shortest, limits.WORD_LETTERS + 1)
        self._words = _by_tiles(
            lexicon.matching(lengths, lexicon.for_tiles(without_proper(allowed)))
        )
        self._trie = Prefix(list(self._words))

    @checked
    def solve(self, board: Board | str) -> BoardSolution:
        """Every word on the board."""
        grid, trie = grid_of(self._lexicon, board), self._trie
        if max(Counter(grid.letters).values(), default=0) > _MONOTONOUS:
            trie = Prefix(grid.plausible(filter(set(grid.letters).issuperset, trie.words)))
        return _solution(grid.trace(trie), self._words, self._scoring)
