"""Parsing a crossword pattern, in the spellings of all the usual tools."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from ladderdb.core import limits, spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted
from ladderdb.core.speller import Speller
from ladderdb.search.queries import tree
from ladderdb.search.queries.tree import ANY, RUN, Bounds, Node, PatternCell

SYMBOLS = {"@": "[aeiou]", "#": "[^aeiou]"} | dict.fromkeys("-_?.", ANY) | dict.fromkeys("*%", RUN)
_CODEWORD_NUMBERS = 26
_GAP = re.compile(r"[,/](?![^\[]*\])")
_IGNORED = re.compile(r"[\s'’]")
_TOKEN = re.compile(r"\[[^\[\]]*\]|.", re.DOTALL)
_SET_ITEM = re.compile(r"(.)(?:-(.))?", re.DOTALL)


def parse_pattern(text: str) -> Node:
    """A normalised pattern as a tree. Commas or slashes part the words of a phrase.

    >>> parse_pattern("a-[b-d]%@").parts
    ('a', '.', '[b-d]', '*', '[aeiou]')
    """
    return tree.sequence(*_parts(text))


def part_bounds(text: str) -> list[Bounds]:
    """The lengths that each part of a pattern can have."""
    return [tree.bounds_of(part, {}) for part in _parts(text)]


def _parts(text: str) -> list[Node]:
    _check_size(text)
    parts = _GAP.split(_IGNORED.sub("", text))
    if not all(parts):
        empty = "A part of the pattern" if len(parts) > 1 else "The pattern"
        raise InputError(f"{empty} is empty.", hint="Try one such as ab--rd, or ???,?????.")
    return [tree.sequence(*_cells(part)) for part in parts]


def _check_size(text: str) -> None:
    if len(text) > limits.PATTERN_CHARACTERS:
        raise limits.over_limit("The pattern", f"{limits.PATTERN_CHARACTERS} characters")


def parse_codeword(text: str, known: Mapping[int, str], speller: Speller) -> Node:
    """Numbers that stand for letters, a different one each. Some letters may be known."""
    _check_size(text)
    numbers = list(map(_codeword_number, text.replace(",", " ").split()))
    if not numbers:
        raise InputError("The codeword is empty.", hint="Try one such as '12 5 12 19'.")
    letters = {_codeword_number(n): speller.tiles(str(letter)) for n, letter in known.items()}
    for letter in letters.values():
        if len(letter) != 1 or not spelling.is_letter(letter):
            raise InputError(
                f"A number stands for one letter, not {quoted(letter)}.", parameter="known"
            )
        if list(letters.values()).count(letter) > 1:
            raise InputError(
                f"Two numbers cannot both be {letter}.", code="conflict", parameter="known"
            )
    other = f"[^{''.join(letters.values())}]" if letters else ANY
    return tree.all_of(
        tree.sequence(*(letters.get(number, other) for number in numbers)), tree.sequence(*numbers)
    )


def _codeword_number(typed: object) -> str:
    if not (re.fullmatch("[0-9]{1,2}", str(typed)) and 1 <= int(str(typed)) <= _CODEWORD_NUMBERS):
        cause = f"A codeword has numbers from 1 to {_CODEWORD_NUMBERS}, not {quoted(typed)}."
        raise InputError(cause, hint="Put spaces between them, as in '12 5 12 19'.")
    return str(typed).lstrip("0")


def _cells(text: str) -> Iterator[PatternCell]:
    for token in _TOKEN.findall(text):
        if len(token) > 1:
            yield letter_set(token)
        elif token in SYMBOLS:
            yield SYMBOLS[token]
        elif token in "0123456789" or spelling.is_letter(token):
            yield token
        else:
            raise _stray(token)


def letter_set(token: str) -> PatternCell:
    """The cell for some letters in brackets."""
    negated = token[1] in "^!"
    inside = token[2:-1] if negated else token[1:-1]
    items = inside.replace(",", "")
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
    return f"[^{items}]" if negated else f"[{items}]"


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
