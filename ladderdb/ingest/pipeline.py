"""Ingest from end to end: read each source, merge, write a draft and swap it in."""

import os
from contextlib import nullcontext, suppress
from dataclasses import astuple, fields, replace
from operator import attrgetter
from pathlib import Path
from typing import TextIO

from ladderdb.core import bundled
from ladderdb.core.arguments import checked
from ladderdb.core.budget import Progress
from ladderdb.core.errors import InputError, blaming
from ladderdb.core.messages import Message, Option, counted, quoted
from ladderdb.files.csv_output import BYTE_ORDER_MARK, write_csv
from ladderdb.files.ledger import protecting_inputs, reserving
from ladderdb.files.reading import Source, read_text
from ladderdb.files.writing import text_output
from ladderdb.formats.forms import read_list, read_source
from ladderdb.formats.options import Form, ReadOptions
from ladderdb.ingest.report import IngestReport, Reject
from ladderdb.ingest.vocabulary import Vocabulary
from ladderdb.ingest.write import write_database
from ladderdb.store.location import Location, database_path, first_use_list
from ladderdb.store.replace import check_replaceable, database_draft


@checked
def ingest_list(
    *sources: Source,
    db: Location = None,
    form: Form | None = None,
    encoding: str | None = None,
    column: str | int | None = None,
    header: bool | None = None,
    squash: bool | None = None,
    fold_accents: bool = False,
    rejects: str | os.PathLike[str] | None = None,
    bom: bool = False,
    force: bool = False,
    progress: Progress | None = None,
) -> IngestReport:
    """Build a database from paths, binary streams, "-", or bundled lists' names; by default web2.

    If anything fails, the old database is untouched.
    """
    options = ReadOptions(
        form=form,
        encoding=encoding,
        column=column,
        header=header,
        squash=squash,
        fold_accents=fold_accents,
    )
    path = database_path(db)
    check_replaceable(path, force)
    progress = progress or _silent
    sources = sources or (_Bundled(first_use_list(db) or bundled.DEFAULT_LIST),)
    with protecting_inputs():
        with reserving(path), text_output(rejects) if rejects else nullcontext() as stream:
            vocabulary = _read(sources, options, progress)
            if stream:
                _write_rejects(stream, vocabulary, bom)
        _check_words(vocabulary)
        with database_draft(path) as draft:
            write_database(draft, vocabulary, progress)
            check_replaceable(path, force)  # again: the user may have added a table meanwhile
    entries, words, skipped = map(len, (vocabulary.entries, vocabulary.words, vocabulary.skipped))
    return IngestReport(
        path=path,
        entries=entries,
        words=words,
        duplicates=entries - words - skipped,
        skipped=skipped,
        examples=tuple(vocabulary.skipped[:5]),
        sources=tuple(vocabulary.sources),
    )


def build_if_missing(name: str, path: Path, progress: Progress | None) -> None:
    """Build a bundled list's database, unless another process makes that file first."""
    progress = progress or _silent
    vocabulary = _read((_Bundled(name),), ReadOptions(), progress)
    with suppress(_AlreadyBuiltError), database_draft(path) as draft:
        write_database(draft, vocabulary, progress)
        if path.exists():
            raise _AlreadyBuiltError


class _AlreadyBuiltError(Exception):
    """Abandons a draft that is no longer needed."""


def _silent(stage: str, fraction: float) -> None:
    """The progress callback of a caller who wants none."""


class _Bundled(str):
    """A bundled list's name, which no file of the user's can stand for."""


def _bundled_name(source: Source) -> str | None:
    if not isinstance(source, str) or source not in bundled.LISTS:
        return None
    # Release 0.1.0 had no list of this name, and read such a file.
    is_own_file = source == bundled.ENGLISH and Path(source).is_file()
    return None if is_own_file and not isinstance(source, _Bundled) else str(source)


def _read(sources: tuple[Source, ...], options: ReadOptions, progress: Progress) -> Vocabulary:
    names = list(map(_bundled_name, sources))
    if bundled.ENGLISH in names:
        options = replace(options, fold_accents=True)
    vocabulary = Vocabulary(options)
    for done, (source, name) in enumerate(zip(sources, names, strict=True)):
        progress("Reading", 0.2 * done / len(sources))
        if name:
            text = replace(read_text(bundled.list_path(name)), name=name)
            if name == bundled.ENGLISH:
                vocabulary.add_english(text)
                continue
            listed = read_list(text, ReadOptions(form="scored" if name == "modern" else None))
        else:
            with blaming("sources"):
                text = read_source(source, options)
                listed = read_list(text, options)
            if source == bundled.ENGLISH:
                listed.notes.append("This is your file; rename it to get the bundled list.")
        vocabulary.add(text, listed)
    return vocabulary


def _write_rejects(stream: TextIO, vocabulary: Vocabulary, bom: bool) -> None:
    rows = sorted(vocabulary.asides + vocabulary.skipped, key=attrgetter("source", "line"))
    stream.write(BYTE_ORDER_MARK if bom else "")
    write_csv(stream, [field.name for field in fields(Reject)], map(astuple, rows))


def _check_words(vocabulary: Vocabulary) -> None:
    """Refuse a source without a word: it is a mistake, even among others."""
    for source in vocabulary.sources:
        if source.words:
            continue
        message = f"Found no words in {source.name}, so nothing was changed."
        hint = ""
        if source.entries:
            first = next(reject for reject in vocabulary.skipped if reject.source == source.name)
            entries = counted(source.entries, "entry", "entries")
            message += (
                f" Read as {source.description}, it has {entries} such as {quoted(first.text)}"
                f" ({first.reason})."
            )
            hint = Message("See {}, {} and {}.", *map(Option, ("form", "column", "squash")))
        raise InputError(message, parameter="sources", hint=hint)
