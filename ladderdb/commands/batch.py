"""`batch`."""

from __future__ import annotations

import re
import sys
import time
from collections import Counter, UserString
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import length_hint
from pathlib import Path
from typing import Annotated, Any, BinaryIO, Literal, cast

import ladderdb
from ladderdb.commands.shared.common_options import AsTable, Header, Member, output_file
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.outputs import format_for
from ladderdb.commands.shared.parameter import REQUIRED, Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import typed_phrases
from ladderdb.commands.shared.view import Table, View, distinct_names, records_of, table_of
from ladderdb.commands.shared.word_filter import LadderRules
from ladderdb.commands.text.pair_reasons import PairReasons
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted, quoted
from ladderdb.files.arriving import ArrivingInput
from ladderdb.files.reading import SentText
from ladderdb.formats.pair_lines import PairLines

_COLUMNS = ("start", "end", "status", "steps", "ladder")
_SIGNED_NUMBER = re.compile(r"[-+][0-9]*[.,]?[0-9]+(?:[eE][-+]?[0-9]+)?")

_FORMAT = {
    "help": "By default csv, or jsonl for a .jsonl output.",
    "given_as": Literal["csv", "jsonl"] | None,
    "default": None,
}
_PAIRS = Parameter(
    "The pairs; - is standard input.",
    label="Pairs, one a line",
    positional=True,
    given_as=str,
    stdin_prompt="Type a pair of words a line, then Ctrl-D.",
    on_route={
        "help": "The pairs.",
        "name": "pairs",
        "given_as": bytes,
        "read": SentText,
        "default": REQUIRED,
    },
)
_CHOSEN_COLUMNS = Parameter(
    "Two headings, or numbers from 1.",
    metavar="START,END",
    given_as=str | None,
    read=lambda text: text.split(","),
    on_route={"given_as": list[str] | None, "read": lambda texts: typed_phrases(texts) or None},
)
_REASONS = Parameter(
    "Add a column that says why, for the first N pairs that fail; 0 is all.", metavar="N", lowest=0
)
_SHEET = Parameter("A workbook's sheet: its name, or its number from 1.")


@command("batch", timeout=0, changes={"format": _FORMAT})
def batch(
    request: Request,
    *,
    file: Annotated[str | BinaryIO, _PAIRS] = "-",
    rules: LadderRules,
    output: Annotated[Path | None, output_file("Written only when it is complete.")] = None,
    steps_only: Annotated[bool, Parameter("Skip the ladders.")] = False,
    count: Annotated[bool, Parameter("Add the number of shortest ladders.")] = False,
    easiest: Annotated[
        bool,
        Parameter(
            "Give each pair's ladder of least cost, as solve does.",
            label="Easiest ladder, even if longer",
        ),
    ] = False,
    reasons: Annotated[int | None, _REASONS] = None,
    keep_columns: Annotated[bool, Parameter("Carry the other columns through.")] = False,
    strict: Annotated[bool, Parameter("Exit 1 if a row is not ok.", only="command line")] = False,
    columns: Annotated[list[str] | None, _CHOSEN_COLUMNS] = None,
    header: Header = None,
    sheet: Annotated[str | None, _SHEET] = None,
    member: Member = None,
    as_table: AsTable = False,
) -> View:
    """Solve a list of pairs, and write a row for each.

    Example: ladderdb batch pairs.csv --output ladders.csv
    """
    db = request.db
    view = View(file=output)
    view.format = request.format or format_for(request, output, "csv", "jsonl")
    # A header of CSV names every kept column, so it cannot be written before the input ends.
    needs_whole_input = output or (keep_columns and view.format == "csv")
    lines = None
    if file == "-" and not needs_whole_input and (header, member, sheet) == (None, None, None):
        arriving = ArrivingInput(sys.stdin.buffer)
        file = cast(BinaryIO, arriving)
        lines = PairLines(arriving, columns=columns, keep_columns=keep_columns)

    tally: Counter[str] = Counter()
    pairs: PairLines | ladderdb.PairFile
    arrivals: Iterable[Iterable[Sequence[str]]]
    if lines and lines.opens_with_a_pair():
        pairs, arrivals, on_solved = lines, lines.arrivals(), None
        view.is_caught_up = lambda: tally.total() == lines.count
    else:
        pairs = ladderdb.PairFile(
            file,
            columns=columns,
            header=header,
            member=member,
            sheet=sheet,
            keep_columns=keep_columns,
        )
        arrivals, on_solved = [pairs], _progress(request, length_hint(pairs))
        view.notes += pairs.notes

    def solved() -> Iterator[ladderdb.BatchResult]:
        began = time.perf_counter()
        for arrived in arrivals:
            for result in db.batch(
                arrived,
                rules,
                steps_only=steps_only,
                count=count,
                easiest=easiest,
                on_solved=on_solved,
                budget=request.budget,
            ):
                tally[result.status] += 1
                yield result
        request.remark(_summary(tally, time.perf_counter() - began), dim=False)
        view.answered = not strict or tally["ok"] == tally.total()
        if tally["timed_out"]:
            request.budget.check()  # so that the listing is marked as cut short

    results: Listing[ladderdb.BatchResult] = Listing(solved, 0, "row")
    view.listing = results
    view.table = _table(results, count=count, easiest=easiest)
    view.table_has_messages = reasons is not None
    view.json = records_of(results, view.table.columns)
    if reasons is not None:
        _add_reasons(view, results, PairReasons(db, rules, most=reasons, budget=request.budget))
    if keep_columns:
        _add_other_columns(view, pairs)
    if as_table:
        rows = (tuple(record.values()) for record in view.json)
        view.json = {"columns": view.table.columns, "rows": rows}
    return view


