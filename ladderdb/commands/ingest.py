"""`ingest`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.common_options import Encoding, Header, Member, Sheet
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View, table_of
from ladderdb.core.messages import Message, Option, advice, counted, quoted

_SCORES = {
    "own": "the list's own",
    "counts": "by rank, from the list's counts",
    "scowl": "from the english list",
    "none": "none",
}


@command("ingest", only="command line")
def ingest(
    request: Request,
    *,
    sources: Annotated[
        list[str] | None,
        Parameter(
            "Files, -, english, modern or web2. By default web2.",
            positional=True,
            metavar="[SOURCE]...",
            stdin_prompt="Type the list, then Ctrl-D.",
        ),
    ] = None,
    form: Annotated[
        ladderdb.Form | None,
        Parameter(
            "lines, words, definitions, table, scored, counts, hunspell, knuth or json.",
            metavar="FORM",
        ),
    ] = None,
    encoding: Encoding = None,
    column: Annotated[
        str | None, Parameter("The words' column: a heading, or a number from 1.")
    ] = None,
    header: Header = None,
    extract: Annotated[
        str | None,
        Parameter("Read lines by the groups word, score and definition.", metavar="REGEX"),
    ] = None,
    sheet: Sheet = None,
    member: Member = None,
    inflect: Annotated[bool, Parameter("Expand a Hunspell dictionary's affixes.")] = False,
    language: Annotated[str | None, Parameter("Such as de, es or tr.", metavar="CODE")] = None,
    scores: Annotated[ladderdb.Scores | None, Parameter("Where the scores come from.")] = None,
    override: Annotated[
        list[str] | None, Parameter("Your own scores and words. Repeatable.", metavar="FILE")
    ] = None,
    squash: Annotated[
        bool | None, Parameter("Join up entries such as ice cream.", negatable=True)
    ] = None,
    fold_accents: Annotated[bool, Parameter("Strip accents.")] = False,
    rejects: Annotated[
        Path | None, Parameter("Write skipped lines here, as CSV.", metavar="FILE")
    ] = None,
    force: Annotated[bool, Parameter("Replace a file that ingest would refuse.")] = False,
) -> View:
    """Build a database from word lists.

    Example: ladderdb ingest words.txt --db mine
    """
    report = ladderdb.ingest_list(
        *(sources or ()),
        db=request.location,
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
        language=language,
        scores=scores,
        override=override or (),
        rejects=rejects,
        bom=request.bom,
        force=force,
        progress=request.progress,
    )
    if rejects and request.format != "csv":
        request.bom = False  # the mark was for the rejects
    if request.format in ("plain", "csv"):
        for line in _replacement(report):
            request.remark(line, dim=False)
    return View(
        json=report,
        table=table_of([report], "path", "entries", "words", "duplicates", "skipped"),
        plain=[str(report.path)],
        text=map(request.spell, _report_lines(report)),
    )


def _report_lines(report: ladderdb.IngestReport) -> Iterator[str]:
    """What was decided about each source, and what came of them."""
    for source in report.sources:
        squashed = "; phrases squashed" if source.squashed else ""
        yield f"Read {source.name}: {source.encoding}, {source.description}{squashed}."
        yield f"  Scores: {_SCORES[source.scores]}."
        yield from (Message("  {}", note) for note in source.notes)
    yield (
        f"{counted(report.entries, 'entry', 'entries')}: {counted(report.words, 'word')},"
        f" {counted(report.duplicates, 'duplicate')}, {report.skipped:,} skipped."
    )
    for reject in report.examples:
        where = f"{reject.source}, " if report.sources[1:] else ""
        yield f"  Skipped {quoted(reject.text)} ({where}line {reject.line:,}): {reject.reason}."
    if report.skipped > len(report.examples):
        yield advice("  {} lists them all.", Option("rejects", "FILE"))
    yield from _replacement(report)
    yield f"Wrote {report.path}"


def _replacement(report: ladderdb.IngestReport) -> Iterator[str]:
    if report.replaced:
        yield f"Replaced the old list, which came from {report.replaced}."
    if report.left_behind:
        yield f"Could not carry over your own {', '.join(report.left_behind)}."
    if report.old_file:
        yield f"Kept the old file as {report.old_file}"
    if report.edits:
        edits = counted(report.edits, "edit")
        yield f"Applied your {edits} to the new list too. See 'ladderdb words edits'."
