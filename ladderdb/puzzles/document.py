"""A puzzle document: plain JSON that holds all that is needed to print, play and mark a puzzle.

Every document has these keys, beside those of its kind:

- `kind`: the name that its kind declares.
- `used`: the words of the spelling list that it practises, as they are written.
- `left_out`: the list's other words, each as {word, reason}.
- `quotes_dictionary`: whether a clue is WordNet's, which the key must then credit. No setter
  gives such a clue, but a document that a user has stored may have one.

The words to find are under `words`, `entries`, `items` or `rungs`. A `hint` clues one of them.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from ladderdb.core.errors import InputError
from ladderdb.core.messages import printable, quoted

Document = dict[str, Any]
# A word to be found, with at least `word` (its letters), `display` and `clue`.
Answer = dict[str, Any]


class _Type(NamedTuple):
    name: str
    classes: tuple[type, ...]


_TEXT, _NUMBER = _Type("text", (str,)), _Type("a whole number", (int,))
_LIST = _Type("a list", (list, tuple))
_LISTS = (
    *("ends", "entries", "groups", "halves", "items", "ladder", "left_out", "longest"),
    *("path", "rows", "rungs", "used", "words"),
)
# A key has the same type in every kind that uses it.
_TYPES = {
    **dict.fromkeys(("word", "display", "clue", "reason", "letters", "centre"), _TEXT),
    **dict.fromkeys(("direction", "instruction", "moves", "shown"), _TEXT),
    **dict.fromkeys(("shortest", "good", "excellent", "directions"), _NUMBER),
    **dict.fromkeys(("number", "row", "column"), _NUMBER),
    **dict.fromkeys(_LISTS, _LIST),
}
# What Python raises when it is given a value that is missing, empty, too large or of another type.
_FAULTS_OF_BAD_DATA = (
    ArithmeticError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)


class Game(NamedTuple):
    """All that a player needs: a puzzle, and the words that may be typed.

    Every ladder of one length has the same words, so that a site stores them once. Each may carry
    a mark after a space, such as whether a hint may use it; `play_ladders.py` lists the marks.
    """

    puzzle: Document
    words: Sequence[str]


def words_of(document: Document) -> Iterator[Answer]:
    """The words that a puzzle asks for, in whichever of its lists they are, each with its facts.

    >>> list(words_of({"rows": ["at", "tc"], "words": ["cat"]}))
    [{'word': 'cat'}]
    """
    for key in ("words", "entries", "items", "rungs"):
        for word in document.get(key, ()):
            yield {"word": word} if isinstance(word, str) else word


def answers_of(document: Document) -> Iterator[Answer]:
    """The words that a puzzle asks for by a clue. That clue may be empty."""
    yield from (word for word in words_of(document) if "clue" in word)
    if hint := document.get("hint"):
        yield hint


def needs_bank(answer: Answer) -> bool:
    """Whether an answer has no clue, and is not given in `halves` instead."""
    return not answer["clue"] and "halves" not in answer


def unclued_words(document: Document) -> list[str]:
    """The answers that have no clue, in alphabetical order."""
    words = {answer["display"] for answer in answers_of(document) if needs_bank(answer)}
    return sorted(words, key=lambda word: (word.casefold(), word))


def banked_words(document: Document) -> list[str]:
    """The words for a word bank. One word alone would be the answer, so it gets no bank."""
    words = unclued_words(document)
    return words if len(words) > 1 else []


def _check_types(documents: Sequence[Document]) -> None:
    """Refuse a document in which one of the known keys has the wrong type."""
    for number, document in enumerate(documents, 1):
        if not isinstance(document, dict):
            raise InputError(f"Puzzle {number} must be a dictionary.", parameter="documents")
        for key, value in _fields_in(document):
            if key in _TYPES and not isinstance(value, _TYPES[key].classes):
                cause = f"In puzzle {number}, {quoted(key)} must be {_TYPES[key].name}."
                raise InputError(cause, parameter="documents")


def _fields_in(document: Document) -> Iterator[tuple[str, object]]:
    """The keys and values of a document, and of the words in it."""
    yield from document.items()
    for key, value in document.items():
        if key in _LISTS or key == "hint":
            for part in value if isinstance(value, list | tuple) else [value]:
                if isinstance(part, dict):
                    yield from part.items()


@contextmanager
def whole_documents(documents: Sequence[Document], *also: type[Exception]) -> Iterator[None]:
    """For a block that reads a user's documents: a key that is missing or wrong is their fault."""
    _check_types(documents)
    faults: tuple[type[Exception], ...] = (*_FAULTS_OF_BAD_DATA, *also)
    try:
        yield
    except faults as error:
        cause = f"A puzzle's document is not whole: {printable(str(error)).rstrip('.')}."
        raise InputError(cause, parameter="documents") from error
