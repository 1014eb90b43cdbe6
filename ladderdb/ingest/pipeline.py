"""Ingest from end to end: read each source, merge, write a draft and swap it in."""

import os
from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext, suppress
from dataclasses import astuple, fields, replace
from operator import attrgetter
from pathlib import Path
from typing import TextIO, cast

from ladderdb.core import bundled
from ladderdb.core.arguments import checked
from ladderdb.core.budget import Progress
from ladderdb.core.errors import blaming
from ladderdb.core.languages import chosen_code
from ladderdb.files.csv_output import BYTE_ORDER_MARK, write_csv
from ladderdb.files.ledger import protecting_inputs, reserving
from ladderdb.files.reading import Source, Text, read_text
from ladderdb.files.suffixes import check_suffix
from ladderdb.files.writing import text_output
from ladderdb.formats.options import Form, ReadOptions, Scores
from ladderdb.formats.sources import read_source
from ladderdb.formats.word_list import WordList
from ladderdb.ingest.edits import carry_edits
from ladderdb.ingest.plausibility import check_reading
from ladderdb.ingest.populate import write_database
from ladderdb.ingest.report import IngestReport, Reject
from ladderdb.ingest.vocabulary import Vocabulary
from ladderdb.store.connection import is_ours, refusal, revision_of
from ladderdb.store.held_list import held_list
from ladderdb.store.location import Location, named_location, path_of, stand_in_for
from ladderdb.store.replace import Replacement, check_replaceable, database_draft


@checked
def ingest_list(
    *sources: Source | Collection[str],
    db: Location = None,
    form: Form | None = None,
    encoding: str | None = None,
    column: str | int | None = None,
    header: bool | None = None,
    squash: bool | None = None,
    fold_accents: bool = False,
    extract: str | None = None,
    member: str | None = None,
    sheet: str | None = None,
    inflect: bool = False,
    language: str | None = None,
    scores: Scores | None = None,
    override: Source | Sequence[Source] = (),
    rejects: str | os.PathLike[str] | None = None,
    bom: bool = False,
    force: bool = False,
    progress: Progress | None = None,
) -> IngestReport:
    """Build a database from paths, binary streams, "-", or bundled lists' names; by default web2.

    A source may also be a list of words, but a string is never a word.
    With no source, only a bundled list is replaced. If anything fails, the old one is untouched.
    """
    options = ReadOptions(
        form=form,
        encoding=encoding,
        column=column,
        header=header,
        squash=squash,
        fold_accents=fold_accents,
        extract=extract,
        member=member,
        sheet=sheet,
        inflect=inflect,
        language=chosen_code(language),
        scores=scores,
    )
    overrides = list(override) if isinstance(override, list | tuple) else [cast(Source, override)]
    location = named_location(db)
    path = path_of(location)
    default = bundled.list_named(location) or bundled.WEB2

    def check_nothing_is_lost() -> None:
        if not sources and not force:
            _check_holds_no_own_list(path, default, overrides)
        check_replaceable(path, force)

    if rejects:
        check_suffix(Path(rejects), "csv", parameter="rejects")
    if not is_ours(path):
        check_suffix(path, "database", parameter="db")
    check_nothing_is_lost()
    progress = progress or _silent
    with protecting_inputs():
        with reserving(path), text_output(rejects, "csv") if rejects else nullcontext() as stream:
            vocabulary = _read(sources or [default], overrides, options, progress)
            if stream:
                _write_rejects(stream, vocabulary, bom)
        _check_readings(vocabulary)
        return _replace(
            path, vocabulary, force=force, check=check_nothing_is_lost, progress=progress
        )


def _replace(
    path: Path,
    vocabulary: Vocabulary,
    *,
    force: bool,
    check: Callable[[], None],
    progress: Progress,
) -> IngestReport:
    """Put a new database, with all that is the user's, in the place of any old one."""
    with Replacement(path, force) as replacement, database_draft(path) as draft:
        write_database(draft, vocabulary, progress)
        replacement.lock()  # before anything of the user's is read
        if stand_in := stand_in_for(path):  # it is only read, so damage to it is no obstacle
            edits = carry_edits(stand_in, draft, force=True)
        else:
            edits = carry_edits(path, draft, force=force)
        replacement.hand_over(draft)  # after all other writing, so that no trigger fires
        check()  # again: the file may have changed meanwhile
        replaced = held_list(path)
    entries, words, skipped = map(len, (vocabulary.entries, vocabulary.words, vocabulary.skipped))
    return IngestReport(
        path=path,
        entries=entries,
        words=words,
        duplicates=entries - words - skipped,
        skipped=skipped,
        examples=tuple(vocabulary.skipped[:5]),
        sources=tuple(vocabulary.sources),
        replaced=replaced.name if replaced else None,
        old_file=replacement.old_file,
        left_behind=replacement.left_behind,
        edits=edits,
    )


