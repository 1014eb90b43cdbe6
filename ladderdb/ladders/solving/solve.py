"""Solving one ladder, and saying why when there is none."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, reduce

from ladderdb.core import limits, spelling
from ladderdb.core.breadth_first import BidirectionalSearch
from ladderdb.core.errors import InputError
from ladderdb.core.filters import EVERY_WORD, is_obscure, restricts
from ladderdb.core.ladder_graph import LadderGraph, word_at
from ladderdb.core.messages import Message, Option, counted, remedies
from ladderdb.ladders.graph.cached_neighbours import cached_neighbours
from ladderdb.ladders.graph.neighbours import WordGraph
from ladderdb.ladders.rules import CLASSIC, Ladder, Rules, keeps_length, only_changes
from ladderdb.store.lexicon import Lexicon, Word
from ladderdb.store.lookup import look_up


@dataclass(frozen=True)
class Solution:
    """The friendliest shortest ladder and how many are as short, or the reason there is none.

    The easiest ladder adds `par` and `cost`. One of exact steps adds `par`, and has no `count`.
    """

    start: str
    end: str
    steps: int | None
    ladder: Ladder | None
    count: int | None
    reason: str | None = None
    par: int | None = None
    cost: int | None = None

    def _repr_html_(self) -> str:
        """The ladder, or the reason there is none, for a notebook."""
        from html import escape

        if self.ladder is None:
            text = f"No ladder from {self.start} to {self.end}. {self.reason}"
            return f"<p>{escape(text)}</p>"
        words = escape(" → ".join(self.ladder))
        return f"<p><strong>{words}</strong> ({counted(len(self.ladder) - 1, 'step')})</p>"


def may_be_unlisted(word: str, rules: Rules) -> bool:
    """Whether the rules accept these letters as an end even if the list lacks them."""
    return rules.any_ends and spelling.is_word(word) and len(word) <= limits.WORD_LETTERS


def read_end(lexicon: Lexicon, typed: str, rules: Rules, *, parameter: str) -> str:
    """A typed end as a word, or an UnknownWordError."""
    word = lexicon.speller.word(typed)
    if may_be_unlisted(word, rules):
        return word
    return look_up(lexicon, word, rules.words, parameter=parameter).word


def read_ends(
    lexicon: Lexicon, start: str, end: str, rules: Rules, *, parameter: str = "end"
) -> tuple[str, str]:
    """Typed ends as words that a ladder could join, or an error."""
    start = read_end(lexicon, start, rules, parameter="start")
    end = read_end(lexicon, end, rules, parameter=parameter)
    if keeps_length(rules) and len(start) != len(end):
        raise InputError(
            f"'{start}' has {counted(len(start), 'letter')} and '{end}' has {len(end)}.",
            code="length_mismatch",
            parameter=parameter,
            hint=remedies(
                "choose words of one length",
                Message("allow {}", Option("moves", "change,add-remove")),
            ),
        )
    return start, end


def _apart(
    lexicon: Lexicon, start: str, end: str, rules: Rules, *, exempt: Collection[str]
) -> list[Word]:
    """Both ends, if their components already show that there is no ladder."""
    named = {start, end, *exempt}
    listed = lexicon.find_cached(named) if only_changes(rules) else {}
    if len(listed) < len(named):
        return []  # a word that the list lacks may join two components
    if listed[start].component == listed[end].component:
        return []
    return [listed[start], listed[end]]


def _search(
    lexicon: Lexicon, start: str, end: str, rules: Rules, *, exempt: Collection[str]
) -> BidirectionalSearch:
    neighbours, near, barred = cached_neighbours(lexicon, rules, (start, end, *exempt))
    return BidirectionalSearch(start, end, neighbours, barred, near=near)


def shortest_ladders(
    lexicon: Lexicon, start: str, end: str, rules: Rules, *, exempt: Collection[str] = ()
) -> LadderGraph | None:
    """The shortest ladders between ends that `read_ends` gave, if there are any.

    They may pass through the `exempt` words whatever the word filter says.
    """
    if _apart(lexicon, start, end, rules, exempt=exempt):
        return None
    return _search(lexicon, start, end, rules, exempt=exempt).ladders


def friendliest(lexicon: Lexicon, start: str, end: str, rules: Rules) -> Ladder | None:
    """The friendliest shortest ladder between ends that `read_ends` gave, if there is one."""
    lexicon.notice_changes()  # a game or a batch may outlast an edit
    ladders = shortest_ladders(lexicon, start, end, rules)
    if not ladders:
        return None
    return next(ladders.by_friendliness(lexicon.friendliness_cached(ladders.onward)))


class ShortestLadders:
    """One search between two words. Iterating gives its ladders, friendliest first."""

    def __init__(
        self, lexicon: Lexicon, start: str, end: str, rules: Rules, via: str | None = None
    ) -> None:
        self._lexicon, self._rules = lexicon, rules
        self._ends = start, end = read_ends(lexicon, start, end, rules)
        self._legs = [self._ends]
        if via is not None:
            _, via = read_ends(lexicon, start, via, rules, parameter="via")
            self._legs = [(start, via), (via, end)]
        # Each leg may step on any word that the user named, as a ladder that doubles back does.
        self._named = {word for leg in self._legs for word in leg}
        # The start, any word to pass, and the end, as the list spells them.
        self.stops: Ladder = (*(leg[0] for leg in self._legs), end)
        self._parts = [
            shortest_ladders(lexicon, *leg, rules, exempt=self._named) for leg in self._legs
        ]
        found = list(filter(None, self._parts))
        self._graph = reduce(LadderGraph.then, found) if all(self._parts) else None
        self._words = [word for part in found for word in part.onward]
        self._scores = lexicon.friendliness_cached(self._words)

    def __iter__(self) -> Iterator[Ladder]:
        return (tuple(map(word_at, places)) for places in self._places())

    def _places(self) -> Iterator[Ladder]:
        for places in self._graph.by_friendliness(self._scores) if self._graph else ():
            yield places
            self._lexicon.budget.check()

    @cached_property
    def solution(self) -> Solution:
        """The friendliest ladder and how many are as short, or the reason there is none."""
        if self._graph:
            ladder = tuple(map(word_at, next(self._graph.by_friendliness(self._scores))))
            return Solution(*self._ends, len(ladder) - 1, ladder, self._graph.count())
        broken = self._legs[self._parts.index(None)]
        reason = _why_not(self._lexicon, *broken, self._rules, exempt=self._named)
        if len(self._legs) > 1:
            reason = Message("Nothing joins '{}' to '{}'. {}", *broken, reason)
        return Solution(*self._ends, None, None, 0, reason)

    def layers(self) -> list[dict[str, tuple[str, ...]]]:
        """The words at each step, each with its next words, in an order that draws well."""
        from ladderdb.ladders.solving.picture import untangled

        if not (graph := self._graph):
            return []
        return [
            {word_at(place): tuple(sorted(map(word_at, graph.onward[place]))) for place in layer}
            for layer in untangled(graph)
        ]

    def picture(self) -> str:
        """An SVG of all the ladders. It is an InputError if there are none."""
        from ladderdb.ladders.solving.picture import draw_ladders

        if not self._graph:
            raise InputError("There is no ladder from '{}' to '{}' to draw.".format(*self._ends))
        listed, scored = self._lexicon.find_cached(self._words), self._lexicon.scored
        obscure = {word for word, one in listed.items() if is_obscure(one.score, scored)}
        return draw_ladders(self._graph, next(self._places()), obscure)

    # A notebook shows whichever of these two is not None.

    def _repr_svg_(self) -> str | None:
        return self.picture() if self._graph else None

    def _repr_html_(self) -> str | None:
        return None if self._graph else self.solution._repr_html_()


def neighbours(lexicon: Lexicon, word: str, rules: Rules = CLASSIC) -> list[Word]:
    """The words one step away, in alphabetical order.

    >>> [near.word for near in db.neighbours("study")]
    ['stude']
    """
    lexicon = lexicon.within(None).for_ladders(rules.words)
    word = read_end(lexicon, word, rules, parameter="word")
    found = WordGraph(lexicon, rules, [word]).neighbours([word])[word]
    return list(lexicon.find(sorted(found)).values())


def _why_not(
    lexicon: Lexicon, start: str, end: str, rules: Rules, *, exempt: Collection[str]
) -> str:
    from ladderdb.core.advice import WITHOUT_THE_FILTER

    unfiltered = replace(rules, words=EVERY_WORD)
    neighbours, *_ = cached_neighbours(lexicon, unfiltered, (start, end, *exempt))
    found = neighbours((start, end))
    if lonely := [f"'{word}'" for word in (start, end) if not found[word]]:
        return f"{' and '.join(lonely)} {'have' if len(lonely) > 1 else 'has'} no neighbours."
    if ends := _apart(lexicon, start, end, rules, exempt=exempt):
        first, second = (lexicon.component_size(word.component) for word in ends)
        return (
            f"They lie in different components: '{start}' in one of {first:,} words"
            f" and '{end}' in one of {second:,}."
        )
    search = _search(lexicon, start, end, unfiltered, exempt=exempt)
    if search.ladders and restricts(rules.words):
        steps = counted(search.ladders.steps, "step")
        return Message("{} there is a ladder of {}.", WITHOUT_THE_FILTER, steps)
    closed = next(side for side in search.sides if not side.frontier)
    return (
        f"They lie in different components: under these rules that of '{closed.origin}'"
        f" has {len(closed.seen):,} words."
    )
