"""`ingest` and `upgrade`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

import ladderdb
from ladderdb.cli.options import Commands, DbOption, EncodingOption, FormatOption, HeaderOption
from ladderdb.cli.output import Table, emit, table_of
from ladderdb.cli.terminal import note, printable, progress_bar
from ladderdb.core.errors import counted, quoted
from ladderdb.formats.options import Form
from ladderdb.ingest.report import IngestReport

commands = Commands()

_SCORES = {
    "own": "the list's own",
    "counts": "by rank, from the list's counts",
    "scowl": "from SCOWL",
    "none": "none, as under a tenth of its words are in SCOWL",
}


@commands.add()
def ingest(
    sources: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SOURCE]...", help="Files, -, web2 or modern. By default web2."),
    ] = None,
    form: Annotated[
        Form | None,
        typer.Option(
            "--form",
            metavar="FORM",
            help="lines, words, definitions, table, scored, counts, hunspell, knuth or json.",
        ),
    ] = None,
    encoding: EncodingOption = None,
    column: Annotated[
        str | None,
        typer.Option("--column", help="The words' column: a heading, or a number from 1."),
    ] = None,
    header: HeaderOption = None,
    squash: Annotated[
        bool | None, typer.Option("--squash/--no-squash", help="Join up entries such as ice cream.")
    ] = None,
    fold_accents: Annotated[bool, typer.Option("--fold-accents", help="Strip accents.")] = False,
    rejects: Annotated[
        Path | None,
        typer.Option("--rejects", metavar="FILE", help="Write skipped lines here, as CSV."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace a file that holds something else.")
    ] = False,
    db: DbOption = None,
    format: FormatOption = "text",
) -> None:
    """Build a database from word lists.

    Example: ladderdb ingest words.txt --db mine
    """
    if "-" in (sources or ()) and sys.stdin.isatty():
        note("Type the list, then Ctrl-D.")
    with progress_bar() as progress:
        report = ladderdb.ingest_list(
            *(sources or ()),
            db=db,
            form=form,
            encoding=encoding,
            column=column,
            header=header,
            squash=squash,
            fold_accents=fold_accents,
            rejects=rejects,
            force=force,
            progress=progress,
        )
    emit(
        format,
        text=map(printable, _summary(report)),
        plain=[str(report.path)],
        json=report,
        csv=table_of([report], "path", "entries", "words", "duplicates", "skipped"),
    )


def _summary(report: IngestReport) -> Iterator[str]:
    for source in report.sources:
        squashed = "; phrases squashed" if source.squashed else ""
        yield f"Read {source.name}: {source.encoding}, {source.description}{squashed}."
        yield f"  Scores: {_SCORES[source.scores]}."
        yield from (f"  {line}" for line in source.notes)
    yield (
        f"{counted(report.entries, 'entry', 'entries')}: {counted(report.words, 'word')},"
        f" {counted(report.duplicates, 'duplicate')}, {report.skipped:,} skipped."
    )
    for reject in report.examples:
        where = f"{reject.source}, " if report.sources[1:] else ""
        yield f"  Skipped {quoted(reject.text)} ({where}line {reject.line:,}): {reject.reason}."
    if report.skipped > len(report.examples):
        yield "  --rejects FILE lists them all."
    yield f"Wrote {report.path}"


@commands.add()
def upgrade(db: DbOption = None, format: FormatOption = "text") -> None:
    """Bring a database from an older ladderdb up to date.

    Example: ladderdb upgrade --db mine
    """
    path, upgraded = ladderdb.database_path(db), ladderdb.upgrade(db)
    emit(
        format,
        text=[printable(f"Upgraded {path}" if upgraded else f"{path} is already up to date.")],
        plain=[str(path)],
        json={"path": path, "upgraded": upgraded},
        csv=Table(("path", "upgraded"), [(path, upgraded)]),
    )