def _check_holds_no_own_list(path: Path, default: str, overrides: Sequence[Source]) -> None:
    """Refuse to replace a user's list by one that was not named. An override may be given again."""
    held = held_list(path)
    given = {Path(file).name for file in overrides if isinstance(file, str | os.PathLike)}
    if held is None or given.issuperset(held.own_sources):
        return
    revision_of(path)  # a damaged, locked or newer file is refused for that reason
    cause = f"{path} holds your own list, from {held.name}, and no source was given."
    hint = f"Name the list that should replace it, such as {default}."
    raise refusal(cause, "would_lose_data", hint)


def build_if_missing(name: str, path: Path, progress: Progress | None) -> None:
    """Build a bundled list's database, unless another process makes that file first."""
    progress = progress or _silent
    vocabulary = _read([name], [], ReadOptions(), progress)
    with suppress(_AlreadyBuiltError), database_draft(path) as draft:
        write_database(draft, vocabulary, progress)
        if path.exists():
            raise _AlreadyBuiltError


def rebuild(name: str, path: Path, check: Callable[[], None], progress: Progress | None) -> None:
    """Ingest a bundled list again, unless `check` objects to the old file once that is locked."""
    progress = progress or _silent
    check_replaceable(path, force=False)
    vocabulary = _read([name], [], ReadOptions(), progress)
    _replace(path, vocabulary, force=False, check=check, progress=progress)


class _AlreadyBuiltError(Exception):
    """Abandons a draft that is no longer needed."""


def _silent(stage: str, fraction: float) -> None:
    """The progress callback of a caller who wants none."""


def _read(
    sources: Sequence[Source | Collection[str]],
    overrides: Sequence[Source],
    options: ReadOptions,
    progress: Progress,
) -> Vocabulary:
    lists = []
    for done, source in enumerate(sources):
        progress("Reading", 0.1 * done / len(sources))
        with blaming("sources"):
            lists.append(_read_one(source, options))
    if any(listed.is_bundled and listed.scored for _, listed in lists):  # english has no accents
        options = replace(options, fold_accents=True)
    declared = next((listed.language for _, listed in lists if listed.form == "hunspell"), None)
    vocabulary = Vocabulary(replace(options, language=options.language or declared))
    progress("Spelling", 0.1)
    while lists:
        vocabulary.add(*lists.pop(0))
    for source in overrides:
        text, listed = _read_override(source)
        listed.squash |= any(earlier.squashed for earlier in vocabulary.sources)
        vocabulary.add(text, listed, overrides=True)
    return vocabulary


def _read_one(source: Source | Collection[str], options: ReadOptions) -> tuple[Text, WordList]:
    if name := bundled.list_named(source):
        text = replace(read_text(bundled.list_path(name), "UTF-8"), name=name)
        return text, _bundled_list(text)
    return read_source(source, options)


def _bundled_list(text: Text) -> WordList:
    """A list whose form needs no telling. english comes spelled, scored and marked."""
    if text.name == bundled.ENGLISH:
        rows = list(map(bundled.english_row, text.text.splitlines()))
        listed = WordList("scored", "words with senses", [row.display for row in rows], ())
        listed = replace(listed, values=[row.score for row in rows], squash=True, curated=rows)
    elif text.name == bundled.MODERN:
        scores = bundled.plain_scores()
        listed = WordList("scored", "the plain words of english", list(scores), range(len(scores)))
        listed.values = list(scores.values())
    else:
        entries = text.text.split()
        listed = WordList("lines", "one entry a line", entries, range(1, len(entries) + 1))
    return replace(listed, scored=listed.values is not None, language="en", is_bundled=True)


def _read_override(source: Source) -> tuple[Text, WordList]:
    """A personal list, whose numbers are scores whatever they look like."""
    with blaming(
        "override", "An override has a word a line, with its score if it has one: CAT;60."
    ):
        text, listed = read_source(source, ReadOptions(scores="own"))
    listed.scored, listed.notes = True, []
    return text, listed


def _write_rejects(stream: TextIO, vocabulary: Vocabulary, bom: bool) -> None:
    rows = sorted(vocabulary.asides + vocabulary.skipped, key=attrgetter("source", "line"))
    stream.write(BYTE_ORDER_MARK if bom else "")
    write_csv(stream, [field.name for field in fields(Reject)], map(astuple, rows))


def _check_readings(vocabulary: Vocabulary) -> None:
    for source in vocabulary.sources:
        skipped = [reject for reject in vocabulary.skipped if reject.source == source.name]
        left_out = sum(aside.source == source.name for aside in vocabulary.asides)
        check_reading(source, skipped, left_out, vocabulary.options)
