"""The lengths of a phrase's parts, as a crossword prints them after a clue: (3,5)."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from ladderdb.core import limits, spelling
from ladderdb.core.errors import InputError
from ladderdb.core.filters import WordFilter
from ladderdb.core.messages import Message, Option
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.spellings import other_displays

Lengths = tuple[int, ...]

BRACKETED = r"\(\s*[0-9]{1,2}(?:[\s,-]+[0-9]{1,2})*\s*\)"
_AT_THE_END = re.compile(rf"{BRACKETED}\s*$")


class Enumerations:
    """The ways in which one search's words can be parted: hotdog is (6), and hot dog is (3,3)."""

    def __init__(self, lexicon: Lexicon, allowed: WordFilter) -> None:
        # The words that were found before a stop still need their displays.
        self._lexicon, self._allowed = lexicon.within(None), allowed

    @cached_property
    def _others(self) -> dict[str, list[str]]:
        return other_displays(self._lexicon)

    def of(self, word: str, usual: str) -> dict[Lengths, str]:
        """Each enumeration of a word and the first display that has it, from the usual one on."""
        found = {lengths_of(self._lexicon, usual): usual}
        for display in self._allowed_others(word):
            found.setdefault(lengths_of(self._lexicon, display), display)
        return found

    def _allowed_others(self, word: str) -> Iterator[str]:
        """The filter has judged only the usual display, and another may be a phrase or a name."""
        for display in self._others.get(word, ()):
            if self._allowed.phrases is False and spelling.is_phrase(display):
                continue
            # Only `english`'s capitals mean anything.
            if self._allowed.proper is False and self._lexicon.curated and not display.islower():
                continue
            yield display


def lengths_of(lexicon: Lexicon, display: str) -> Lengths:
    """The tiles in each part of a display."""
    parts = (spelling.squash(lexicon.speller.tiles(part)) for part in spelling.parts(display))
    return tuple(len(part) for part in parts if part)


def split_enumeration(text: str) -> tuple[str, list[int] | None]:
    """A text without the enumeration that ends it, and that enumeration if there is one.

    >>> split_enumeration("Sundae (3,5)"), split_enumeration("Year (1984)")
    (('Sundae', [3, 5]), ('Year (1984)', None))
    """
    if found := _AT_THE_END.search(text):
        return text[: found.start()].rstrip(), numbers_in(found[0])
    return text, None


def numbers_in(enumeration: str) -> list[int]:
    """The lengths that an enumeration gives."""
    return list(map(int, re.findall("[0-9]+", enumeration)))


def agreed_lengths(typed: list[int] | None, given: Sequence[int] | None) -> list[int] | None:
    """The lengths from a typed enumeration or from the option, which must not differ."""
    if typed and given and typed != list(given):
        template = "You typed ({}), but {} is {}. Leave one of them out."
        cause = Message(template, written(typed), Option("lengths"), written(given))
        raise InputError(cause, code="conflict", parameter="lengths")
    return typed or (None if given is None else list(given))


def written(lengths: Sequence[int]) -> str:
    """An enumeration as it stands between its brackets."""
    return ",".join(map(str, lengths))


def wanted_lengths(lengths: Sequence[int] | None) -> Lengths | None:
    """The lengths that a user asked for, if words can have them."""
    if lengths is None:
        return None
    if not (wanted := tuple(lengths)):
        raise InputError("Give the length of each part, such as 3,5.", parameter="lengths")
    for length in wanted:
        if not 1 <= length <= limits.WORD_LETTERS:
            cause = f"A word has from 1 to {limits.WORD_LETTERS} letters, not {length}."
            raise InputError(cause, parameter="lengths")
    return wanted
