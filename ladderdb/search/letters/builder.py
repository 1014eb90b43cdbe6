"""The word builder: every word that a rack of letters can make."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ladderdb.core import limits, spelling
from ladderdb.core.budget import Budget, in_pieces
from ladderdb.core.english import SCRABBLE_POINTS
from ladderdb.core.errors import InputError
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.core.messages import Message, Option, quoted
from ladderdb.core.speller import Speller
from ladderdb.search.letters.rack import Play, Rack
from ladderdb.search.letters.shape import pattern_test
from ladderdb.search.ordering import ordered
from ladderdb.store.lexicon import Candidate, Lexicon

Points = Literal["scrabble", "bee"]
RackSort = Literal["alpha", "score", "length", "points"]

_BEE_SHORTEST, _BEE_PANGRAM = 4, 7


@dataclass(frozen=True, slots=True)
class RackWord:
    """A word from a rack, the letters that blanks stood for, and whether it uses every letter.

    `display` is the word as it is written, and `blank_places` are the indexes in it of the letters
    that blanks play.
    """

    word: str
    score: int
    blanks: str
    pangram: bool
    points: int | None = None
    display: str = ""
    blank_places: tuple[int, ...] = ()


def build_words(
    lexicon: Lexicon,
    rack: str,
    *,
    min_length: int = 3,
    require: str = "",
    reuse: bool = False,
    repeats: bool = True,
    pattern: str | None = None,
    points: Points | None = None,
    words: WordFilter = EVERY_WORD,
    sort: RackSort = "alpha",
    budget: Budget | None = None,
) -> list[RackWord]:
    """The words that a rack can make; `?`, `.` or `_` is a blank.

    With `reuse`, a blank is one letter, as often as it is needed.

    >>> [built.word for built in db.builder("tac", words=WordFilter.COMMON)]
    ['act', 'cat']
    """
    lexicon = lexicon.within(budget)
    points = points or ("scrabble" if sort == "points" else None)
    if points == "bee":
        reuse, min_length = True, max(min_length, _BEE_SHORTEST)
    fits = pattern_test(lexicon, pattern)
    held = Rack(rack, lexicon.speller, reuse)
    letters, blanks = held.letters, held.blanks
    limits.check_range("min_length", min_length, 1, limits.WORD_LETTERS)
    required = Counter(lexicon.speller.letters(require, "require"))
    lacking = "".join(
        set(required) - set(letters) if reuse else (required - Counter(letters)).elements()
    )
    if len(lacking) > blanks:
        cause = Message("The rack lacks {}, which {} asks for.", quoted(lacking), Option("require"))
        raise InputError(cause, code="conflict", parameter="require")
    longest = limits.WORD_LETTERS if reuse else len(letters) + blanks
    others = limits.WORD_LETTERS if reuse and blanks else blanks
    distinct = set(letters)
    candidates = lexicon.spelled_from(
        letters, range(min_length, longest + 1), lexicon.for_tiles(words), others=others
    )

    def playable(piece: list[Candidate]) -> Iterator[tuple[Candidate, Play]]:
        for tiles, word, score in piece:
            used = set(tiles)
            if len(used - distinct) > blanks or (not repeats and len(used) < len(tiles)):
                continue
            if not fits(tiles):
                continue
            play = held.spell(tiles)
            has_required = all(tiles.count(letter) >= n for letter, n in required.items())
            if len(play.lacking) <= blanks and has_required:
                yield (tiles, word, score), play

    # The budget is checked between pieces, so that a piece once searched is not lost.
    unhurried = lexicon.within(None)
    found = (
        built
        for piece in in_pieces(candidates, 2_000, lexicon.budget)
        for built in _rack_words(unhurried, list(playable(piece)), points)
    )
    if sort == "points":
        return ordered(found, "score", lambda one: (one.word, one.points or 0))
    return ordered(found, sort, lambda one: (one.word, one.score))


def _rack_words(
    lexicon: Lexicon, plays: list[tuple[Candidate, Play]], points: Points | None
) -> Iterator[RackWord]:
    """Some playable words, with their points and their displays."""
    displays = lexicon.displays(word for (_, word, _), _ in plays)
    for (tiles, word, score), play in plays:
        display = displays.get(word, word)
        yield RackWord(
            word=word,
            score=score,
            blanks=play.lacking,
            pangram=play.pangram,
            points=_points(points, tiles, play),
            display=display,
            blank_places=_places_in(display, tiles, play.places, lexicon.speller),
        )


def _places_in(
    display: str, tiles: str, places: tuple[int, ...], speller: Speller
) -> tuple[int, ...]:
    """Where some of a word's tiles are in its display, whose spaces and signs take no tile.

    >>> _places_in("New York", "newyork", (0, 3), Speller())
    (0, 4)
    """
    if display == tiles or not places:
        return places
    # A character can also be two tiles, as the German sharp s is.
    index_of_tile = [
        index
        for index, character in enumerate(display)
        for tile in speller.tiles(character)
        if spelling.is_letter(tile)
    ]
    return tuple(dict.fromkeys(index for at, index in enumerate(index_of_tile) if at in places))


def _points(rules: Points | None, tiles: str, play: Play) -> int | None:
    """What a word scores under some rules. The letters that blanks play score nothing."""
    if rules is None:
        return None
    played = "".join(letter for at, letter in enumerate(tiles) if at not in play.places)
    if rules == "bee":
        points = len(played) if len(played) > _BEE_SHORTEST else 1
        return points + _BEE_PANGRAM if play.pangram else points
    played = spelling.without_accents(played)
    for letter in set(played) - SCRABBLE_POINTS.keys():
        raise InputError(f"English Scrabble has no tile {quoted(letter)}.", parameter="points")
    return sum(SCRABBLE_POINTS[letter] for letter in played)
