"""Ordering words by how well one of their senses fits a clue.

Each of the clue's stems gives its rarity to the senses that have it, and less to their near
relations. A word takes the total of its best sense. Being familiar helps, and so does standing in a
definition of the clue's own words, or ending as they do. The stems of a word's line in the clue
book add to its total.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, islice
from typing import TypeVar

from ladderdb.core import bundled, spelling, word_book
from ladderdb.core.stems import stem, stems
from ladderdb.store import senses
from ladderdb.store.lexicon import Lexicon

T = TypeVar("T")

# A stem's worth in a sense's names, definition and examples.
_FIELDS = (1.2, 1.0, 0.4)
# The shares that pass from a sense to a narrower one, and to any other relation.
_NARROWER, _RELATED = 0.7, 0.5
_TOO_COMMON_TO_SPREAD = 1_500
_LATER_SENSE = 0.97
_FAMILIARITY, _IN_DEFINITION, _SAME_ENDING, _IN_CLUE = 5.0, 3.5, 1.5, -8.0
_OWN_STEM = 8.0
# The share of a stem's rarity that it gives to a word whose line in the word book has it.
_IN_BOOK = 0.7
_UNKNOWN_STEMS_RARITY = 10.0
_ENDINGS = re.compile(r"(?<=\w{2})(?:ing|ed|est|ly|(?<![su])s)$")


def by_meaning(
    lexicon: Lexicon, clue: str, items: list[T], describe: Callable[[T], tuple[Sequence[str], int]]
) -> list[tuple[T, str | None]]:
    """The items, best first, each with the sense that fitted, given their words and score."""
    described = list(map(describe, items))
    fits = _ClueRanker(lexicon, clue).fits({word for words, _ in described for word in words})
    ranked = []
    for at, (words, score) in enumerate(described):
        worth, sense = max((fits[word] for word in words), key=lambda fit: fit[0])
        ranked.append((-worth - _FAMILIARITY * score / 100, words, at, sense))
    return [(items[at], sense) for _, _, at, sense in sorted(ranked)]


def _numbers(gaps: str) -> Iterator[int]:
    return accumulate(map(int, gaps.split()))


class _ClueRanker:
    def __init__(self, lexicon: Lexicon, text: str) -> None:
        # Ranking is quick, and has no time-out, so that a stopped search's results are ranked too.
        self._lexicon = lexicon.within(None)
        self._stems = stems(text)[:20]
        self._words = re.findall(r"[^\W\d_]+", spelling.normalise(text, fold_accents=True))[:30]
        self._endings = {found[0] for word in self._words if (found := _ENDINGS.search(word))}
        self._worths: dict[int, float] = defaultdict(float)
        self._defining: set[str] = set()
        self._rarities: dict[str, float] = {}
        if lexicon.is_english():
            self._rarities = dict.fromkeys(self._stems, _UNKNOWN_STEMS_RARITY)
            self._weigh_senses()
            self._read_definitions()

    def _weigh_senses(self) -> None:
        index, links = bundled.SortedFile("english-stems.txt"), bundled.lines("english-links.txt")
        for line in filter(None, map(index.get, self._stems)):
            fields = zip(line.split("\t")[1:], _FIELDS, strict=False)
            direct = {number: worth for gaps, worth in fields for number in _numbers(gaps)}
            shares = dict(direct)
            for number, worth in direct.items():
                named = worth == _FIELDS[0]
                if named or (worth == _FIELDS[1] and len(direct) < _TOO_COMMON_TO_SPREAD):
                    for other, share in _relations(links, number, named):
                        shares[other] = max(shares.get(other, 0), worth * share)
            rarity = math.log(len(links) / len(direct))
            self._rarities[line.partition("\t")[0]] = rarity
            for number, share in shares.items():
                self._worths[number] += rarity * share

    def _read_definitions(self) -> None:
        """Take the stems that define the clue's words, if it is so short that those matter."""
        words = [word for word in self._words if stem(word) in self._stems]
        if len(words) > 3:
            return
        for word in words:
            for sense in islice(senses.borrowed(word), 8):
                self._defining.update(stems(sense.text))

    def fits(self, words: set[str]) -> dict[str, tuple[float, str | None]]:
        """How well each word fits, and the sense that does."""
        own = senses.own_definitions(self._lexicon, words)
        meanings = senses.meanings_of(words if self._worths else ())
        texts = senses.sense_texts(len(meanings))
        openings = {one[:3] for one in (*self._stems, *self._defining)}
        found = {}
        for word in words:
            best, shown = self._best_sense(meanings.get(word, ""))
            sense = texts(shown) if shown else None
            if in_book := self._worth_in_book(word):
                if in_book >= _IN_BOOK * best:
                    sense = word_book.plainest_clues()[word]
                best += in_book
            for text, offensive in own.get(word, ()):
                worth = _OWN_STEM * len(set(stems(text)).intersection(self._stems))
                if worth and worth >= best:
                    best, sense = worth, None if offensive else text
            if word[:3] in openings:
                root = stem(word)
                if root in self._stems:
                    best += _IN_CLUE
                elif root in self._defining:
                    best += _IN_DEFINITION
            if ending := _ENDINGS.search(word):
                best += _SAME_ENDING if ending[0] in self._endings else -_SAME_ENDING
            found[word] = best, sense
        return found

    def _worth_in_book(self, word: str) -> float:
        clue = word_book.plainest_clues().get(word, "") if self._rarities else ""
        return _IN_BOOK * sum(self._rarities.get(one, 0) for one in stems(clue))

    def _best_sense(self, line: str) -> tuple[float, int]:
        """The worth of a word's best sense, and its number, or 0 if it is not one to show."""
        best, shown, weight = 0.0, 0, 1.0
        for number, _, offensive in senses.meanings(line):
            if (worth := self._worths.get(number, 0) * weight) > best:
                best, shown = worth, 0 if offensive else number
            weight = max(0.7, weight * _LATER_SENSE)
        return best, shown


def _relations(links: list[str], number: int, named: bool) -> Iterator[tuple[int, float]]:
    """A sense's near relations and their shares. One that the clue names reaches a step further."""
    narrower, _, others = links[number - 1].partition("\t")
    for other in _numbers(narrower):
        yield other, _NARROWER if named else _RELATED
        if named:
            for further in _numbers(links[other - 1].partition("\t")[0]):
                yield further, _NARROWER**2
    yield from ((other, _NARROWER if named else _RELATED) for other in _numbers(others))
