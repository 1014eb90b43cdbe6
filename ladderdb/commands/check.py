"""`check`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

import ladderdb
from ladderdb.commands.shared.common_options import REQUIRED_ON_ROUTE, Header, Member, Sheet
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import typed_words
from ladderdb.commands.shared.view import Table, View, fields_of, table_of
from ladderdb.commands.shared.word_filter import LIBRARYS_AUDIENCE, LadderRules
from ladderdb.commands.text.colour import paint
from ladderdb.commands.text.ladders import against_par
from ladderdb.core.errors import InputError
from ladderdb.core.messages import counted, printable
from ladderdb.formats.claims import read_claim

if TYPE_CHECKING:
    from ladderdb.formats.submissions import Submission

_VERDICT_COLUMNS = ("valid", "steps", "par", "problem", "bad_step")


@command("check", timeout=0, changes=LIBRARYS_AUDIENCE | {"header": {"only": "command line"}})
def check(
    request: Request,
    *,
    ladder: Annotated[
        list[str] | None,
        Parameter(
            "The ladder, in order.", positional=True, metavar="WORD...", on_route=REQUIRED_ON_ROUTE
        ),
    ] = None,
    start: Annotated[str | None, Parameter("The word it must start with.")] = None,
    end: Annotated[str | None, Parameter("The word it must reach.")] = None,
    file: Annotated[
        str | None, Parameter("Many ladders, a row each.", metavar="FILE", only="command line")
    ] = None,
    header: Header = None,
    sheet: Sheet = None,
    member: Member = None,
    rules: LadderRules,
) -> View:
    """Judge a ladder, or a file of them: the first bad step, or the steps against par.

    An answer such as "no ladder" or "none" is valid if there is none from --start to --end.

    Example: ladderdb check dog cog cot cat
    """
    if bool(ladder) == (file is not None):
        raise InputError("Give a ladder's words or --file, one of the two.", code="conflict")
    db, budget = request.db, request.budget
    if file is None:
        words = typed_words(ladder or ())
        verdict = db.check(words, rules, start=start, end=end, budget=budget)
        return View(
            json=verdict,
            table=table_of([verdict], *_VERDICT_COLUMNS),
            plain=[_plain(verdict)],
            text=[_line(request, words, verdict)],
            answered=verdict.valid,
        )

    from ladderdb.formats.records import small_file
    from ladderdb.formats.submissions import read_submissions

    text = small_file(file, member=member, sheet=sheet)
    rows, notes = read_submissions(text, start=start, end=end, header=header)
    verdicts = db.check_many(
        [_answer(row, start=start, end=end) for row in rows],
        rules,
        start=start or [row.start for row in rows],
        end=end or [row.end for row in rows],
        budget=budget,
    )
    return _marked_view(request, list(zip(rows, verdicts, strict=True)), notes)


def _answer(row: Submission, *, start: str | None, end: str | None) -> list[str]:
    """A row's words. Without both ends, `none` alone would be marked as a ladder of no steps."""
    has_ends = (start or row.start) and (end or row.end)
    claim = None if has_ends else read_claim(" ".join(row.ladder))
    return ["no", "ladder"] if claim and claim.is_lone_word else row.ladder


def _marked_view(
    request: Request, marked: list[tuple[Submission, ladderdb.Verdict]], notes: list[str]
) -> View:
    """A file of judged ladders. It is an answer if every one is valid."""
    records: list[dict[str, Any]] = [
        {"line": row.line, "name": row.name, "ladder": row.ladder, **fields_of(verdict)}
        for row, verdict in marked
    ]
    columns = ("line", "name", "ladder", *_VERDICT_COLUMNS)
    flat = (record | {"ladder": " ".join(record["ladder"])} for record in records)
    valid = sum(verdict.valid for _, verdict in marked)

    def text() -> Iterator[str]:
        for row, verdict in marked:
            name = printable(row.name or f"Line {row.line}")
            yield f"{name}: {_line(request, row.ladder, verdict)}"
        yield f"{valid:,} of {len(marked):,} valid."

    return View(
        json=records,
        table=Table(columns, ([record[name] for name in columns] for record in flat)),
        plain=(_plain(verdict) for _, verdict in marked),
        text=text(),
        answered=0 < valid == len(marked),
        notes=notes,
    )


def _plain(verdict: ladderdb.Verdict) -> str:
    return "valid" if verdict.valid else "invalid"


def _line(request: Request, words: list[str], verdict: ladderdb.Verdict) -> str:
    if verdict.valid and verdict.par is None:
        return f"{paint('Valid', 'good')}: there is no ladder."
    if verdict.valid:
        result = against_par(verdict.steps, verdict.par or 0)
        return f"{paint('Valid', 'good')}: {counted(verdict.steps, 'step')}, {result}."
    if verdict.bad_step:
        where = f" at step {verdict.bad_step}"
    else:
        where = "" if read_claim(" ".join(words)) else " at the start"
    return f"{paint('Invalid', 'error')}{where}: {request.spell(verdict.problem or '')}"
