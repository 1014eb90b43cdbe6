"""Shaking until the boards are worth playing."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count as numbers_from
from itertools import repeat, tee

from ladderdb.boggle.board import Board
from ladderdb.boggle.dice import shake
from ladderdb.boggle.rules import RulesName
from ladderdb.boggle.search import trie_of
from ladderdb.boggle.solver import BoggleSolver, traced, tracer_for
from ladderdb.core.audiences import barred_by_accident
from ladderdb.core.budget import Budget
from ladderdb.core.errors import StoppedError
from ladderdb.core.filters import WordFilter
from ladderdb.core.messages import Message, Option, counted, joined, remedies
from ladderdb.store.lexicon import Lexicon


@dataclass(frozen=True)
class SolvedBoard:
    """A board, and its words that pass the filter, in alphabetical order."""

    board: Board
    words: tuple[str, ...]


def shaken_boards(
    lexicon: Lexicon,
    *,
    size: int,
    min_words: int,
    seed: int | None,
    rules: RulesName,
    allowed: WordFilter,
    budget: Budget,
) -> Iterator[SolvedBoard]:
    """The boards of one seed after another that have enough words.

    No word that is barred for the filter's audience can be traced on them, listed or not.
    """
    solver = BoggleSolver(lexicon, rules, allowed)
    unfit = trie_of(barred_by_accident(lexicon.audience(allowed)))
    best = None
    seeds = repeat(None) if seed is None else numbers_from(seed)
    shaken, again = tee(shake(size, one) for one in seeds)
    for board, solution in zip(shaken, solver.solve_many(again), strict=True):
        is_enough = len(solution.words) >= min_words
        is_wanted = is_enough or not best or len(solution.words) > len(best.words)
        if is_wanted and not traced(tracer_for(lexicon, board), unfit):
            solved = SolvedBoard(board, tuple(one.word for one in solution.words))
            if is_enough:
                yield solved
            else:
                best = solved
        try:
            budget.check()
        except StoppedError as stop:
            if best:
                words = counted(len(best.words), "word")
                stop.cause = joined(
                    stop.cause, f"The best that fell short, {best.board}, has {words}."
                )
                stop.hint = remedies(
                    Message("lower {}", Option("min_words")), Message("raise {}", Option("timeout"))
                )
            raise
