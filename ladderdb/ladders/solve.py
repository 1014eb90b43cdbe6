"""Solving one ladder, and saying why when there is none."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ladderdb.core import limits, spelling
from ladderdb.core.errors import InputError, counted
from ladderdb.core.filters import EVERY_WORD, restricts
from ladderdb.ladders.graph import WordGraph
from ladderdb.ladders.rules import Ladder, Rules, keeps_length, only_changes
from ladderdb.ladders.search import Search
from ladderdb.ladders.shortest import ShortestLadders
from ladderdb.store.lexicon import Lexicon, Word
from ladderdb.store.lookup import look_up


@dataclass(frozen=True)
class Solution:
    """The friendliest shortest ladder and how many are as short, or the reason there is none."""

    start: str
    end: str
    steps: int | None
    ladder: Ladder | None
    count: int
    reason: str | None = None


def may_be_unlisted(word: str, rules: Rules) -> bool:
    """Whether the rules accept these letters as an end even if the list lacks them."""
    return rules.any_ends and spelling.is_word(word) and len(word) <= limits.WORD_LETTERS


def read_end(lexicon: Lexicon, typed: str, rules: Rules) -> str:
    """A typed end as a word, or an UnknownWordError."""
    word = lexicon.spell(typed)
    return word if may_be_unlisted(word, rules) else look_up(lexicon, word).word


def read_ends(lexicon: Lexicon, start: str, end: str, rules: Rules) -> tuple[str, str]:
    """Typed ends as words that a ladder could join, or an error."""
    start, end = read_end(lexicon, start, rules), read_end(lexicon, end, rules)
    if keeps_length(rules) and len(start) != len(end):
        raise InputError(
            f"'{start}' has {counted(len(start), 'letter')} and '{end}' has {len(end)}."
            " Choose words of one length, or allow --moves change,add-remove."
        )
    return start, end


def _apart(lexicon: Lexicon, start: str, end: str, rules: Rules) -> list[Word]:
    """Both ends, if their components already show that there is no ladder."""
    ends = lexicon.find([start, end]) if only_changes(rules) else {}
    if len({word.component for word in ends.values()}) == 2:
        return [ends[start], ends[end]]
    return []


def _search(lexicon: Lexicon, start: str, end: str, rules: Rules) -> Search:
    return Search(start, end, WordGraph(lexicon, rules, (start, end)).neighbours)


def shortest_ladders(
    lexicon: Lexicon, start: str, end: str, rules: Rules
) -> ShortestLadders | None:
    """The shortest ladders between ends that `read_ends` gave, if there are any."""
    if _apart(lexicon, start, end, rules):
        return None
    return _search(lexicon, start, end, rules).ladders


def in_order(lexicon: Lexicon, ladders: ShortestLadders) -> Iterator[Ladder]:
    """The ladders, friendliest first."""
    found = lexicon.find(ladders.onward)
    return ladders.by_friendliness({word: listed.score for word, listed in found.items()})


def friendliest(lexicon: Lexicon, start: str, end: str, rules: Rules) -> Ladder | None:
    """The friendliest shortest ladder between ends that `read_ends` gave, if there is one."""
    ladders = shortest_ladders(lexicon, start, end, rules)
    return next(in_order(lexicon, ladders)) if ladders else None


def solve(lexicon: Lexicon, start: str, end: str, rules: Rules) -> Solution:
    """The solution for two typed words."""
    start, end = read_ends(lexicon, start, end, rules)
    if ladders := shortest_ladders(lexicon, start, end, rules):
        return Solution(
            start, end, ladders.steps, next(in_order(lexicon, ladders)), ladders.count()
        )
    return Solution(start, end, None, None, 0, _why_not(lexicon, start, end, rules))


def all_ladders(lexicon: Lexicon, start: str, end: str, rules: Rules) -> Iterator[Ladder]:
    """Every shortest ladder between two typed words, friendliest first."""
    ladders = shortest_ladders(lexicon, *read_ends(lexicon, start, end, rules), rules)
    return in_order(lexicon, ladders) if ladders else iter(())


def neighbours(lexicon: Lexicon, typed: str, rules: Rules) -> list[Word]:
    """The allowed words one step from a typed word, in alphabetical order."""
    word = read_end(lexicon, typed, rules)
    found = WordGraph(lexicon, rules, [word]).neighbours([word])[word]
    return list(lexicon.find(sorted(found)).values())


def _why_not(lexicon: Lexicon, start: str, end: str, rules: Rules) -> str:
    unfiltered = replace(rules, words=EVERY_WORD)
    found = WordGraph(lexicon, unfiltered, (start, end)).neighbours((start, end))
    if lonely := [f"'{word}'" for word in (start, end) if not found[word]]:
        return f"{' and '.join(lonely)} {'have' if lonely[1:] else 'has'} no neighbours."
    if ends := _apart(lexicon, start, end, rules):
        first, second = (lexicon.component_size(word.component) for word in ends)
        return (
            f"They lie in different components: '{start}' in one of {first:,} words"
            f" and '{end}' in one of {second:,}."
        )
    search = _search(lexicon, start, end, unfiltered)
    if search.ladders and restricts(rules.words):
        steps = counted(search.ladders.steps, "step")
        return f"The word filter is the reason: without it there is a ladder of {steps}."
    closed = next(side for side in search.sides if not side.frontier)
    return (
        f"They lie in different components: under these rules that of '{closed.origin}'"
        f" has {len(closed.parents):,} words."
    )
