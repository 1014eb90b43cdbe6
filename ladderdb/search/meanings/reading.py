"""What a clue says, and what kind of answer it asks for."""

import re
from functools import cached_property
from itertools import islice, pairwise

from ladderdb.core import spelling, word_book
from ladderdb.core.stems import stem, stems, telling_words
from ladderdb.store import senses

_MOST_TERMS = 20
_ARTICLES = ("a", "an", "the", "to")
_ENDING = re.compile(r"(?<=\w{2})(?:ing|ed|est|ly|(?<![su])s)$")
# A clue for an abbreviation says so, or has an abbreviation of its own.
_ABBREVIATING = re.compile(
    r"(?i:\b(?:abbr|briefly|in brief|for short|initially|inits|letters)\b)"
    r"|\b[A-Z]{2,}\b|\b[A-Za-z]{1,4}\.(?=[ ,A-Z])"
)
_NAMING = re.compile(r" [\"“]?[A-Z][a-z]")


def wording(text: str) -> list[str]:
    """A text's words and numbers, without an article at the start.

    >>> wording("A young swan."), wording("Heller's Catch-22")
    (['young', 'swan'], ['hellers', 'catch', '22'])
    """
    plain = re.sub("['’]", "", spelling.normalise(text, fold_accents=True))
    words = re.findall(r"\w+", re.sub("_+", "_", plain))
    return words[1:] if len(words) > 1 and words[0] in _ARTICLES else words


def _words_and_numbers(text: str) -> list[str]:
    return telling_words(text) + re.findall("[0-9]+", text)


def ending(word: str) -> str | None:
    """A word's inflection, if it seems to have one."""
    found = _ENDING.search(word)
    return found[0] if found else None


def book_lines(word: str) -> list[word_book.BookEntry]:
    """A word's line in the word book, and those of its twins."""
    entry = word_book.entry_for(word)
    return [entry, *word_book.twins().get(word, ())] if entry else word_book.twins().get(word, [])


def book_clues(word: str) -> list[str]:
    """All the book's clues for some letters."""
    return [clue for line in book_lines(word) for clue in line.clues]


class Reading:
    """One clue, given without its enumeration."""

    def __init__(self, text: str) -> None:
        self.wording = wording(text)
        telling = _words_and_numbers(text)[:_MOST_TERMS]
        self.terms = set(map(stem, telling))
        self.telling_words = telling or self.wording[:_MOST_TERMS]
        self.endings = set(map(ending, self.wording))
        self.kinds = {
            kind
            for kind, sign in (("abbreviation", _ABBREVIATING), ("name", _NAMING))
            if sign.search(text)
        }

    @cached_property
    def explanation(self) -> str:
        """What the book says of the clue's own words, and of its pairs of words."""
        pairs = map("".join, pairwise(self.wording))
        entries = [*self.telling_words, *islice(pairs, _MOST_TERMS)]
        return " ".join(clue for entry in entries for clue in book_clues(entry))

    @cached_property
    def explaining_stems(self) -> set[str]:
        """The stems that the explanation adds to the clue."""
        return set(stems(self.explanation)) - self.terms

    @cached_property
    def related_stems(self) -> set[str]:
        """The explaining stems, and for a short clue those of its words' definitions too."""
        words = self.telling_words if len(self.telling_words) <= 3 else []
        defined = (sense.text for word in words for sense in islice(senses.borrowed(word), 8))
        return self.explaining_stems.union(*map(stems, defined)) - self.terms

    def terms_in(self, text: str) -> set[str]:
        """A text's stems and numbers, as far as they may be the clue's or related to it."""
        return {stem(word) for word in _words_and_numbers(text) if word.startswith(self._openings)}

    @cached_property
    def _openings(self) -> tuple[str, ...]:
        """Stemming is slow, and most words can be ruled out by how they start."""
        known = self.terms | self.related_stems
        return tuple({one[: min(3, len(one) - 1)] or one for one in known})
