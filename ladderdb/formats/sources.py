"""From a user's list to its entries: unpacking, decoding and sizing it, then reading its form."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import cast

from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option
from ladderdb.files.parts import SeveralPartsError
from ladderdb.files.raw import Raw
from ladderdb.files.reading import Source, Text, decoded, read_raw
from ladderdb.formats import size
from ladderdb.formats.hunspell.affixes import Affixes, declared_encoding
from ladderdb.formats.lists.any_form import is_json, read_list
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.word_list import WordList


def read_source(source: Source | Iterable[str], options: ReadOptions) -> tuple[Text, WordList]:
    """A list's entries, and its file without the text. A program may give the words themselves."""
    if not isinstance(source, str | os.PathLike) and not hasattr(source, "read"):
        return _read_strings(source, options)
    source = cast(Source, source)
    text, affixes = _text_and_affixes(read_raw(source, options.member, options.sheet), options)
    listed = read_list(text, options, affixes)
    listed.notes += text.notes
    if options.inflect and listed.form != "hunspell":
        listed.notes.append(Message("Ignoring {}, which is for Hunspell.", Option("inflect", True)))
    return replace(text, text=""), listed


def _read_strings(words: Iterable[str], options: ReadOptions) -> tuple[Text, WordList]:
    """Each string as one entry. They are read as JSON, where none can pass for a heading."""
    # Iterating over a table would give its headings, and over a mapping would drop its values.
    if isinstance(words, Mapping) or hasattr(words, "columns"):
        cause = f"A source may be a list of words, but not a {type(words).__name__}."
        raise InputError(cause, code="wrong_type", hint="Give a list of its words.")
    strings = list(words)
    for item in strings:
        if not isinstance(item, str):
            cause = f"A list of words must hold only text, but this has {item!r}."
            raise InputError(cause, code="wrong_type")
    written = json.dumps(strings)
    text = Text("the list of words", written, sha256=hashlib.sha256(written.encode()).hexdigest())
    return replace(text, text=""), read_list(text, replace(options, form="json"))


def _text_and_affixes(raw: Raw, options: ReadOptions) -> tuple[Text, Affixes | None]:
    """A file's text, and the rules beside it if it is a Hunspell dictionary."""
    is_dic = options.form == "hunspell" if options.form else raw.name.lower().endswith(".dic")
    aff = raw.beside(".aff") if is_dic and not options.extract else None
    encoding = options.encoding or (declared_encoding(aff) if aff else None)
    text = decoded(raw, encoding, partial(_check_size, options=options))
    affixes = None if aff is None else Affixes(aff, text.encoding)
    return text, affixes


def _check_size(name: str, blocks: Iterator[str], options: ReadOptions) -> None:
    """Count a large file in the way that suits its first block, less its title and headings."""
    opening = next(blocks, "")
    if is_json(opening, options):
        return size.check_json(name, chain([opening], blocks))
    check = size.check_lines
    try:
        listed = read_list(Text(name, opening), replace(options, inflect=False))
    except InputError as error:
        if error.code == "over_limit":
            raise
    else:
        check = size.check_words if listed.form == "words" else check
        asides = {number for number, _ in listed.asides}
        numbered = enumerate(opening.split("\n"), 1)
        opening = "\n".join(line for number, line in numbered if number not in asides)
    return check(name, chain([opening], blocks))


def every_part(source: Source, options: ReadOptions) -> Iterator[tuple[Text, Affixes | None]]:
    """The text of a file, or of each sheet of a workbook and each member of an archive."""
    try:
        yield _text_and_affixes(read_raw(source, options.member, options.sheet), options)
    except SeveralPartsError as error:
        part_was_chosen = getattr(options, str(error.parameter))
        if part_was_chosen or source == "-":  # standard input cannot be read again
            raise
        for part in error.choices:
            if error.parameter == "sheet":
                yield from every_part(source, replace(options, sheet=part))
            else:
                yield from every_part(source, replace(options, member=part))
