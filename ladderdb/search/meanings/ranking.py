"""Ordering words by how well they fit a clue.

A word that has the clue as a definition comes first. Otherwise a word is worth what the clue
shares with its best WordNet sense and its best clue in the word book. Rarer stems count for more.
Being familiar helps, and so does having the ending and the kind that the clue asks for.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple, TypeVar

from ladderdb.core import spelling
from ladderdb.search.meanings.reading import Reading, book_clues, book_lines, ending, wording
from ladderdb.search.meanings.sense_index import rarity, sense_worths
from ladderdb.search.meanings.shortlist import EXACT, EXPLAINS_CLUE, OWN_TERM, shortlist
from ladderdb.store import senses
from ladderdb.store.lexicon import Lexicon

T = TypeVar("T")

# Weighing 100,000 words would take ten seconds. So of a search's results we weigh this many of the
# most familiar, and as many of the others that come first in the shortlist.
WEIGHED = 500

# The weights were fitted to half of a sample of a newspaper's clues, and checked on the other half.
# The unit is that of a stem's rarity.
_FAMILIARITY = 4.0
_LATER_SENSE, _LAST_SENSES = 0.97, 0.7
_BOOK_SHARE, _RELATED_SHARE = 1.25, 0.25
# Two meanings of a word mostly share the same stems with a clue, so the weaker counts for less.
_WEAKER_SHARE = 0.5
_IN_CLUE = -7.0
_SAME_ENDING, _OTHER_ENDING = 2.5, -3.0
_KIND_ASKED_FOR, _KIND_NOT_ASKED_FOR = 2.0, -2.0


class _Fit(NamedTuple):
    """How well a word fits, and the meaning that does, if that may be shown."""

    worth: float = 0.0
    text: str | None = None


class ClueRanker:
    """Ranks for one clue. It has no time-out, so that a stopped search's results are ranked too."""

    def __init__(self, lexicon: Lexicon, clue: str) -> None:
        self._lexicon = lexicon.within(None)
        self._clue = Reading(clue)
        self._is_english = lexicon.is_english()
        self._sense_worths = sense_worths(sorted(self._clue.terms) if self._is_english else ())

    @cached_property
    def shortlist(self) -> list[str]:
        """The words that may fit well, however unfamiliar they are, with the likeliest first."""
        return shortlist(self._lexicon, self._clue, self._sense_worths)

    def ranked(
        self, items: Iterable[T], describe: Callable[[T], tuple[Sequence[str], int]]
    ) -> list[tuple[T, str | None]]:
        """The items, best first, each with the meaning that fitted, given their words and score."""
        weighed, others = self._worth_weighing(items, describe)
        fits = self._fits({word for item in weighed for word in describe(item)[0]})

        def best_fit(item: T) -> _Fit:
            return max((fits[word] for word in describe(item)[0]), key=lambda fit: fit.worth)

        def total(item: T) -> float:
            return best_fit(item).worth + _FAMILIARITY * describe(item)[1] / 100

        weighed.sort(key=total, reverse=True)
        return [(item, best_fit(item).text) for item in weighed] + [(item, None) for item in others]

    def _worth_weighing(
        self, items: Iterable[T], describe: Callable[[T], tuple[Sequence[str], int]]
    ) -> tuple[list[T], list[T]]:
        """The items to weigh, and the others, each with the most familiar first."""
        by_score = sorted(items, key=lambda item: (-describe(item)[1], describe(item)[0]))
        weighed, rest, others = by_score[:WEIGHED], by_score[WEIGHED:], list[T]()
        words = {word for item in rest for word in describe(item)[0]}
        likeliest = set(islice(filter(words.__contains__, self.shortlist), WEIGHED) if rest else ())
        for item in rest:
            (others if likeliest.isdisjoint(describe(item)[0]) else weighed).append(item)
        return weighed, others

    def _fits(self, words: set[str]) -> dict[str, _Fit]:
        own = senses.own_definitions(self._lexicon, words)
        meanings = senses.meanings_of(words if self._is_english else ())
        sense_text = senses.sense_texts(len(meanings))
        fits = {}
        for word in words:
            fit, hints = self._own_fit(own.get(word, ())), self._worth_of_form(word)
            if self._is_english:
                plain = spelling.normalise(word, fold_accents=True)
                english, more_hints = self._english_fit(plain, meanings.get(word, ""), sense_text)
                fit, hints = _together(fit, english), hints + more_hints
            fits[word] = _Fit(fit.worth + hints, fit.text)
        return fits

    def _own_fit(self, definitions: Iterable[tuple[str, bool]]) -> _Fit:
        """The best of what the list itself says about a word."""
        best = _Fit()
        for text, offensive in definitions:
            shared = self._clue.terms_in(text) & self._clue.terms
            if (worth := OWN_TERM * len(shared) + self._worth_if_exact(text)) > best.worth:
                best = _Fit(worth, None if offensive else text)
        return best

    def _english_fit(
        self, word: str, meanings: str, sense_text: Callable[[int], str]
    ) -> tuple[_Fit, float]:
        """The fit of a word's meanings in the book and in WordNet, and what lesser hints add."""
        bases = sorted({base for _, base, _ in senses.meanings(meanings) if base})
        lines = book_lines(word)
        clues = [clue for line in lines for clue in line.clues]
        inherited = [clue for base in bases for clue in book_clues(base)]
        book, related = self._book_fit(clues, inherited)
        fit = _together(book, self._sense_fit(meanings, sense_text))
        hints = related + self._worth_of_kinds({line.kind for line in lines})
        if self._clue.terms_in(word) & self._clue.explaining_stems:
            hints += EXPLAINS_CLUE
        return fit, hints

    def _book_fit(self, clues: list[str], inherited: list[str]) -> tuple[_Fit, float]:
        """The best of a word's clues and its bases', and the most that one has of related stems."""
        best, related = _Fit(), 0.0
        for clue in clues + inherited:
            its_terms = self._clue.terms_in(clue)
            worth = _BOOK_SHARE * _rarity_of(its_terms & self._clue.terms)
            if clue in clues and its_terms >= self._clue.terms:
                worth += self._worth_if_exact(clue)
            if worth > best.worth:
                best = _Fit(worth, clue)
            related = max(related, _rarity_of(its_terms & self._clue.related_stems))
        return best, _RELATED_SHARE * related

    def _sense_fit(self, meanings: str, sense_text: Callable[[int], str]) -> _Fit:
        """A word's best sense. The commoner ones come first, and count for a little more."""
        best, best_sense, weight = 0.0, None, 1.0
        for sense in senses.meanings(meanings):
            if (worth := self._sense_worths.get(sense[0], 0) * weight) > best:
                best, best_sense = worth, sense
            weight = max(_LAST_SENSES, weight * _LATER_SENSE)
        if not best_sense:
            return _Fit()
        number, base, offensive = best_sense
        text = sense_text(number)
        if not base:
            # WordNet gives rare words the same definitions as common ones, so the book beats it.
            best += self._worth_if_exact(text.partition(";")[0]) / 2
        return _Fit(best, None if offensive else text)

    def _worth_if_exact(self, definition: str) -> float:
        return EXACT if self._clue.wording and wording(definition) == self._clue.wording else 0

    def _worth_of_kinds(self, kinds: set[str]) -> float:
        if kinds & self._clue.kinds:
            return _KIND_ASKED_FOR
        return _KIND_NOT_ASKED_FOR if kinds and kinds <= {"name", "abbreviation"} else 0

    def _worth_of_form(self, word: str) -> float:
        """An answer is seldom a word of its clue, and is inflected as the clue is."""
        worth = _IN_CLUE if self._clue.terms_in(word) & self._clue.terms else 0
        if its_ending := ending(word):
            worth += _SAME_ENDING if its_ending in self._clue.endings else _OTHER_ENDING
        return worth


def _together(first: _Fit, second: _Fit) -> _Fit:
    """The fit of two meanings, with the text of the better."""
    better, weaker = (first, second) if first.worth >= second.worth else (second, first)
    return _Fit(better.worth + _WEAKER_SHARE * weaker.worth, better.text or weaker.text)


def _rarity_of(stems: set[str]) -> float:
    return sum(map(rarity, sorted(stems)))  # in order, so that every run rounds alike
