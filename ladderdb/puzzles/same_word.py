"""Telling apart words that have the same letters, such as she'll and shell, or March and march.

A word list files them all under their letters, so its clue there is only for the usual one.
"""

from collections import defaultdict
from collections.abc import Collection

from ladderdb.core import bundled, spelling, word_book
from ladderdb.core.spelling import plainly
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.senses import own_definitions
from ladderdb.store.spellings import SPELLINGS_FILE, displays_of


def filed_under(lexicon: Lexicon, written: str) -> str:
    """The letters under which the word list would have a word. They may have lost its accents."""
    return spelling.squash(lexicon.speller.word(written))


def spellings_of(lexicon: Lexicon, written: str) -> list[str]:
    """The known words that are filed with a word. The first is the one that our clues are for."""
    letters = filed_under(lexicon, written)
    if lexicon.is_english() and not own_definitions(lexicon, [letters]):
        return _english_spellings(spelling.normalise(letters, fold_accents=True))
    listed = lexicon.whole().find([letters]).get(letters)
    return list(displays_of(lexicon, listed)) if listed else []


def _english_spellings(letters: str) -> list[str]:
    """Those of `english`, from which every English list borrows its clues."""
    row = bundled.line_for(bundled.LISTS[bundled.ENGLISH], letters)
    others = bundled.line_for(SPELLINGS_FILE, letters)
    return [bundled.english_row(row).display, *others.split("\t")[1:]] if row else []


def is_the_usual_word(lexicon: Lexicon, written: str) -> bool:
    """Whether a word is the one that the word list means by its letters."""
    spellings = list(map(plainly, spellings_of(lexicon, written)))
    if not spellings:
        return False
    word, (usual, *others) = plainly(written), spellings
    if word == usual:
        return True
    # A typist may leave out a word's marks, as in cafe and dont, but other marks make another word.
    if word.lower() not in (usual.lower(), _bare(usual)):
        return False
    if usual.islower():  # capitals make US of us, and March of march
        return word.islower() or not (word.isupper() or word in others)
    return not usual.isupper()  # paris is Paris, but ano is not the abbreviation ANO


def twin_in_book(lexicon: Lexicon, written: str) -> word_book.BookEntry | None:
    """The word book's line for a word that is not the usual one with its letters."""
    return word_book.twin_written(written) if lexicon.is_english() else None


def clued_words(
    lexicon: Lexicon, names: Collection[str], words: Collection[str] | None = None
) -> dict[str, str]:
    """For each of some words, or of the list's, the name under which the user gave its clue.

    A name that is spelled just as one of the words is for that word alone.

    >>> db.clued_words(["COLD", "tepid"], ["cold", "warm"])
    {'cold': 'COLD'}
    """
    if words is None:
        words = lexicon.find(filed_under(lexicon, name) for name in names)
    by_letters = defaultdict(list)
    for name in names:
        by_letters[_bare(filed_under(lexicon, name))].append(name)
    taken = set(map(plainly, words))
    found = {}
    for word in words:
        alike = by_letters[_bare(filed_under(lexicon, word))]
        exact = [name for name in alike if plainly(name) == plainly(word)]
        spare = [name for name in alike if plainly(name) not in taken]
        if fitting := exact or [name for name in spare if _can_mean(lexicon, name, word)]:
            found[word] = fitting[0]
    return found


def _can_mean(lexicon: Lexicon, name: str, word: str) -> bool:
    """Whether a clue's name is a loose way to write a word, as ICECREAM is for ice cream."""
    name = plainly(lexicon.speller.lower(name))
    if name == plainly(lexicon.speller.lower(word)):
        return True
    if not spellings_of(lexicon, name):
        return _bare(name) == name or spelling.squash(name) == spelling.squash(word.lower())
    return is_the_usual_word(lexicon, name) and is_the_usual_word(lexicon, word)


def _bare(written: str) -> str:
    return spelling.squash(spelling.normalise(written, fold_accents=True))
