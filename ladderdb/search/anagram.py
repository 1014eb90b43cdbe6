"""Anagrams: single words from the sorted-letters index, and phrases from a search."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from ladderdb.core import limits, spelling
from ladderdb.core.errors import InputError, blaming
from ladderdb.core.filters import WordFilter
from ladderdb.core.messages import Message, Option, quoted
from ladderdb.search.ordering import Sort, ordered
from ladderdb.search.phrases import PhraseSearch
from ladderdb.store.lexicon import Lexicon


@dataclass(frozen=True, slots=True)
class Anagram:
    """Words that use exactly the letters given, and the score of the least familiar of them."""

    words: tuple[str, ...]
    score: int
    display: tuple[str, ...]


def anagrams(
    lexicon: Lexicon,
    text: str,
    *,
    max_words: int | None,
    include: Sequence[str],
    min_length: int,
    allowed: WordFilter,
) -> Iterator[Anagram]:
    """The anagrams, most familiar first. Included words need not be in the list."""
    included = tuple(map(lexicon.speller.word, [include] if isinstance(include, str) else include))
    with blaming("letters"):
        letters = _letters_left(
            _letters_of(lexicon.speller.tiles(text)), map(lexicon.speller.as_tiles, included)
        )
    max_words = len(included) + 1 if max_words is None else max_words
    limits.check_range("max_words", max_words, max(1, len(included)))
    limits.check_range("min_length", min_length, 1, limits.WORD_LETTERS)
    listed = lexicon.find(included)
    floor = min((listed[word].score if word in listed else 0 for word in included), default=100)
    shown = lexicon.displays(listed)

    def anagram(words: tuple[str, ...], score: int) -> Anagram:
        return Anagram(words, score, tuple(map(shown.get, words, words)))

    if not letters:
        return iter([anagram(included, floor)])
    most = min(max_words - len(included), len(letters) // min_length)
    if most <= 1:
        candidates = lexicon.with_letters([letters], allowed)
    else:
        candidates = lexicon.spelled_from(letters, range(min_length, len(letters) + 1), allowed)
    shown |= lexicon.displays(word for _, word, _ in candidates)
    search = PhraseSearch(letters, candidates, lexicon.budget)
    return (anagram(included + phrase, min(score, floor)) for phrase, score in search.phrases(most))


def first_in_order(found: Iterator[Anagram], sort: Sort, limit: int) -> Iterator[Anagram]:
    """Up to `limit` anagrams, or all for 0. Any order but their own must wait for them all."""
    limits.check_range("limit", limit, 0)
    limit = min(limit, sys.maxsize)
    if sort == "score":
        return islice(found, limit or None)
    return iter(ordered(found, sort, lambda one: (" ".join(one.words), one.score), limit=limit))


def _letters_of(text: str) -> str:
    """The letters of a normalised text, without its spaces and punctuation."""
    if digits := [character for character in text if character.isdigit()]:
        raise InputError(f"An anagram is made of letters, but this has {quoted(digits[0])}.")
    letters = "".join(filter(spelling.is_letter, text))
    if not letters:
        raise InputError("There are no letters to rearrange. Try a word such as listen.")
    if len(letters) > limits.RACK_LETTERS:
        raise limits.over_limit("The anagram", f"{limits.RACK_LETTERS} letters")
    return letters


def _letters_left(letters: str, included: Iterable[str]) -> str:
    left = Counter(letters)
    for word in included:
        needed = Counter(word)
        if not spelling.is_word(word) or needed - left:
            cause = "The letters cannot make {}, which {} asks for."
            raise InputError(Message(cause, quoted(word), Option("include")), parameter="include")
        left -= needed
    return "".join(sorted(left.elements()))