def _progress(request: Request, total: int) -> Callable[[int], None]:
    return lambda done: request.progress("Solving", done / total)


def _table(results: Iterable[ladderdb.BatchResult], *, count: bool, easiest: bool) -> Table:
    columns = (*_COLUMNS, "count") if count else _COLUMNS
    if easiest:
        return table_of(results, *columns, "par", "cost")
    return Table(columns, map(_counted_row if count else _row, results))  # quicker than table_of


def _add_reasons(view: View, results: Iterable[ladderdb.BatchResult], reasons: PairReasons) -> None:
    """Give the view's JSON and table a `reason`, after the columns that they have."""
    own = view.table.columns

    def explained() -> Iterator[dict[str, Any]]:
        for result in results:
            yield {name: getattr(result, name) for name in own} | {"reason": reasons.reason(result)}
        if reasons.unexplained:
            left = counted(reasons.unexplained, "more failed row")
            view.notes.append(f"To save time, no reason was sought for {left}.")

    def cells(record: dict[str, Any]) -> list[object]:
        return [" ".join(one) if isinstance(one, tuple) else one for one in record.values()]

    view.json = explained()
    view.table = Table([*own, "reason"], map(cells, explained()))


def _kept_names(own: Sequence[str], headings: Sequence[str], notes: list[str]) -> list[str]:
    """The names for a user's columns. One that is taken gains a number, and a note says so."""
    names = distinct_names([*own, *headings])[len(own) :]
    for heading, name in zip(headings, names, strict=True):
        note = f"Kept the column {quoted(heading)} as {quoted(name)}."
        if name != heading and note not in notes:
            notes.append(note)
    return names


def _with_other_keys(
    records: Iterable[dict[str, Any]], lines: PairLines, notes: list[str]
) -> Iterator[dict[str, Any]]:
    """Each answer, followed by the other keys of its own line."""
    for record in records:
        others = lines.other_values.popleft()
        names = _kept_names(list(record), list(others), notes)
        yield record | dict(zip(names, others.values(), strict=True))


def _add_other_columns(view: View, pairs: ladderdb.PairFile | PairLines) -> None:
    """Put a file's other columns after the view's own."""
    if isinstance(pairs, PairLines):
        view.json = _with_other_keys(view.json, pairs, view.notes)
        return
    own, rows = view.table
    names = _kept_names(own, pairs.other_columns, view.notes)
    view.json = (
        record | dict(zip(names, cells, strict=True))
        for record, cells in zip(view.json, pairs.each_rows_other_cells(), strict=True)
    )
    longer_rows = (
        (*row, *_as_csv_cells(cells))
        for row, cells in zip(rows, pairs.each_rows_other_cells(), strict=True)
    )
    view.table = Table([*own, *names], longer_rows)


def _as_csv_cells(cells: Iterable[str]) -> list[object]:
    """CSV marks a `str` that starts with a sign as text, which would spoil a number such as -5."""
    return [UserString(cell) if _SIGNED_NUMBER.fullmatch(cell) else cell for cell in cells]


def _row(result: ladderdb.BatchResult) -> tuple[object, ...]:
    ladder = " ".join(result.ladder) if result.ladder else None
    return result.start, result.end, result.status, result.steps, ladder


def _counted_row(result: ladderdb.BatchResult) -> tuple[object, ...]:
    return *_row(result), result.count


def _summary(tally: Counter[str], seconds: float) -> str:
    statuses = "".join(f", {count:,} {status}" for status, count in tally.most_common())
    return f"{counted(tally.total(), 'pair')} in {seconds:.1f} s{statuses}."
