"""A teacher's own words, as a puzzle spells them and as a sheet shows them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ladderdb.core import limits, spelling
from ladderdb.core.spelling import plainly
from ladderdb.puzzles.same_word import filed_under, spellings_of
from ladderdb.store.lexicon import Lexicon

_PRONOUN_I = re.compile(r"^i\b")


class OwnWord(NamedTuple):
    """`letters` go in the boxes, one in each: icecream. `display` is for reading: ice cream."""

    letters: str
    display: str


def own_words(
    lexicon: Lexicon, entries: Iterable[str], *, is_foreign: bool = False
) -> tuple[list[OwnWord], dict[str, str]]:
    """The words of some entries, each once and in order; and why each other entry is none.

    The lexicon need not have them. Two may have the same letters, as it's and its do.
    If the list `is_foreign`, the lexicon cannot tell which capitals belong, as a German noun's do.
    """
    typed = [unicodedata.normalize("NFC", " ".join(entry.split())) for entry in entries]
    words: dict[str, OwnWord] = {}
    unusable = {}
    if not is_foreign or all(map(str.isupper, typed)):
        typed = _with_true_capitals(lexicon, typed)
    for display in filter(None, typed):
        letters = letters_of(lexicon, display)
        if fault := _fault(letters):
            unusable[display] = fault
        else:
            words.setdefault(_identity(lexicon, display), OwnWord(letters, display))
    return list(words.values()), unusable


def letters_of(lexicon: Lexicon, entry: str) -> str:
    """An entry in lower case, without its spaces and punctuation. It keeps its accents."""
    return spelling.squash(lexicon.speller.lower(entry))


def is_known(lexicon: Lexicon, entry: str) -> bool:
    """Whether some word of the dictionary has just these letters, accents and all."""
    known = (letters_of(lexicon, one) for one in spellings_of(lexicon, entry))
    return letters_of(lexicon, entry) in known


def least_used_first(words: Iterable[OwnWord], uses: Counter[str]) -> list[OwnWord]:
    """The words in order of need, given how many puzzles have each word's letters already."""
    return sorted(words, key=lambda word: uses[word.letters])


def _fault(letters: str) -> str:
    """Why no puzzle can have these letters, or nothing."""
    if not spelling.is_word(letters):
        return "not made of letters"
    if any(unicodedata.category(letter).startswith("M") for letter in letters):
        return "written with a vowel sign or other mark that a box would part from its letter"
    if len(letters) > limits.WORD_LETTERS:
        return f"over {limits.WORD_LETTERS} letters long"
    return ""


def _identity(lexicon: Lexicon, display: str) -> str:
    """What two entries share if they are one word: Cake is cake, but Polish is not polish."""
    return plainly(display if _is_name_or_word(lexicon, display) else display.lower())


def _is_name_or_word(lexicon: Lexicon, entry: str) -> bool:
    """Whether an entry has a capital that would make it another word, as in May."""
    if entry.islower():
        return False
    spellings = spellings_of(lexicon, entry)
    return entry in spellings and entry.lower() in spellings


def _with_true_capitals(lexicon: Lexicon, entries: Sequence[str]) -> list[str]:
    """The entries, without capitals that are only the typist's style.

    They are style when the whole list is in capitals, or when most of it is ordinary words with
    capitals, as in Cake, Bike, Paris. Among several names, as in March, June, July, they stand.
    """
    listed = lexicon.find(filed_under(lexicon, entry) for entry in entries)

    def as_usually_written(entry: str) -> str:
        word = listed.get(filed_under(lexicon, entry))
        if word and word.display.lower() == entry.lower() != word.display:
            return word.display
        if word and word.proper and word.word == entry.lower():
            return entry.capitalize()  # an older database has no capitals
        return _PRONOUN_I.sub("I", entry.lower())

    # March may be a month or a walk, so it shows nothing about the typist's style.
    telling = [entry for entry in entries if not _is_name_or_word(lexicon, entry)]
    names = sum(not as_usually_written(entry).islower() for entry in telling)
    needless = sum(entry[:1].isupper() for entry in telling) - names
    has_several_names = names > 1 and 4 * names >= len(entries)
    is_style = 2 * needless > len(telling) and not has_several_names
    if is_style or all(map(str.isupper, entries)):
        return list(map(as_usually_written, entries))
    return list(entries)
