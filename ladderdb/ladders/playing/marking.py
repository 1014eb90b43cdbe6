"""Marking a player's whole ladder, or thousands of them, against the rules and against par."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

from ladderdb.core import arguments
from ladderdb.core.budget import Budget
from ladderdb.core.errors import InputError, UnknownWordError
from ladderdb.core.messages import Message, Option, advice, counted, quoted
from ladderdb.formats.claims import Claim, read_claim
from ladderdb.ladders.playing.judge import Judge
from ladderdb.ladders.rules import CLASSIC, Rules, keeps_length
from ladderdb.ladders.solving.solve import read_end, shortest_ladders
from ladderdb.store.lexicon import Lexicon

# From about this many puzzles, solving them together repays the loading of NumPy.
_MANY_PUZZLES = 100


@dataclass(frozen=True)
class Verdict:
    """A player's ladder judged. `par` is None if its ends have no ladder.

    If it is not valid, `problem` says why and `bad_step` where: from 1, or 0 for its first word.
    A claim that there is no ladder has 0 steps, and is valid if it is true.
    """

    valid: bool
    steps: int
    par: int | None
    problem: str | None
    bad_step: int | None


class _Answer(NamedTuple):
    """A player's words as the list spells them, any claim that they make, and the ends as given."""

    words: list[str]
    claim: Claim | None
    start: str | None
    end: str | None


def check(
    lexicon: Lexicon,
    ladder: Sequence[str],
    rules: Rules = CLASSIC,
    *,
    start: str | None = None,
    end: str | None = None,
    budget: Budget | None = None,
) -> Verdict:
    """A player's ladder judged: its first bad step, and its steps against par.

    Its ends may be prescribed. In place of a ladder, the words may claim that there is none.

    >>> db.check(["dog", "cog", "cat"]).bad_step
    2
    """
    if isinstance(ladder, str) or not (words := list(ladder)):
        cause = "Give the ladder's words in order, such as: dog dot cot cat."
        raise InputError(cause, parameter="ladder")
    return check_many(lexicon, [words], rules, start=start, end=end, budget=budget)[0]


def check_many(
    lexicon: Lexicon,
    ladders: Iterable[Sequence[str]],
    rules: Rules = CLASSIC,
    *,
    start: str | Sequence[str | None] | None = None,
    end: str | Sequence[str | None] | None = None,
    budget: Budget | None = None,
) -> list[Verdict]:
    """A verdict for each ladder, as `check` gives, but far sooner if there are many.

    `start` and `end` are each one word for all the ladders, or a list with an item for each.
    A ladder is not valid if it is empty, or if such an item is an unknown word.

    >>> [one.valid for one in db.check_many([["dog", "dot"], ["cat", "cot"]], end=["dot", "dog"])]
    [True, False]
    """
    marker = _Marker(lexicon.within(budget).for_ladders(rules.words), rules)
    ladders = list(ladders)
    starts = marker.prescribed(start, len(ladders), parameter="start")
    ends = marker.prescribed(end, len(ladders), parameter="end")
    answers = list(map(marker.read, ladders, starts, ends))
    marker.prepare_for(answers)
    return list(map(marker.mark, answers))


