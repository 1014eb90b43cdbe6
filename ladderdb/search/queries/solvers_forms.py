"""The ways in which solvers write a phrase's shape: i* (3,5), (3,5) i*, i* 3,5 and i??/c????."""

import re
from collections.abc import Sequence

from ladderdb.core.errors import InputError
from ladderdb.core.speller import Speller
from ladderdb.search.queries.enumeration import (
    BRACKETED,
    agreed_lengths,
    numbers_in,
    split_enumeration,
    written,
)

_IN_FRONT = re.compile(rf"\s*{BRACKETED}(?P<rest>.*)", re.DOTALL)
# Digits are also a pattern's own signs, so bare ones count only if they stand apart from the rest.
_BARE = r"[1-9][0-9]?(?:, *[1-9][0-9]?)+"
_BARE_AT_THE_END = re.compile(rf"(?P<rest>[^0-9]*[^0-9\s,])\s+{_BARE}\s*")
_BARE_IN_FRONT = re.compile(rf"\s*{_BARE}\s+(?P<rest>[^0-9\s,][^0-9]*)")
_ONE_LETTER_EACH = re.compile(r"(?:[^\W\d]|[?.@#,/\s-])+")
_GAP = re.compile("[,/]")
# In a query, a slash is followed by small letters to rearrange. This one is not.
_SLASH_BETWEEN_WORDS = re.compile("[^/]/.*[A-Z/]")


def split_pattern(text: str) -> tuple[str, list[int] | None]:
    """A pattern or some letters, and the enumeration that stands before or after them.

    >>> split_pattern("(3,5) i*"), split_pattern("i* 3,5"), split_pattern("12,21")
    (('i*', [3, 5]), ('i*', [3, 5]), ('12,21', None))
    """
    rest, lengths = split_enumeration(text)
    if lengths:
        return rest, lengths
    for form in (_IN_FRONT, _BARE_AT_THE_END, _BARE_IN_FRONT):
        if found := form.fullmatch(text):
            numbers = text[: found.start("rest")] + text[found.end("rest") :]
            return found["rest"].strip(), numbers_in(numbers)
    return text, None


def read_pattern(text: str, given: Sequence[int] | None) -> tuple[str, list[int] | None]:
    """A crossword pattern, and the lengths that were typed with it or `given`."""
    pattern, typed = split_pattern(text)
    return pattern or ("*" if typed else ""), agreed_lengths(typed, given)


def read_query(
    text: str, given: Sequence[int] | None, speller: Speller
) -> tuple[str, list[int] | None]:
    """A query in the notation of `find`, and the lengths that were typed with it or `given`.

    >>> read_query("I??/C????", None, Speller("en"))
    ('i??c????', [3, 5])
    """
    query, typed = split_pattern(text)
    if not re.search("[,-]", text.replace(query, "", 1)):
        query, typed = text, None  # digits alone in brackets are a group of the notation
    has_slashes = bool(_SLASH_BETWEEN_WORDS.search(query) and word_lengths(query, speller))
    # The notation has its enumeration at the end, in brackets. Any other form is a solver's.
    is_a_solvers = has_slashes or (typed and not split_enumeration(text)[1])
    if is_a_solvers and means_letters(query):
        query = speller.lower(query)
    if (has_slashes or "," in query) and (words := word_lengths(query, speller)):
        if typed and typed != words:
            cause = f"The pattern's words are ({written(words)}), but you typed ({written(typed)})."
            raise InputError(cause, code="conflict", parameter="query")
        query, typed = _GAP.sub("", query), words
    return query or ("*" if typed else ""), agreed_lengths(typed, given)


def word_lengths(pattern: str, speller: Speller) -> list[int] | None:
    """The lengths of the words that spaces, commas or slashes part, if each sign is one letter.

    >>> word_lengths("i?? c????", Speller("en")), word_lengths("i* c*", Speller("en"))
    ([3, 5], None)
    """
    if not _ONE_LETTER_EACH.fullmatch(pattern) or pattern.lstrip().startswith("/"):
        return None
    return [len(word) for word in _GAP.sub(" ", speller.tiles(pattern)).split()]


def means_letters(text: str) -> bool:
    """Whether a query's capitals look like letters: they stand among blanks, or none is repeated.

    >>> means_letters("B?N?N?"), means_letters("A~A"), means_letters("AkB;AlB")
    (True, False, False)
    """
    capitals = re.findall("[A-Z]", text)
    if not capitals or re.search("[;=~]", text):
        return False
    has_blanks = bool(re.search("[?._]", text))
    return has_blanks or len(set(capitals)) == len(capitals)
