"""`check`."""

from itertools import chain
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
    RulesOptions,
    SheetOption,
    TimeoutOption,
)
from ladderdb.cli.searching import Patience, open_database
from ladderdb.cli.terminal import paint
from ladderdb.core.errors import InputError, UnknownWordError
from ladderdb.core.messages import printable
from ladderdb.views.ladders import marked_view, verdict_summary, verdict_view
from ladderdb.views.values import typed_words


@command()
def check(
    *,
    ladder: Annotated[
        list[str] | None, typer.Argument(metavar="WORD...", help="The ladder, in order.")
    ] = None,
    start: Annotated[
        str | None, typer.Option("--start", help="The word it must start with.")
    ] = None,
    end: Annotated[str | None, typer.Option("--end", help="The word it must reach.")] = None,
    file: Annotated[
        str | None, typer.Option("--file", metavar="FILE", help="Many ladders, a row each.")
    ] = None,
    header: HeaderOption = None,
    encoding: EncodingOption = None,
    sheet: SheetOption = None,
    member: MemberOption = None,
    rules: RulesOptions,
    timeout: TimeoutOption = 0,
    db: DbOption = None,
    output: OutputOptions,
) -> None:
    """Judge a ladder, or a file of them: the first bad step, or the steps against par.

    Example: ladderdb check dog cog cot cat
    """
    if bool(ladder) == (file is not None):
        raise InputError("Give a ladder's words or --file, one of the two.", code="conflict")
    with open_database(db) as database:
        budget = Patience(timeout)
        if file is None:
            verdict = database.check(
                typed_words(ladder or ()), rules, start=start, end=end, budget=budget
            )
            output.show(verdict_view(verdict), [_line(verdict)])
            return
        from ladderdb.formats.ladder_files import Submission, read_submissions
        from ladderdb.formats.options import ReadOptions

        def judged(row: Submission) -> ladderdb.Verdict:
            if not row.ladder:
                return ladderdb.Verdict(False, 0, None, "There are no words.", 0)
            try:
                return database.check(
                    row.ladder, rules, start=start or row.start, end=end or row.end, budget=budget
                )
            except UnknownWordError as error:
                if (start, end)[error.parameter == "end"]:
                    raise
                return ladderdb.Verdict(False, len(row.ladder) - 1, None, error.message, 0)

        options = ReadOptions(header=header, encoding=encoding, sheet=sheet, member=member)
        rows, notes = read_submissions(file, options, start)
        marked = [(row, judged(row)) for row in rows]
    valid = f"{sum(verdict.valid for _, verdict in marked):,} of {len(marked):,} valid."
    lines = (
        f"{printable(row.name or f'Line {row.line}')}: {_line(verdict)}" for row, verdict in marked
    )
    output.show(marked_view(marked)._replace(notes=notes), chain(lines, [valid]))


def _line(verdict: ladderdb.Verdict) -> str:
    opening, rest = verdict_summary(verdict)
    return paint(opening, "good" if verdict.valid else "error") + said(rest)