class _Marker:
    """Marks answers under one set of rules, and asks the database each thing only once."""

    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        self._lexicon, self._rules = lexicon, rules
        self._spelled = cache(lexicon.speller.word)
        self._passed: set[str] = set()
        self._pars: dict[tuple[str, str], int | None] = {}

    def prescribed(
        self, given: str | Sequence[str | None] | None, count: int, *, parameter: str
    ) -> Sequence[str | None]:
        """The start, or the end, that is prescribed for each of so many ladders."""
        if given is None or isinstance(given, str):
            return [self._read_end(given, parameter)] * count
        if len(given) != count:
            sizes = counted(len(given), "item"), counted(count, "ladder")
            cause = Message("{} has {}, for {}.", Option(parameter), *sizes)
            raise InputError(cause, parameter=parameter)
        return [None if word is None else self._spelled(word) for word in given]

    def read(self, ladder: Sequence[str], start: str | None, end: str | None) -> _Answer:
        """What a player typed, as an answer."""
        if isinstance(ladder, str):
            cause = f"Give each ladder as a list of its words, but {quoted(ladder)} is one text."
            raise InputError(cause, code="wrong_type", parameter="ladders")
        arguments.check("ladders", ladder, Sequence[str])
        return _Answer(list(map(self._spelled, ladder)), read_claim(" ".join(ladder)), start, end)

    def prepare_for(self, answers: list[_Answer]) -> None:
        """Look up all the answers' words at once, and find their pars together if they are many."""
        puzzles = {
            (start or words[0], end or words[-1]) for words, _, start, end in answers if words
        }
        used = set(chain(*puzzles, *(answer.words for answer in answers)))
        self._passed = set(self._lexicon.component_of(used, self._rules.words))
        if len(puzzles) >= _MANY_PUZZLES:
            from ladderdb.ladders.batch.results import solve_pairs

            for result in solve_pairs(self._lexicon, puzzles, self._rules, steps_only=True):
                if result.status in ("ok", "no_ladder"):
                    self._pars[result.start, result.end] = result.steps

    def mark(self, answer: _Answer) -> Verdict:
        """The verdict on one answer."""
        self._lexicon.budget.check()
        words, claim = answer.words, answer.claim
        if not words:
            return Verdict(False, 0, None, "There are no words.", 0)
        try:
            start, end = self._read_end(answer.start, "start"), self._read_end(answer.end, "end")
        except UnknownWordError as error:
            return Verdict(False, 0 if claim else len(words) - 1, None, error.message, 0)
        if claim and (not claim.is_lone_word or (start and end)):
            verdict = self._mark_claim(claim, start=start, end=end)
            # If the puzzle starts at `none` and can be solved, that word is the start of a ladder.
            if verdict.valid or words != [start]:
                return verdict
        return self._mark_ladder(words, start=start or words[0], end=end or words[-1])

    def _read_end(self, typed: str | None, parameter: str) -> str | None:
        if typed is None or typed in self._passed:
            return typed
        return read_end(self._lexicon, typed, self._rules, parameter=parameter)

    def _judge(self, start: str, end: str) -> Judge:
        return Judge(self._lexicon, self._rules, (start, end), self._passed)

    def _par(self, start: str, end: str) -> int | None:
        """The fewest steps between two words, if a ladder joins them."""
        if (start, end) not in self._pars:
            self._pars[start, end] = self._search_for_par(start, end)
        return self._pars[start, end]

    def _search_for_par(self, start: str, end: str) -> int | None:
        judge = self._judge(start, end)
        if judge.word(start) or judge.word(end):
            return None
        if keeps_length(self._rules) and len(start) != len(end):
            return None
        ladders = shortest_ladders(self._lexicon, start, end, self._rules)
        return ladders.steps if ladders else None

    def _mark_claim(self, claim: Claim, *, start: str | None, end: str | None) -> Verdict:
        """Whether no ladder joins the prescribed ends, or else those that a claim names."""
        named = [self._spelled(word) for word in claim.ends or ()]
        if named:
            if start == named[1] or end == named[0]:
                named.reverse()  # a ladder can be climbed either way
            start, end = start or named[0], end or named[1]
        if not start or not end:
            give = advice(": give {} and {}", Option("start"), Option("end"))
            unknown = Message(
                "It says that there is no ladder, but the ends are not known{}.", give
            )
            return Verdict(False, 0, None, unknown, 0)
        judge = self._judge(start, end)
        if fault := judge.word(start) or judge.word(end):
            return Verdict(False, 0, None, fault.message, 0)
        par = self._par(start, end)
        if named and named != [start, end]:
            about = " and ".join(map(quoted, named))
            return Verdict(False, 0, par, f"It is about {about}, not '{start}' and '{end}'.", 0)
        if par is not None:
            return Verdict(
                False, 0, par, f"There is a ladder from '{start}' to '{end}': par is {par}.", 0
            )
        return Verdict(True, 0, None, None, None)

    def _mark_ladder(self, words: list[str], *, start: str, end: str) -> Verdict:
        steps, judge = len(words) - 1, self._judge(start, end)
        par = self._par(start, end)
        if start_fault := judge.word(start):
            return Verdict(False, steps, par, start_fault.message, 0)
        if words[0] != start:
            problem = f"It starts with {quoted(words[0])}, not '{start}'."
            return Verdict(False, steps, par, problem, 0)
        for number, (previous, word) in enumerate(pairwise(words), 1):
            if fault := judge.step(previous, word):
                return Verdict(False, steps, par, fault.message, number)
        if words[-1] != end:
            problem = f"It ends with '{words[-1]}', not '{end}'."
            return Verdict(False, steps, par, problem, steps + 1)
        return Verdict(True, steps, par, None, None)
