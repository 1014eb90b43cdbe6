"""What there is to say about one word."""

import re
import textwrap
from dataclasses import dataclass, replace
from typing import cast

from ladderdb.core import limits, spelling, word_book
from ladderdb.core.audiences import Audience, strictest_audience
from ladderdb.core.english import SCRABBLE_POINTS
from ladderdb.core.errors import InputError
from ladderdb.core.filters import EVERY_WORD
from ladderdb.core.messages import quoted
from ladderdb.core.us_uk import respelled_clue
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.senses import Sense, own_definitions, senses_of
from ladderdb.store.spellings import displays_of

_SHORT_MEANING = 64
_ASIDE = re.compile(r"\s*(\([^()]*\)|\[[^\[\]]*\])")
# Where a long definition can be cut and still say something.
_CLAUSE = re.compile(r",? (?:especially|usually|such as|often|typically|as in|e\.g\.)\b|[;:]")


@dataclass(frozen=True)
class Hooks:
    """The letters that make another word when they go before a word, and after it."""

    front: str
    back: str


@dataclass(frozen=True)
class Definition:
    """A word's facts. `score` is None if it is unlisted, and `points` if Scrabble lacks a tile.

    `clues` and `topics` are the word book's, and `clue` is the plainest.
    `audience` is the strictest that an English word suits.
    `displays` are all the word's spellings, with `display` first. `meaning` is a short one.
    """

    word: str
    display: str
    listed: bool
    score: int | None
    proper: bool
    phrase: bool
    senses: tuple[Sense, ...]
    hooks: Hooks
    points: int | None
    clue: str | None = None
    audience: Audience | None = None
    topics: tuple[str, ...] = ()
    displays: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()
    meaning: str | None = None


def define(lexicon: Lexicon, word: str, *, clean: bool = False) -> Definition:
    """A word's or a phrase's senses, hooks and points, whether or not the list has it.

    >>> found = db.define("geese")
    >>> found.senses[0].base, found.points
    ('goose', 6)
    """
    spelled = spelling.squash(lexicon.speller.word(word))
    if not spelling.is_word(spelled) or len(spelled) > limits.WORD_LETTERS:
        cause = f"{quoted(word)} is not a word or a phrase of up to {limits.WORD_LETTERS} letters."
        raise InputError(cause, parameter="word")
    listed = lexicon.find([spelled]).get(spelled)
    tiles = spelling.normalise(spelled, fold_accents=True)
    has_points = lexicon.is_english() and SCRABBLE_POINTS.keys() >= set(tiles)
    entry = book_entry(lexicon, spelled)
    clues = tuple(respelled_clue(clue, entry.word) for clue in entry.clues) if entry else ()
    displays = displays_of(lexicon, listed) if listed else (" ".join(word.split()),)
    usual = Definition(
        word=spelled,
        display=displays[0],
        listed=bool(listed),
        score=listed.score if listed else None,
        proper=bool(listed and listed.proper),
        phrase=listed.phrase if listed else spelling.is_phrase(word.strip()),
        senses=tuple(
            sense for sense in senses_of(lexicon, spelled) if not (clean and sense.offensive)
        ),
        hooks=_hooks(lexicon, spelled),
        points=sum(SCRABBLE_POINTS[tile] for tile in tiles) if has_points else None,
        clue=clues[0] if clues else None,
        clues=clues,
        audience=strictest_audience(tiles) if lexicon.is_english() else None,
        topics=entry.topics if entry else (),
        displays=displays,
        meaning=short_meaning(lexicon, spelled),
    )
    twin = word_book.twin_written(word) if lexicon.is_english() else None
    return _as_twin(usual, twin) if twin else usual


def _as_twin(usual: Definition, twin: word_book.BookEntry) -> Definition:
    """The facts of she'll, from those of shell.

    A dictionary files March with march and résumé with resume, so those keep their senses.
    """
    shares_senses = spelling.normalise(twin.display, fold_accents=True) == twin.word
    return replace(
        usual,
        display=twin.display,
        displays=(twin.display,),
        score=twin.score if usual.listed else None,
        senses=usual.senses if shares_senses else (),
        clue=twin.clue or None,
        clues=twin.clues,
        audience=cast("Audience", twin.audience),
        topics=twin.topics,
        meaning=twin.clue or None,
    )


def book_entry(lexicon: Lexicon, word: str) -> word_book.BookEntry | None:
    """A word's line in the word book, if the list is English."""
    entry = word_book.entry_for(spelling.normalise(word, fold_accents=True))
    return entry if entry and lexicon.is_english() else None


def _hooks(lexicon: Lexicon, word: str) -> Hooks:
    longer = [form for letter in lexicon.alphabet for form in (letter + word, word + letter)]
    found = lexicon.find(longer, lexicon.for_tiles(EVERY_WORD))
    return Hooks(
        front="".join(letter for letter in lexicon.alphabet if letter + word in found),
        back="".join(letter for letter in lexicon.alphabet if word + letter in found),
    )


def short_meaning(lexicon: Lexicon, word: str) -> str | None:
    """The list's own definition; or the book's, for the word or its base; or a clean sense."""
    is_defined = bool(own_definitions(lexicon, [word]))
    if not is_defined and (meaning := _meaning_in_book(lexicon, word)):
        return meaning
    sense = next((sense for sense in senses_of(lexicon, word) if not sense.offensive), None)
    if sense is None or not sense.base:
        return shortened(sense.text) if sense else None
    return f"{sense.base}: {_meaning_in_book(lexicon, sense.base) or shortened(sense.text)}"


def _meaning_in_book(lexicon: Lexicon, word: str) -> str:
    """A word's plainest clue, unless that is a sentence with a blank."""
    entry = book_entry(lexicon, word)
    return respelled_clue(entry.clue, entry.word) if entry and "___" not in entry.clue else ""


def shortened(text: str) -> str:
    """A definition without its asides and its later clauses.

    >>> shortened("(botany) a small fruit (as of a vine), especially a sweet one; a berry")
    'a small fruit'
    """
    clauses = (clause.strip(" ,") for clause in _CLAUSE.split(_ASIDE.sub("", text)))
    return textwrap.shorten(next(filter(None, clauses), text), _SHORT_MEANING, placeholder="…")
