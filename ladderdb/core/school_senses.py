"""Which sense of a word a list means: organ beside nucleus is not organ beside trumpet.

`data/word-book/README.md` describes the lines of `senses.txt`.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ladderdb.core import bundled, word_book

FILE = "word-book/senses.txt"

# A word that every infant knows, such as ten or sun, is in many lists that are not about its topic.
_INFANTS_SCORE = 95
_WEIGHT_OF_A_TERM, _WEIGHT_OF_A_HINT = 1.0, 0.5
# A list is about a topic if this many of its other words are, and they carry this share of it.
_FEWEST_WITNESSES, _LEAST_SHARE = 2, 0.3


class Sense(NamedTuple):
    """A word's clue in some topics. With no clue, the book's own clue is for those topics."""

    topics: frozenset[str]
    clue: str = ""


class _Witness(NamedTuple):
    """What one word says about its list."""

    topics: frozenset[str]
    weight: float


@cache
def senses() -> Mapping[str, list[Sense]]:
    """The file's lines, by their words."""
    found = defaultdict(list)
    for word, topics, *clue in (line.split("\t") for line in bundled.lines(FILE)):
        found[word].append(Sense(frozenset(topics.split(",")), *clue))
    return dict(found)


def clues_for_list(words: Collection[str]) -> dict[str, str]:
    """A clue for each word to which the rest of its list gives a school sense.

    >>> list(clues_for_list(["bank", "estuary", "tributary"])), clues_for_list(["bank", "tank"])
    (['bank'], {})
    """
    witnesses = {word: _witness(word) for word in words}
    clues = {}
    for word in filter(_school_senses, witnesses):
        others = [witness for other, witness in witnesses.items() if _stem(other) != _stem(word)]
        if clue := _best_sense(word, others).clue:
            clues[word] = clue
    return clues


def clues_for_topic(topic: str) -> dict[str, str]:
    """A clue for each of a topic's words that has a sense of its own there."""
    clues, named = {}, word_book.forms_of_topic(topic)
    for word in word_book.words_about(topic):
        if fitting := [sense for sense in _school_senses(word) if sense.topics & named]:
            clues[word] = min(fitting, key=lambda sense: len(sense.topics)).clue
    return clues


def _school_senses(word: str) -> list[Sense]:
    return [sense for sense in senses().get(word, ()) if sense.clue]


def _best_sense(word: str, others: Sequence[_Witness]) -> Sense:
    """The sense with the most support. The everyday one wins a tie."""
    school = _school_senses(word)
    everyday = Sense(_topics_of(word).difference(*(sense.topics for sense in school)))
    likely = [sense for sense in school if _is_likely(sense, others)]
    return max([everyday, *likely], key=lambda sense: _support(sense, others))


def _is_likely(sense: Sense, others: Sequence[_Witness]) -> bool:
    weights = [one.weight for one in others if one.topics & sense.topics]
    return len(weights) >= _FEWEST_WITNESSES and sum(weights) >= _LEAST_SHARE * len(others)


def _support(sense: Sense, others: Sequence[_Witness]) -> tuple[float, float]:
    """The weight of the words that share a topic with a sense, and then of all that they share.

    Science is too broad to tell a living cell from an electric one, so it only breaks a tie.
    """
    narrow = sense.topics - {"science"}
    return (
        sum(one.weight for one in others if one.topics & narrow),
        sum(one.weight * len(one.topics & sense.topics) for one in others),
    )


def _witness(word: str) -> _Witness:
    forms = (word, _stem(word))
    entry = word_book.entry_for(word)
    is_hint = any(map(_school_senses, forms)) or (entry and entry.score >= _INFANTS_SCORE)
    topics = frozenset[str]().union(*map(_topics_of, forms))
    return _Witness(topics, _WEIGHT_OF_A_HINT if is_hint else _WEIGHT_OF_A_TERM)


def _topics_of(word: str) -> frozenset[str]:
    entry = word_book.entry_for(word)
    in_book = frozenset(entry.topics if entry else ())
    return in_book.union(*(sense.topics for sense in senses().get(word, ())))


def _stem(word: str) -> str:
    """A word without a plural's ending, since most topics are given only for the singular."""
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")
