"""The game's rules: judging one step, or a player's whole ladder."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from ladderdb.core.errors import InputError, counted, quoted
from ladderdb.ladders.rules import Rules, is_step, keeps_length, moves_in_words
from ladderdb.ladders.solve import may_be_unlisted, shortest_ladders
from ladderdb.store.lexicon import Lexicon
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
    """

    valid: bool
    steps: int
    par: int | None
    problem: str | None
    bad_step: int | None


def judge_step(
    lexicon: Lexicon, previous: str, word: str, rules: Rules, ends: Collection[str]
) -> Fault | None:
    """The first rule that a step breaks: length, then the list and filter, then the move."""
    if abs(len(word) - len(previous)) > (0 if keeps_length(rules) else 1):
        size = counted(len(word), "letter")
        return Fault(
            "length", f"{quoted(word)} has {size}, but {quoted(previous)} has {len(previous)}."
        )
    if fault := _judge_word(lexicon, word, rules, ends):
        return fault
    if not is_step(previous, word, rules.moves):
        allowed = moves_in_words(rules)
        return Fault("not_a_step", f"{quoted(previous)} to '{word}' is not a step: {allowed}.")
    return None


def _judge_word(lexicon: Lexicon, word: str, rules: Rules, ends: Collection[str]) -> Fault | None:
    listed = lexicon.find([word]).get(word)
    if word in ends and (listed or may_be_unlisted(word, rules)):
        return None
    if not listed:
        return Fault("unknown", str(unknown_word(lexicon, word)))
    if lexicon.find([word], rules.words):
        return None
    if listed.score < (rules.words.min_score or 0):
        why = f"its score is {listed.score}, under {rules.words.min_score}"
    else:
        why = "it is proper" if listed.proper and rules.words.proper is False else "it is avoided"
    return Fault("filtered", f"The word filter leaves out '{word}': {why}.")


def check(lexicon: Lexicon, typed: Sequence[str], rules: Rules) -> Verdict:
    """The first bad step of a ladder, and its steps against par."""
    if isinstance(typed, str) or not typed:
        raise InputError("Give the ladder's words in order, such as: dog dot cot cat.")
    words = [lexicon.spell(word) for word in typed]
    ends = start, end = words[0], words[-1]
    steps = len(words) - 1
    start_fault, end_fault = (_judge_word(lexicon, word, rules, ends) for word in ends)
    joinable = not (start_fault or end_fault or (keeps_length(rules) and len(start) != len(end)))
    ladders = shortest_ladders(lexicon, start, end, rules) if joinable else None
    par = ladders.steps if ladders else None
    if start_fault:
        return Verdict(False, steps, par, start_fault.message, 0)
    for number, (previous, word) in enumerate(pairwise(words), 1):
        if fault := judge_step(lexicon, previous, word, rules, ends):
            return Verdict(False, steps, par, fault.message, number)
    return Verdict(True, steps, par, None, None)
