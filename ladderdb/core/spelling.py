"""What a word is: normalising text, and comparing the letters of words."""

import re
import unicodedata
from collections.abc import Iterator

# Unicode gives these letters no decomposition, so their strokes are removed by hand.
_STROKES = str.maketrans("łøđħŧı", "lodhti")
_PHRASE_BREAK = r"[\s\u2010-\u2015-]+"
# Catalan's dot in l·l, and the non-joiner and joiner of Persian and the Indian scripts.
JOINERS = "·\u200c\u200d"
_JOINER = "(?<=[lL])·(?=[lL])|[\u200c\u200d]"
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
_TO_PLAIN_APOSTROPHE = str.maketrans("’‘`", "'''")


def normalise(text: str, fold_accents: bool = False) -> str:
    """The text trimmed, in lower case and in NFC.

    >>> normalise(" Café "), normalise("Łódź", fold_accents=True)
    ('café', 'lodz')
    """
    if text.isascii():
        return text.strip().lower()
    # İ alone would lower to two code points, which would give the word an extra letter.
    text = unicodedata.normalize("NFC", text.strip()).replace("İ", "i").lower()
    return without_accents(text) if fold_accents else unicodedata.normalize("NFC", text)


def without_accents(text: str) -> str:
    """Lower-case text without its accents and strokes."""
    bare = unicodedata.normalize("NFD", text).translate(_ACCENTS).translate(_STROKES)
    return unicodedata.normalize("NFC", bare)


def is_letter(character: str) -> bool:
    """Whether this is a letter, counting the vowel signs and other marks of any script."""
    return unicodedata.category(character)[0] in "LM"


def is_word(text: str) -> bool:
    """Whether the text is made of letters only, and the joiners that belong between them."""
    return text.isalpha() or (text[:1].isalpha() and all(map(is_letter, re.sub(_JOINER, "", text))))


def squash(text: str) -> str:
    """The text without spaces or punctuation. Signs that stand for words, such as &, stay.

    >>> squash("Well, well!"), squash("col·la"), squash("r&b")
    ('Wellwell', 'col·la', 'r&b')
    """
    if (text := without_breaks(text)).isalpha():
        return text
    joiners = {found.start() for found in re.finditer(_JOINER, text)}
    return "".join(
        character
        for at, character in enumerate(text)
        if unicodedata.category(character)[0] != "P" or character in "&#%@*_\\" or at in joiners
    )


def without_breaks(text: str) -> str:
    """The text without spaces, hyphens or apostrophes: ice cream gives icecream."""
    if text.isalpha():
        return text
    return "".join(
        character
        for character in text
        if not (
            character.isspace()
            or character in "'’‘`\N{SOFT HYPHEN}"
            or unicodedata.category(character) == "Pd"
        )
    )


def is_phrase(text: str) -> bool:
    """Whether an entry has parts, with spaces or hyphens between them."""
    return not text.isalpha() and bool(re.search(_PHRASE_BREAK, text))


def parts(text: str) -> list[str]:
    """The parts of a phrase."""
    return re.split(_PHRASE_BREAK, text)


def changed_positions(word: str, other: str) -> list[int]:
    """Where two words differ, as far as the shorter one goes."""
    return [at for at, (a, b) in enumerate(zip(word, other, strict=False)) if a != b]


def without_one(word: str) -> Iterator[str]:
    """The word with each of its letters left out in turn."""
    return (word[:at] + word[at + 1 :] for at in range(len(word)))


def with_one_more(letters: str, alphabet: str) -> Iterator[str]:
    """Sorted letters with each letter of a sorted alphabet added in turn, still sorted."""
    at = 0
    for letter in alphabet:
        while at < len(letters) and letters[at] < letter:
            at += 1
        yield letters[:at] + letter + letters[at:]


def with_one_changed(letters: str, alphabet: str) -> Iterator[str]:
    """Sorted letters with one swapped for a letter of the alphabet, in every way."""
    for rest in set(without_one(letters)):
        yield from with_one_more(rest, alphabet)


def plainly(written: str) -> str:
    """A word without the differences that are only typing.

    >>> plainly(" X-ray")
    'X ray'
    """
    pieces = parts(unicodedata.normalize("NFC", written).strip())
    return " ".join(pieces).translate(_TO_PLAIN_APOSTROPHE)
