"""Parsing a crossword pattern, in the spellings of all the usual tools."""

import re
import unicodedata
from collections.abc import Iterator

from ladderdb.core import limits, spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted

# A cell stands for one letter. It is a digit, or a regular expression: a letter, ANY or a [set].
Cell = str
# The cells between two runs. A pattern without a run is one segment.
Segment = tuple[Cell, ...]

ANY = "."
DIGITS = frozenset("0123456789")
_RUN = "*"
_SYMBOLS = (
    {"@": "[aeiou]", "#": "[^aeiou]"} | dict.fromkeys("-_?.", ANY) | dict.fromkeys("*%", _RUN)
)
_TOKEN = re.compile(r"\[[^\[\]]*\]|.", re.DOTALL)
_SET_ITEM = re.compile(r"(.)(?:-(.))?", re.DOTALL)


def parse_pattern(text: str) -> list[Segment]:
    """The segments of a normalised pattern. Only the first and the last can be empty.

    >>> parse_pattern("a-[b-d]%@")
    [('a', '.', '[b-d]'), ('[aeiou]',)]
    """
    if len(text) > limits.PATTERN_CHARACTERS:
        raise limits.over_limit("The pattern", f"{limits.PATTERN_CHARACTERS} characters")
    segments: list[Segment] = [()]
    for cell in _cells("".join(text.split())):
        if cell != _RUN:
            segments[-1] += (cell,)
        elif segments[-1] or len(segments) == 1:
            segments.append(())
    if segments == [()]:
        raise InputError("The pattern is empty. Try one such as ab--rd.")
    return segments


def _cells(text: str) -> Iterator[Cell]:
    for token in _TOKEN.findall(text):
        if len(token) > 1:
            yield _letter_set(token)
        elif token in _SYMBOLS:
            yield _SYMBOLS[token]
        elif token in DIGITS or spelling.is_letter(token):
            yield token
        else:
            raise _stray(token)


def _letter_set(token: str) -> Cell:
    negated = token[1] in "^!"
    items = token[1 + negated : -1].replace(",", "")
    if not items:
        raise InputError(f"The brackets {quoted(token)} hold no letters.")
    for first, last in _SET_ITEM.findall(items):
        for character in first + last:
            if _is_long_dash(character):
                raise _stray(character)
            if not spelling.is_letter(character):
                raise InputError(
                    f"Brackets hold letters and ranges such as a-m, unlike {quoted(token)}."
                )
        if last and last < first:
            raise InputError(f"The range {first}-{last} runs backwards. Write {last}-{first}.")
    return f"[{'^' * negated}{items}]"


def _is_long_dash(character: str) -> bool:
    return character == "−" or (character != "-" and unicodedata.category(character) == "Pd")


def _stray(character: str) -> InputError:
    if _is_long_dash(character) or character == "…":
        kind = "an ellipsis" if character == "…" else "a long dash"
        return InputError(
            f"The pattern has {kind} ({character}), which phones and word processors put in for"
            " several characters. Type ? or _ for each unknown letter."
        )
    if character == "[":
        return InputError("The pattern has an unclosed bracket: a [ needs its ], as in [abc].")
    if character == "]":
        return InputError("The pattern has a closing bracket ] with no [ before it.")
    return InputError(
        f"The pattern has {quoted(character)}, which has no meaning."
        " Use letters, digits, - _ ? . for one letter, * % for a run, @ # and [abc]."
    )
