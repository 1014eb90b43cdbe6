"""The words of an English entry, which a grid writes without its spaces."""

import re
from functools import lru_cache

from ladderdb.core import bundled, spelling, word_book
from ladderdb.core.filters import COMMON_SCORE
from ladderdb.store.spellings import SPELLINGS_FILE

# No editor minds these in two phrases.
_LITTLE_WORDS = """
    a an the this that these those some any all no not so too
    about as at by down for from in into of off on onto out over to up upon with
    and but if nor or than then how what when who why here there
    i me my we us our you your he him his she her it its they them their
    am are be been is was were do does did has had have
    im ive ill id youre dont cant wont isnt lets oh
"""
LITTLE_WORDS = frozenset(_LITTLE_WORDS.split())
_LONGEST_WORD = 20


def words_in(text: str) -> list[str]:
    """The words of a clue or a display, in lower case and without their apostrophes or an 's.

    >>> words_in("Don't eat the cat's jam-pot")
    ['dont', 'eat', 'the', 'cat', 'jam', 'pot']
    """
    text = re.sub(r"['’]s\b", "", spelling.normalise(text, fold_accents=True))
    return re.findall(r"[^\W\d_]+", re.sub("['’]", "", text))


@lru_cache(50_000)
def english_row(word: str) -> bundled.Row | None:
    """What the bundled list `english` says of a word, whichever list is open."""
    line = bundled.line_for(bundled.LISTS[bundled.ENGLISH], word)
    return bundled.english_row(line) if line else None


def parts_of(entry: str, display: str) -> list[str]:
    """An entry's words: by its list's display, or by `english`'s, or else by a guess.

    >>> parts_of("hotdog", "hotdog"), parts_of("carpet", "carpet")
    (['hot', 'dog'], ['carpet'])
    >>> parts_of("eatmyhat", "eatmyhat")
    ['eat', 'my', 'hat']
    """
    row = english_row(entry)
    if row is None and not spelling.is_phrase(display):
        return _guessed_parts(entry) or [entry]
    others = bundled.line_for(SPELLINGS_FILE, entry).split("\t")[1:]
    # A twin is another entry with the same letters: atone is not made of "at one".
    twins = {twin.display for twin in word_book.twins().get(entry, ())}
    others = [other for other in others if other not in twins]
    displays = [display, row.display if row else entry, *others]
    return next((words_in(shown) for shown in displays if spelling.is_phrase(shown)), [entry])


def _guessed_parts(entry: str) -> list[str] | None:
    """The fewest common words that spell an entry, and of those the commonest."""
    best: dict[int, list[str]] = {0: []}
    for end in range(1, len(entry) + 1):
        ways = [
            [*words, entry[start:end]]
            for start, words in best.items()
            if end - start <= _LONGEST_WORD and _score(entry[start:end]) >= COMMON_SCORE
        ]
        if ways:
            best[end] = min(ways, key=lambda words: (len(words), -sum(map(_score, words))))
    return best.get(len(entry))


def _score(piece: str) -> int:
    """How likely some letters are as a phrase's word. Nearly any two are an abbreviation."""
    if piece in LITTLE_WORDS or piece == "go":
        return 100
    row = english_row(piece) if len(piece) > 2 else None
    return row.score if row and not row.phrase else 0
