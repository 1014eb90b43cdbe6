"""An enumeration such as (3,5), typed where a crossword prints it: after a pattern or a clue."""

import re

from ladderdb.commands.shared.values import part_lengths
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, advice, joined
from ladderdb.core.speller import Speller

_AT_THE_END = re.compile(r"\(\s*([0-9]{1,2}(?:[\s,-]+[0-9]{1,2})*)\s*\)\s*$")
_ONE_LETTER_EACH = re.compile(r"(?:[^\W\d]|[?.@#,\s-])+")


def split_enumeration(text: str) -> tuple[str, list[int] | None]:
    """A text without the enumeration that ends it, and that enumeration if there is one.

    >>> split_enumeration("Sundae (3,5)"), split_enumeration("Year (1984)")
    (('Sundae', [3, 5]), ('Year (1984)', None))
    """
    if found := _AT_THE_END.search(text):
        return text[: found.start()].rstrip(), part_lengths(found[1])
    return text, None


def agreed_lengths(typed: list[int] | None, option: str | None) -> list[int] | None:
    """The lengths from a typed enumeration or from the option, which must not differ."""
    given = part_lengths(option)
    if typed and given and typed != given:
        template = "You typed ({}), but {} is {}. Leave one of them out."
        cause = Message(template, _written(typed), Option("lengths"), _written(given))
        raise InputError(cause, code="conflict", parameter="lengths")
    return typed or given


def word_lengths(pattern: str, language: str) -> list[int] | None:
    """The lengths of the words that spaces or commas part, if each sign is one letter.

    >>> word_lengths("i?? c????", "en"), word_lengths("i* c*", "en")
    ([3, 5], None)
    """
    if not _ONE_LETTER_EACH.fullmatch(pattern):
        return None
    return [len(word) for word in Speller(language).tiles(pattern).replace(",", " ").split()]


def lengths_option(lengths: list[int]) -> Option:
    """The option that asks for these lengths."""
    return Option("lengths", _written(lengths))


def notes_on_clue(clue: str | None, lengths: list[int] | None) -> list[str]:
    """A note if a clue ends in an enumeration that the search did not use."""
    _, typed = split_enumeration(clue or "")
    if not typed or typed == lengths:
        return []
    ignored = f"The ({_written(typed)}) in the clue is ignored."
    return [joined(ignored, advice("To use it, give {}.", lengths_option(typed)))]


def notes_on_size(pattern: str, lengths: list[int] | None, language: str) -> list[str]:
    """A note if a pattern and an enumeration have different numbers of letters."""
    words = word_lengths(pattern, language)
    if not lengths or not words or sum(words) == sum(lengths):
        return []
    return [
        f"The pattern's length is {sum(words)}, but ({_written(lengths)}) needs {sum(lengths)}."
    ]


def _written(lengths: list[int]) -> str:
    return ",".join(map(str, lengths))
