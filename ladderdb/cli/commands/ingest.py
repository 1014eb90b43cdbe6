"""`ingest`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

import ladderdb
from ladderdb.cli.command import command
from ladderdb.cli.flags import said
from ladderdb.cli.options import (
    DbOption,
    EncodingOption,
    HeaderOption,
    MemberOption,
    OutputOptions,
    SheetOption,
)
from ladderdb.cli.searching import note_data_home
from ladderdb.cli.terminal import note, progress_bar
from ladderdb.formats.options import Form, Scores
from ladderdb.views.ingest import report_lines, report_view


@command()
def ingest(
    *,
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SOURCE]...", help="Files, -, english, modern or web2. By default web2."
        ),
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
    extract: Annotated[
        str | None,
        typer.Option(
            "--extract",
            metavar="REGEX",
            help="Read lines by the groups word, score and definition.",
        ),
    ] = None,
    sheet: SheetOption = None,
    member: MemberOption = None,
    inflect: Annotated[
        bool, typer.Option("--inflect", help="Expand a Hunspell dictionary's affixes.")
    ] = False,
    language: Annotated[
        str | None, typer.Option("--language", metavar="CODE", help="Such as de, es or tr.")
    ] = None,
    scores: Annotated[
        Scores | None, typer.Option("--scores", help="Where the scores come from.")
    ] = None,
    override: Annotated[
        list[str] | None,
        typer.Option("--override", metavar="FILE", help="Your own scores and words. Repeatable."),
    ] = None,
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
    output: OutputOptions,
) -> None:
    """Build a database from word lists.

    Example: ladderdb ingest words.txt --db mine
    """
    note_data_home()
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
            extract=extract,
            member=member,
            sheet=sheet,
            inflect=inflect,
            language=language,
            scores=scores,
            override=override or (),
            rejects=rejects,
            bom=output.bom,
            force=force,
            progress=progress,
        )
    if rejects and output.format != "csv":
        output = output._replace(bom=False)  # the mark was for the rejects
    output.show(report_view(report), map(said, report_lines(report)))
