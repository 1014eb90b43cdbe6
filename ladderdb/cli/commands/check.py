"""`check`."""

from typing import Annotated

import typer

from ladderdb.cli.command import command
from ladderdb.cli.flags import said
from ladderdb.cli.options import DbOption, OutputOptions, RulesOptions, TimeoutOption
from ladderdb.cli.searching import Patience, open_database
from ladderdb.cli.terminal import paint
from ladderdb.views.ladders import verdict_summary, verdict_view
from ladderdb.views.values import typed_words


@command()
def check(
    *,
    ladder: Annotated[list[str], typer.Argument(metavar="WORD...", help="The ladder, in order.")],
    rules: RulesOptions,
    timeout: TimeoutOption = 0,
    db: DbOption = None,
    output: OutputOptions,
) -> None:
    """Judge a ladder: its first bad step, or its steps against par.

    Example: ladderdb check dog cog cot cat
    """
    with open_database(db) as database:
        verdict = database.check(typed_words(ladder), rules, budget=Patience(timeout))
    opening, rest = verdict_summary(verdict)
    line = paint(opening, "good" if verdict.valid else "error") + said(rest)
    output.show(verdict_view(verdict), [line])
