"""`batch`."""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from operator import length_hint
from pathlib import Path
from typing import Annotated, Literal, TextIO

import typer

from ladderdb.cli.options import (
    Commands,
    DbOption,
    EncodingOption,
    HeaderOption,
    RulesOptions,
    open_database,
)
from ladderdb.cli.output import json_encoder
from ladderdb.cli.terminal import note, progress_bar
from ladderdb.core.errors import counted
from ladderdb.files.csv_output import write_csv
from ladderdb.files.writing import text_output
from ladderdb.formats.pairs import PairFile
from ladderdb.ladders.batch import BatchResult

commands = Commands()

_COLUMNS = ("start", "end", "status", "steps", "ladder")


@commands.add()
def batch(
    rules: RulesOptions,
    file: Annotated[str, typer.Argument(help="The pairs; - is standard input.")] = "-",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Written only when it is complete."),
    ] = None,
    format: Annotated[
        Literal["csv", "jsonl"] | None,
        typer.Option("--format", help="By default csv, or jsonl for a .jsonl output."),
    ] = None,
    steps_only: Annotated[bool, typer.Option("--steps-only", help="Skip the ladders.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Exit 1 if a row is not ok.")] = False,
    columns: Annotated[
        str | None,
        typer.Option("--columns", metavar="START,END", help="Two headings, or numbers from 1."),
    ] = None,
    header: HeaderOption = None,
    encoding: EncodingOption = None,
    db: DbOption = None,
) -> None:
    """Solve a list of pairs, and write a row for each.

    Example: ladderdb batch pairs.csv --output ladders.csv
    """
    format = format or ("jsonl" if output and output.suffix == ".jsonl" else "csv")
    tally: Counter[str] = Counter()
    with ExitStack() as stack:
        database = stack.enter_context(open_database(db))
        stream = (
            stack.enter_context(text_output(output, [database.path, Path(file)]))
            if output
            else sys.stdout
        )
        if file == "-" and sys.stdin.isatty():
            note("Type a pair of words a line, then Ctrl-D.")
        chosen = None if columns is None else columns.split(",")
        pairs = PairFile(file, encoding=encoding, columns=chosen, header=header)
        for line in pairs.notes:
            note(line, "dim")
        began, total = time.perf_counter(), length_hint(pairs)
        show = stack.enter_context(progress_bar())

        def progress(done: int) -> None:
            if not stream.isatty():  # rows on the terminal would break the bar
                show("Solving", done / total)

        results = database.batch(pairs, rules, steps_only=steps_only, on_solved=progress)
        _write(stream, format, _counting(results, tally))
    statuses = "".join(f", {count:,} {status}" for status, count in tally.most_common())
    note(f"{counted(tally.total(), 'pair')} in {time.perf_counter() - began:.1f} s{statuses}.")
    if strict and tally.total() > tally["ok"]:
        raise typer.Exit(1)


def _counting(results: Iterable[BatchResult], tally: Counter[str]) -> Iterator[BatchResult]:
    for result in results:
        tally[result.status] += 1
        yield result


def _write(stream: TextIO, format: str, results: Iterable[BatchResult]) -> None:
    if format == "jsonl":
        encode = json_encoder()
        objects = ({name: getattr(result, name) for name in _COLUMNS} for result in results)
        stream.writelines(f"{encode(row)}\n" for row in objects)
    else:
        rows = (
            (r.start, r.end, r.status, r.steps, r.ladder and " ".join(r.ladder)) for r in results
        )
        write_csv(stream, _COLUMNS, rows)
