"""Choosing a sheet's ladders so that they hold as many words of a spelling list as they can.

Every ladder starts on one of the list's words and has a true par. The others may be its end or
its rungs.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import NamedTuple

from ladderdb.core import word_book
from ladderdb.core.budget import in_pieces
from ladderdb.core.filters import WordFilter
from ladderdb.core.messages import counted
from ladderdb.ladders.graph.bits import BitGraph, searches_in, words_in
from ladderdb.ladders.graph.loading import load
from ladderdb.ladders.rules import Ladder, Rules
from ladderdb.ladders.setting.clued import pars_for
from ladderdb.ladders.setting.puzzles import fair_waves
from ladderdb.puzzles.brief import Brief

# Comparing more starts than this for each ladder takes longer and seldom uses another word.
_STARTS_COMPARED = 12
# The score of the less familiar words that may be used if need be: sighs has 60 and bight 52.
_LOWEST_SCORE = 60
# What a word adds to a ladder's worth. Each outweighs a ladder's total of those after it.
_NEW_LIST_WORD, _LESS_FAMILIAR, _ALREADY_SHOWN, _NO_BOOK_CLUE = 10**9, -(10**7), -(10**5), -(10**3)
_LUCK = 40


class _Way(NamedTuple):
    """The steps that a ladder may have, and whether it may use less familiar words."""

    steps: range
    is_wider: bool


class _Choice(NamedTuple):
    worth: float
    ladder: Ladder


class ListLadders:
    """The ladders of one sheet.

    steps: the steps that are wanted. `fewer` are for a word that has no such ladder.
    """

    def __init__(
        self, brief: Brief, rules: Rules, *, length: int | None, steps: range, fewer: range
    ) -> None:
        self._brief, self._length, self._steps = brief, length, steps
        self._all_steps = range(fewer.start, steps.stop)
        self._ways = [_Way(some, wider) for wider in (False, True) for some in (steps, fewer)]
        lexicon = brief.lexicon.for_ladders(brief.allowed)
        self._avoided = set(map(lexicon.speller.word, brief.allowed.avoid))
        self._own = [word.letters for word in brief.own if not self._objection(word.letters)]
        self._places = {word: place for place, word in enumerate(self._own)}
        whole_list = Rules(moves=rules.moves, any_ends=True)
        self._graph = BitGraph(load(lexicon, whole_list, self._own), lexicon.budget)

        self._familiar = lexicon.scores(self._graph.words, brief.allowed)
        self._scores = lexicon.scores(self._graph.words, _wider(brief))
        # A solver can find one of the list's words as a rung only if it is a word as it stands.
        listed = lexicon.find(word.letters for word in brief.own if word.letters == word.display)
        self._own_rungs = {word for word in self._own if word in listed}
        self._starts = set(self._words_that_start_a_ladder())
        self._reach, self._neighbours = cache(self._layers_from), cache(self._graph.neighbours_of)
        self._merit = cache(self._merit_of)
        self._shown: Counter[str] = Counter()
        self._partners: dict[str, set[str]] = {word: set() for word in self._own}

    def ladders(self, count: int) -> Iterator[Ladder]:
        """Up to `count` ladders, none of which is part of another."""
        for par in pars_for(self._steps, count):
            if (ladder := self._next_ladder(par)) is None:
                return
            self._shown.update(ladder)
            for word in self._partners.keys() & ladder:
                self._partners[word].update(ladder)
            yield ladder

    def why_left_out(self, word: str, count: int) -> str:
        """The reason that one of the list's words is in none of the sheet's ladders."""
        if objection := self._objection(word):
            return objection
        if not self._neighbours(word):
            return "no word is one step away"
        if word in self._starts:
            return f"no room in {counted(count, 'ladder')}"
        fewest, most = self._all_steps[0], self._all_steps[-1]
        steps = f"{fewest} to {most}" if fewest < most else most
        words = "children's words" if self._brief.for_children else "suitable words"
        return f"no ladder of {steps} steps in {words}"

    def _objection(self, word: str) -> str:
        if word in self._avoided:
            return "among the words to avoid"
        if self._length not in (None, len(word)):
            return f"not {self._length} letters long"
        return ""

    def _words_that_start_a_ladder(self) -> Iterator[str]:
        """Those of the list. A search for each word would take minutes on a long one."""
        graph, rungs = self._graph, self._rungs(is_wider=True)
        is_rung, may_end = graph.flags(rungs), graph.flags(rungs.union(self._own))
        for words in in_pieces(self._own, graph.block, graph.budget):
            waves = fair_waves(graph, graph.number(words), is_rung, unique=False)
            for wave in islice(waves, self._all_steps[0] - 1, self._all_steps[-1]):
                yield from (words[at] for at in searches_in(wave[may_end]).tolist())

    def _next_ladder(self, par: int) -> Ladder | None:
        """The ladder with the most new words of the list, and then the best in other ways."""
        starts = (word for word in self._own if word in self._starts)
        waiting = sorted(starts, key=lambda word: self._shown[word])
        choices = filter(None, (self._best_from(start, par) for start in waiting))
        best = max(islice(choices, _STARTS_COMPARED), default=None)
        return best.ladder if best else None

    def _best_from(self, start: str, par: int) -> _Choice | None:
        """The best ladder from a word, in the first of the ways that has any."""
        self._brief.lexicon.budget.check()
        for way in self._ways:
            if ends := self._ends(start, way):
                best_to = self._best_ladders(start, way)
                return max(self._nearer_to(par, best_to[end]) for end in ends)
        return None

    def _nearer_to(self, par: int, choice: _Choice) -> _Choice:
        """The choice, worth a little less for each step that it is from the par."""
        gap = abs(len(choice.ladder) - 1 - par)
        return choice._replace(worth=choice.worth + gap * _NO_BOOK_CLUE)

    def _ends(self, start: str, way: _Way) -> list[str]:
        layers = self._reach(start, way.is_wider)[way.steps.start - 1 : way.steps.stop - 1]
        return [end for layer in layers for end in layer if end not in self._partners[start]]

    def _best_ladders(self, start: str, way: _Way) -> dict[str, _Choice]:
        """The shortest ladder of most worth to each word that can be reached."""
        best = {start: _Choice(self._worth(start), (start,))}
        rungs, previous = self._rungs(way.is_wider), dict(best)
        for layer in self._reach(start, way.is_wider)[: way.steps.stop - 1]:
            for word in layer:
                before = max(previous[near] for near in self._neighbours(word) if near in previous)
                best[word] = _Choice(before.worth + self._worth(word), (*before.ladder, word))
            previous = {word: best[word] for word in layer if word in rungs}
        return best

    def _worth(self, word: str) -> float:
        """What a word adds to a ladder."""
        shown = self._shown[word]
        if word in self._places:
            return shown * _ALREADY_SHOWN if shown else _NEW_LIST_WORD - self._places[word]
        return shown * _ALREADY_SHOWN + self._merit(word)

    def _merit_of(self, word: str) -> float:
        """What one of our words is worth the first time. Luck makes each seed's sheet differ."""
        merit = self._scores[word] - 100 - _LUCK * self._brief.draw.fraction(word)
        if word not in self._familiar:
            merit += _LESS_FAMILIAR
        if word not in self._brief.own_clues and word not in word_book.words_with_clues():
            merit += _NO_BOOK_CLUE
        return merit

    def _rungs(self, is_wider: bool) -> set[str]:
        return self._own_rungs.union(self._scores if is_wider else self._familiar)

    def _layers_from(self, start: str, is_wider: bool) -> list[list[str]]:
        """For 1, 2, ... steps: the words that may end a ladder which has that par."""
        graph, rungs = self._graph, self._rungs(is_wider)
        may_end = rungs.union(self._own)
        waves = fair_waves(graph, graph.number([start]), graph.flags(rungs), unique=False)
        return [
            sorted(may_end.intersection(graph.words[at] for at in words_in(wave, 0).tolist()))
            for wave in islice(waves, self._steps[-1])
        ]


def _wider(brief: Brief) -> WordFilter:
    """The filter for a word that familiar ones do not reach. A score that the user set stands.

    So do a child's words.
    """
    if brief.for_children or brief.allowed.min_score is None or brief.asked.min_score is not None:
        return brief.allowed
    return replace(brief.allowed, min_score=min(brief.allowed.min_score, _LOWEST_SCORE))
