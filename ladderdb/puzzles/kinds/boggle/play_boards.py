"""Boggle boards to play. A game's words are all those on its board, however rare."""

import math
from collections.abc import Iterator
from itertools import islice

from ladderdb.boggle.board import Board, square_board
from ladderdb.boggle.boards import SolvedBoard
from ladderdb.boggle.dice import check_size, shake
from ladderdb.boggle.rules import RulesName
from ladderdb.boggle.search import trie_of
from ladderdb.boggle.solver import (
    BoardSolution,
    BoggleSolver,
    as_board,
    solve_board,
    traced,
    tracer_for,
)
from ladderdb.core.advice import WIDER_FILTER
from ladderdb.core.errors import NoPuzzleError
from ladderdb.core.filters import WordFilter
from ladderdb.core.messages import Alternatives, Message
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Game
from ladderdb.puzzles.kinds.boggle.set_boards import board_document
from ladderdb.puzzles.typed_words import spelling_of

_RULES: RulesName = "classic"
_WITH_NAMES = WordFilter(proper=True, phrases=True)
_ENOUGH_WORDS = 30
_BOARDS_TRIED = 200
_SEEDS = 2**48
_USUAL_LENGTHS = range(3, 7)
# Loading the whole list takes about as long as loading the words of this many boards.
_FEW_BOARDS = 5
# The target is a share of the familiar words' points, since nobody finds them all.
_TARGET_SHARE, _HIGHEST_TARGET = 1 / 3, 20


def games(brief: Brief, count: int, *, size: int = 4) -> Iterator[Game]:
    """Up to `count` games on different boards, none of which spells an unsuitable word."""
    check_size(size)
    boards = islice(_good_boards(brief, size), count)
    if count <= _FEW_BOARDS:
        yield from (game_on(brief, board) for board in boards)
        return
    solver = BoggleSolver(brief.lexicon, _RULES, _WITH_NAMES)
    for board in boards:
        yield _game(brief, board, solver.solve(board))


def game_on(brief: Brief, board: Board | str) -> Game:
    """The game on a given board."""
    board = as_board(brief.lexicon, board)
    return _game(brief, board, solve_board(brief.lexicon, board, rules=_RULES, allowed=_WITH_NAMES))


def _game(brief: Brief, board: Board, solution: BoardSolution) -> Game:
    """A board's game, given every listed word on it.

    words: the computer's, which are familiar and suit the audience.
    target: the points that win.
    names, phrases: the board's words that do not count, so that a refusal can say why.
    """
    lexicon = brief.lexicon
    points = {found.word: found.points for found in solution.words}
    listed = lexicon.find(points)
    counting = lexicon.scores(points, lexicon.for_tiles(WordFilter(proper=False)))
    familiar = sorted(lexicon.scores(counting, brief.plain))
    share = math.ceil(sum(points[word] for word in familiar) * _TARGET_SHARE)
    refused = [word for word in points if word not in counting]
    phrases = [word for word in refused if lexicon.curated and listed[word].phrase]
    puzzle = board_document(
        brief,
        SolvedBoard(board, tuple(familiar)),
        _RULES,
        reasons={},
        target=max(1, min(share, _HIGHEST_TARGET)),
        names=[word for word in refused if word not in phrases],
        phrases=phrases,
        spelling=spelling_of(lexicon),
    )
    return Game(puzzle, sorted(counting))


def _good_boards(brief: Brief, size: int) -> Iterator[Board]:
    """Different boards with enough familiar words. On a small list, each is the best of many."""
    lexicon = brief.lexicon
    solver, unfit = BoggleSolver(lexicon, _RULES, brief.plain), trie_of(brief.barred)
    shaken, seen = _shaken(brief, size), set[Board]()
    while True:
        best, most = None, 0
        for board in islice(shaken, _BOARDS_TRIED):
            lexicon.budget.check()
            if board in seen or traced(tracer_for(lexicon, board), unfit):
                continue
            if (words := len(solver.solve(board).words)) > most:
                best, most = board, words
            if most >= _ENOUGH_WORDS:
                break
        if best is None:
            break
        seen.add(best)
        yield best
    if not seen:
        hint = Message(
            "Try {}.", Alternatives("a longer list", WIDER_FILTER, "a board of your own")
        )
        raise NoPuzzleError("The dice make none of this list's words.", hint=hint)


def _shaken(brief: Brief, size: int) -> Iterator[Board]:
    """Endless boards. The dice are English, so another list's are of its own words' letters."""
    has_dice = brief.lexicon.is_english()
    while has_dice:
        # The seeds are far apart, so that neighbouring days share no board.
        yield shake(size, brief.chance.below(_SEEDS))
    words = brief.lexicon.matching(_USUAL_LENGTHS, brief.plain)
    letters = "".join(sorted(tiles for tiles, _, _ in words if tiles.isalpha()))
    while letters:
        yield square_board([letters[brief.chance.below(len(letters))] for _ in range(size * size)])
