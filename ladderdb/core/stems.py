"""The stems by which clues and definitions are compared. The bundled index is made of these."""

import re
from functools import lru_cache

from ladderdb.core import spelling

_IGNORED = frozenset(
    [
        "a",
        "an",
        "the",
        "of",
        "to",
        "or",
        "and",
        "in",
        "on",
        "at",
        "by",
        "for",
        "from",
        "with",
        "as",
        "is",
        "are",
        "be",
        "it",
        "its",
        "s",
        "that",
        "this",
        "who",
        "which",
        "eg",
        "etc",
        "say",
        "maybe",
        "perhaps",
        "briefly",
        "abbr",
        "example",
        "kind",
        "type",
        "sort",
        "some",
        "something",
        "someone",
    ]
)
_ENDING = re.compile(r"(?<=\w{3})(?:ie[sd]|ing|ed|(?<=[sxzh])es|(?<![su])s)$")


@lru_cache(20_000)
def stem(word: str) -> str:
    """A lower-case word without its inflection, roughly but always alike.

    >>> {stem(word) for word in ("hope", "hopes", "hoping")}, stem("flies") == stem("fly")
    ({'hop'}, True)
    """
    word = re.sub("ie[sd]$", "y", word) if len(word) > 4 else word
    word = re.sub(r"(?<=\w{3})e$", "", _ENDING.sub("", word))
    return re.sub(r"(?<=\w{2})([^aeiouls])\1$", r"\1", word)


def stems(text: str) -> list[str]:
    """The distinct stems of a text's words, without the words that say nothing."""
    words = re.findall(
        r"[^\W\d_]+", spelling.normalise(text, fold_accents=True).replace("e.g.", "")
    )
    return list(dict.fromkeys(stem(word) for word in words if word not in _IGNORED))
