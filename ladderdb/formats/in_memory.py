"""A list of words that a program holds, read as a file of them would be."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeGuard

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.files.reading import Source, Text
from ladderdb.formats.lists.any_form import read_list
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.word_list import WordList

_NAME = "the list of words"


def is_source(given: object) -> TypeGuard[Source]:
    """Whether it is a name, a path or a stream, and so not the words themselves."""
    return isinstance(given, str | os.PathLike) or hasattr(given, "read")


def read_words(words: Iterable[str], options: ReadOptions) -> tuple[Text, WordList]:
    """Each string as one entry. They are read as JSON, where none can pass for a heading."""
    written = json.dumps(_strings(words))
    text = Text(_NAME, written, sha256=hashlib.sha256(written.encode()).hexdigest())
    listed = read_list(text, replace(options, form="json"))
    return replace(text, text=""), listed


def _strings(words: Iterable[str]) -> list[str]:
    # Iterating over a table would give its headings, and over a mapping would drop its values.
    if isinstance(words, Mapping) or hasattr(words, "columns"):
        cause = f"A source may be a list of words, but not a {type(words).__name__}."
        raise InputError(cause, code="wrong_type", hint="Give a list of its words.")
    strings = list(words)
    if len(strings) > limits.LIST_ENTRIES:
        raise limits.over_limit(_NAME.capitalize(), f"{limits.LIST_ENTRIES:,} entries")
    for item in strings:
        if not isinstance(item, str):
            cause = f"A list of words must hold only text, but this has {item!r}."
            raise InputError(cause, code="wrong_type")
    return strings
