"""Wordle: the words that are still possible, and the guesses that tell them apart best."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, reduce

import numpy as np
from numpy.typing import NDArray

from ladderdb.core import limits, spelling
from ladderdb.core.arrays import Numbers
from ladderdb.core.audiences import barred_words
from ladderdb.core.budget import Budget, gathered, in_pieces
from ladderdb.core.errors import InputError, StoppedError
from ladderdb.core.filters import EVERY_WORD, WordFilter, chosen_by_us
from ladderdb.search.wordle.marks import (
    GREEN,
    YELLOW,
    Marked,
    check_consistent,
    marks_for,
    read_guess,
)
from ladderdb.store.lexicon import Lexicon

_USUAL_LENGTH = 5
# Guesses are rated together: at most this many, and with at most this many patterns in all.
_GUESSES_AT_ONCE, _PATTERNS_AT_ONCE = 200, 500_000


@dataclass(frozen=True)
class Guess:
    """A word to try: the information that it gives, and the most candidates that it could leave.

    `possible` says whether it is a candidate, and so could be the answer.
    """

    word: str
    bits: float
    worst: int
    possible: bool = False


@dataclass(frozen=True)
class WordleAdvice:
    """The candidates, most familiar first, and the best guesses.

    Each of the best either could be the answer or tells some of the candidates apart.
    `left_out` has the given answers that are not words of the game's length, or that the caller's
    own word filter leaves out. `displays` says how the candidates and the best guesses are written,
    for those that are not written as they are spelled.
    """

    count: int
    candidates: tuple[str, ...]
    best: tuple[Guess, ...]
    left_out: tuple[str, ...] = ()
    displays: Mapping[str, str] = field(default_factory=dict, hash=False)


def advise(
    lexicon: Lexicon,
    guesses: Sequence[str] = (),
    *,
    length: int | None = None,
    hard: bool = False,
    answers: Iterable[str] | None = None,
    best: int = 10,
    words: WordFilter = EVERY_WORD,
    budget: Budget | None = None,
) -> WordleAdvice:
    """What some guesses leave possible, and the best next ones.

    >>> db.wordle(["crane=ggg.g"], words=WordFilter.COMMON).candidates[0]
    'crate'
    """
    lexicon = lexicon.within(budget)
    limits.check_range("best", best, 0)
    played = [
        read_guess(text, lexicon.speller)
        for text in ([guesses] if isinstance(guesses, str) else guesses)
    ]
    spelled = {typed: lexicon.speller.word(typed) for typed in (() if answers is None else answers)}
    given = {w: lexicon.speller.as_tiles(w) for w in spelled.values() if spelling.is_word(w)}
    length = _length(played, length, given.values())
    check_consistent(played)
    known = {
        word: (tiles, score)
        for tiles, word, score in lexicon.within(None).matching([length], lexicon.for_tiles(words))
    }
    fitting = [word for word, tiles in given.items() if len(tiles) == length]
    own = _answer_scores(lexicon.within(None), fitting, words)
    known |= {word: (given[word], score) for word, score in own.items()}
    left_out = tuple(typed for typed, word in spelled.items() if word not in own)
    candidates = [
        word for word in (known if answers is None else own) if _fits_marks(known[word][0], played)
    ]
    candidates.sort(key=lambda word: (-known[word][1], word))
    unfit = barred_words(lexicon.audience(chosen_by_us(words, "clean")))
    pool = {
        word: tiles
        for word, (tiles, _) in known.items()
        if word not in unfit and not (hard and not _uses_hints(tiles, played))
    }

    def arranged(found: Iterable[Guess]) -> list[Guess]:
        useful = (guess for guess in found if guess.possible or guess.worst < len(candidates))
        # Among equals, one that might be the answer; then the most familiar.
        ranked = sorted(useful, key=lambda g: (-g.bits, not g.possible, -known[g.word][1], g.word))
        return ranked[:best]

    def advice(chosen: Sequence[Guess]) -> WordleAdvice:
        displays = lexicon.within(None).displays([*candidates, *(guess.word for guess in chosen)])
        return WordleAdvice(len(candidates), tuple(candidates), tuple(chosen), left_out, displays)

    rated: Iterable[Guess] = ()
    if candidates and best:
        rated = _rated(pool, {word: known[word][0] for word in candidates}, lexicon.budget)
    try:
        return advice(gathered(rated, arranged))
    except StoppedError as stop:
        stop.found = advice(stop.found)
        raise


def _answer_scores(lexicon: Lexicon, answers: list[str], allowed: WordFilter) -> dict[str, int]:
    """The score of each of a user's own answers, less those that their own filter leaves out.

    An answer may be a name, or missing from the list, in which case it scores 0.
    """
    unlisted = set(answers) - lexicon.find(answers).keys() - lexicon.barred(allowed)
    listed = {word: found.score for word, found in lexicon.find(answers, allowed).items()}
    return dict.fromkeys(unlisted, 0) | listed


def _length(played: Sequence[Marked], length: int | None, answers: Iterable[str]) -> int:
    """The length that was played or asked for; or else the usual one, unless no answer has it."""
    lengths = {len(one.tiles) for one in played} | ({length} if length is not None else set())
    if len(lengths) > 1:
        cause = f"A game has one length, not {' and '.join(map(str, sorted(lengths)))}."
        raise InputError(cause, code="length_mismatch", parameter="guesses")
    answer_lengths = Counter(map(len, answers))
    if lengths:
        length = lengths.pop()
    elif answer_lengths and _USUAL_LENGTH not in answer_lengths:
        length = answer_lengths.most_common(1)[0][0]
    else:
        length = _USUAL_LENGTH
    limits.check_range("length", length, 1, limits.WORD_LETTERS)
    return length


def _fits_marks(tiles: str, played: Sequence[Marked]) -> bool:
    """Whether this answer would have given every guess the marks that it got."""
    return all(marks_for(one.tiles, tiles) == one.marks for one in played)


def _uses_hints(tiles: str, played: Sequence[Marked]) -> bool:
    """Hard mode: every green stays where it is, and every yellow is used."""
    return all(
        (mark != GREEN or tiles[at] == letter) and tiles.count(letter) >= one.shown(letter)
        for one in played
        for at, (letter, mark) in enumerate(zip(one.tiles, one.marks, strict=True))
        if mark in (GREEN, YELLOW)
    )


def _rated(pool: dict[str, str], candidates: dict[str, str], budget: Budget) -> Iterator[Guess]:
    """Each guess against all the candidates at once. A pattern of marks is a number in base 3.

    Both dictionaries lead from a word to its tiles.
    """
    answers = list(candidates.values())
    size, length = len(answers), len(answers[0])
    grid = np.frombuffer("".join(answers).encode("utf-32-le"), "<u4").reshape(size, length).T
    kind: type[np.unsignedinteger] = np.uint32 if 3**length <= 2**32 else np.uint64
    weighted = np.arange(size + 1) * np.log2(np.maximum(1, np.arange(size + 1)))

    @cache
    def marks(letter: str, places: tuple[int, ...]) -> NDArray[np.integer]:
        """A letter's marks depend only on where the guess has that letter."""
        same = grid == ord(letter)
        spare = same.sum(axis=0) - same[list(places)].sum(axis=0)
        total = np.zeros(size, kind)
        for at in places:
            yellow = ~same[at] & (spare > 0)
            spare -= yellow
            total += (2 * same[at] + yellow).astype(kind) * kind(3**at % 2**63)
        return total

    def patterns(tiles: str) -> NDArray[np.integer]:
        """The pattern that each answer would give a guess."""
        places: dict[str, tuple[int, ...]] = {}
        for at, letter in enumerate(tiles):
            places[letter] = (*places.get(letter, ()), at)
        return reduce(np.add, map(marks, places, places.values()))

    at_once = min(_GUESSES_AT_ONCE, 1 + _PATTERNS_AT_ONCE // size)
    for words in in_pieces(pool, at_once, budget):
        if marks.cache_info().currsize * size > 20_000_000:
            marks.cache_clear()
        groups, firsts = _group_sizes([patterns(pool[word]) for word in words], 3**length)
        all_bits = (weighted[size] - np.add.reduceat(weighted[groups], firsts)) / size
        worsts = np.maximum.reduceat(groups, firsts)
        for word, bits, worst in zip(words, all_bits.tolist(), worsts.tolist(), strict=True):
            # Adding 0.0 turns -0.0 into 0.0.
            yield Guess(word, round(bits, 9) + 0.0, worst, word in candidates)


def _group_sizes(rows: list[NDArray[np.integer]], possible: int) -> tuple[Numbers, Numbers]:
    """The sizes of the groups of equal values, row after row, and where each row's sizes begin.

    The values are less than `possible`. If that is small they are counted, and a size may be 0.

    >>> [part.tolist() for part in _group_sizes([np.array([5, 2, 5]), np.array([5, 5, 5])], 243)]
    [[1, 2, 3], [0, 2]]
    """
    size = len(rows[0])
    if possible <= 2 * size:
        counts = [np.bincount(row, minlength=possible) for row in rows]
        return np.concatenate(counts), np.arange(len(rows)) * possible
    in_order = np.sort(rows)
    begins_group = np.ones(in_order.shape, np.bool_)
    begins_group[:, 1:] = in_order[:, 1:] != in_order[:, :-1]
    starts = np.flatnonzero(begins_group)
    row_starts = np.arange(len(rows)) * size
    return np.diff(starts, append=in_order.size), np.searchsorted(starts, row_starts)
