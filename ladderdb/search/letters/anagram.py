"""Anagrams: single words from the sorted-letters index, and phrases from a search."""

import heapq
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, combinations_with_replacement, islice

from ladderdb.core import limits, spelling
from ladderdb.core.budget import Budget, in_pieces
from ladderdb.core.errors import InputError, blaming
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.core.messages import Message, Option, quoted
from ladderdb.search.letters.phrases import PhraseSearch
from ladderdb.search.letters.shape import Shape
from ladderdb.search.ordering import Sort, ordered
from ladderdb.search.queries.enumeration import agreed_lengths
from ladderdb.search.queries.solvers_forms import split_pattern
from ladderdb.store.lexicon import Candidate, Lexicon

Phrase = tuple[tuple[str, ...], int]


@dataclass(frozen=True, slots=True)
class Anagram:
    """Words that use exactly the letters given, and the score of the least familiar of them.

    `blanks` are the letters that blanks stood for.
    """

    words: tuple[str, ...]
    score: int
    display: tuple[str, ...]
    blanks: str = ""


def anagrams(
    lexicon: Lexicon,
    letters: str,
    *,
    max_words: int | None = None,
    include: Sequence[str] = (),
    min_length: int = 1,
    blanks: int = 0,
    pattern: str | None = None,
    lengths: Sequence[int] | None = None,
    words: WordFilter = EVERY_WORD,
    sort: Sort = "score",
    limit: int = 0,
    budget: Budget | None = None,
) -> Iterator[Anagram]:
    """Anagrams of up to `max_words` words. By score, each is found when it is asked for.

    Included words need not be in the list.

    >>> next(db.anagrams("dormitory", include=["dirty"])).words
    ('dirty', 'room')
    """
    lexicon = lexicon.within(budget)
    speller = lexicon.speller
    letters, enumeration = split_pattern(letters)
    lengths = agreed_lengths(enumeration, lengths)
    included = tuple(map(speller.word, [include] if isinstance(include, str) else include))
    with blaming("letters"):
        given = _letters_of(speller.tiles(letters))
        left = _letters_left(given, map(speller.as_tiles, included))
    limits.check_range("blanks", blanks, 0, limits.RACK_LETTERS - len(given))
    shape = Shape(lexicon, pattern, lengths, size=len(given) + blanks, allowed=words)
    max_words = max(len(included) + 1, shape.parts) if max_words is None else max_words
    limits.check_range("max_words", max_words, max(1, len(included)))
    limits.check_range("min_length", min_length, 1, limits.WORD_LETTERS)
    listed = lexicon.find(included)
    floor = min((listed[word].score if word in listed else 0 for word in included), default=100)
    size = len(left) + blanks
    most = min(max_words - len(included), size // min_length)
    sizes = range(size if most <= 1 else min_length, size + 1)
    if most <= 1 and not blanks:
        candidates = lexicon.with_letters([left], words)
    else:
        candidates = lexicon.spelled_from(left, sizes, words, others=blanks)
    shown = lexicon.displays([*listed, *(word for _, word, _ in candidates)])
    candidates = [row for row in candidates if shape.has_room_for(row[1], shown)]

    def arranged(phrases: Iterable[Phrase]) -> Iterator[Anagram]:
        for phrase, score in phrases:
            if arrangement := shape.arrange(included + phrase, shown):
                in_order, display = arrangement
                used = speller.as_tiles("".join(phrase))
                from_blanks = _letters_beyond(used, left) if blanks else ""
                yield Anagram(in_order, min(score, floor), display, from_blanks)

    if not size:
        found = arranged([((), floor)])
    elif blanks:
        found = arranged(_with_blanks(lexicon, left, candidates, blanks=blanks, most=most))
    else:
        found = arranged(PhraseSearch(left, candidates, lexicon.budget).phrases(most))
    return _first_in_order(found, sort, limit)


def _letters_beyond(used: str, supply: str) -> str:
    """The letters of `used` that `supply` lacks, in order: those that blanks must stand for."""
    return "".join(sorted((Counter(used) - Counter(supply)).elements()))


def _with_blanks(
    lexicon: Lexicon, letters: str, candidates: list[Candidate], *, blanks: int, most: int
) -> Iterator[Phrase]:
    """One word is a matter of counting. Phrases need a search for each choice of the blanks."""
    supply, usable = Counter(letters), defaultdict(list)
    for piece in in_pieces(candidates, 2_000, lexicon.budget):
        for row in piece:
            lacking = "".join(sorted((Counter(row[0]) - supply).elements()))
            if len(lacking) <= blanks:
                usable[lacking].append(row)
    if most <= 1:
        rows = sorted(chain.from_iterable(usable.values()), key=lambda row: (-row[2], row[1]))
        yield from (((word,), score) for _, word, score in rows if most)
        return
    searches = []
    for chosen in combinations_with_replacement(lexicon.tile_alphabet, blanks):
        lexicon.budget.check()
        subsets = {"".join(some) for n in range(blanks + 1) for some in combinations(chosen, n)}
        rows = [row for lacking in subsets for row in usable.get(lacking, ())]
        searches.append(PhraseSearch(letters + "".join(chosen), rows, lexicon.budget).phrases(most))
    yield from heapq.merge(*searches, key=lambda phrase: (-phrase[1], len(phrase[0])))


def _first_in_order(found: Iterator[Anagram], sort: Sort, limit: int) -> Iterator[Anagram]:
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
