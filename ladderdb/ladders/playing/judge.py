"""The game's rules: judging one step, or a player's whole ladder."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from ladderdb.core.budget import Budget
from ladderdb.core.errors import InputError
from ladderdb.core.filters import audience_of
from ladderdb.core.messages import Message, Option, advice, counted, quoted
from ladderdb.formats.claims import Claim, read_claim
from ladderdb.ladders.rules import CLASSIC, Rules, is_step, keeps_length, moves_in_words
from ladderdb.ladders.solving.solve import may_be_unlisted, read_end, shortest_ladders
from ladderdb.store.lexicon import Lexicon, Word
from ladderdb.store.lookup import unknown_word


@dataclass(frozen=True)
class Fault:
    """Why a step is not allowed."""

    kind: Literal["length", "unknown", "filtered", "not_a_step"]
    message: str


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


class Judge(NamedTuple):
    """The rules of one ladder, whose ends are exempt from the word filter."""

    lexicon: Lexicon
    rules: Rules
    ends: Collection[str]

    def step(self, previous: str, word: str) -> Fault | None:
        """The first rule that a step breaks: length, then the list and filter, then the move."""
        if abs(len(word) - len(previous)) > (0 if keeps_length(self.rules) else 1):
            sizes = f"{counted(len(word), 'letter')}, but {quoted(previous)} has {len(previous)}"
            return Fault("length", f"{quoted(word)} has {sizes}.")
        if fault := self.word(word):
            return fault
        if not is_step(previous, word, self.rules.moves, self.lexicon.speller):
            moves = moves_in_words(self.rules)
            return Fault("not_a_step", f"{quoted(previous)} to '{word}' is not a step: {moves}.")
        return None

    def word(self, word: str) -> Fault | None:
        """Why the ladder may not hold a word."""
        listed, allowed = self.lexicon.find([word]).get(word), self.rules.words
        if word in self.ends and (listed or may_be_unlisted(word, self.rules)):
            return None
        if not listed:
            return Fault("unknown", unknown_word(self.lexicon, word, allowed).message)
        if self.lexicon.find([word], allowed):
            return None
        why = self._why_filtered(listed)
        return Fault("filtered", f"The word filter leaves out '{word}': {why}.")

    def _why_filtered(self, listed: Word) -> str:
        allowed = self.rules.words
        if listed.score < (allowed.min_score or 0):
            return f"its score is {listed.score}, under {allowed.min_score}"
        if listed.proper and allowed.proper is False:
            return "it is proper"
        if listed.phrase and allowed.phrases is False:
            return "it is a phrase"
        if listed.word in map(self.lexicon.speller.word, allowed.avoid):
            return "it is avoided"
        if self.lexicon.is_spelled_otherwise(listed.word, allowed):
            return f"it is not the {str(allowed.spelling).upper()} spelling"
        if self.lexicon.is_offensive(listed.word):
            return "it is offensive"
        return f"it does not suit the audience {audience_of(allowed)}"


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
    lexicon = lexicon.within(budget).for_ladders(rules.words)
    words = [lexicon.speller.word(word) for word in ladder]
    if isinstance(ladder, str) or not words:
        cause = "Give the ladder's words in order, such as: dog dot cot cat."
        raise InputError(cause, parameter="ladder")
    if start is not None:
        start = read_end(lexicon, start, rules, parameter="start")
    if end is not None:
        end = read_end(lexicon, end, rules, parameter="end")
    claim = read_claim(" ".join(ladder))
    if claim and (not claim.is_lone_word or (start and end)):
        verdict = _check_claim(lexicon, claim, rules, start=start, end=end)
        # If the puzzle starts at `none` and can be solved, that word is the start of a ladder.
        if verdict.valid or words != [start]:
            return verdict
    return _check_ladder(lexicon, words, rules, start=start or words[0], end=end or words[-1])


def _par(judge: Judge, start: str, end: str) -> int | None:
    """The fewest steps between two words, if a ladder joins them."""
    if judge.word(start) or judge.word(end):
        return None
    if keeps_length(judge.rules) and len(start) != len(end):
        return None
    ladders = shortest_ladders(judge.lexicon, start, end, judge.rules)
    return ladders.steps if ladders else None


def _check_claim(
    lexicon: Lexicon, claim: Claim, rules: Rules, *, start: str | None, end: str | None
) -> Verdict:
    """Whether there is no ladder between the prescribed ends, or else those that a claim names."""
    named = [lexicon.speller.word(word) for word in claim.ends or ()]
    if named:
        if start == named[1] or end == named[0]:
            named.reverse()  # a ladder can be climbed either way
        start, end = start or named[0], end or named[1]
    if not start or not end:
        give = advice(": give {} and {}", Option("start"), Option("end"))
        unknown = Message("It says that there is no ladder, but the ends are not known{}.", give)
        return Verdict(False, 0, None, unknown, 0)
    judge = Judge(lexicon, rules, (start, end))
    if fault := judge.word(start) or judge.word(end):
        return Verdict(False, 0, None, fault.message, 0)
    par = _par(judge, start, end)
    if named and named != [start, end]:
        about = " and ".join(map(quoted, named))
        return Verdict(False, 0, par, f"It is about {about}, not '{start}' and '{end}'.", 0)
    if par is not None:
        return Verdict(
            False, 0, par, f"There is a ladder from '{start}' to '{end}': par is {par}.", 0
        )
    return Verdict(True, 0, None, None, None)


def _check_ladder(
    lexicon: Lexicon, words: list[str], rules: Rules, *, start: str, end: str
) -> Verdict:
    steps, judge = len(words) - 1, Judge(lexicon, rules, (start, end))
    par = _par(judge, start, end)
    if start_fault := judge.word(start):
        return Verdict(False, steps, par, start_fault.message, 0)
    if words[0] != start:
        return Verdict(False, steps, par, f"It starts with {quoted(words[0])}, not '{start}'.", 0)
    for number, (previous, word) in enumerate(pairwise(words), 1):
        if fault := judge.step(previous, word):
            return Verdict(False, steps, par, fault.message, number)
    if words[-1] != end:
        return Verdict(False, steps, par, f"It ends with '{words[-1]}', not '{end}'.", steps + 1)
    return Verdict(True, steps, par, None, None)
