"""Writing a view as text, plain lines, JSON or CSV, as it is made."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import TextIO, TypeVar

from ladderdb.cli.terminal_request import TerminalRequest
from ladderdb.commands.shared.view import View
from ladderdb.core.messages import printable, spelled

T = TypeVar("T")

# JSON escapes the other control characters by itself.
_JSON_ESCAPES = {code: f"\\u{code:04x}" for code in range(0x7F, 0xA0)}


def write_view(request: TerminalRequest, view: View) -> None:
    """Write a view in the chosen format, to its own file or else to standard output."""
    if view.file is None:
        _write(request, view, sys.stdout)
        return
    from ladderdb.files.writing import text_output

    with text_output(view.file, view.format or request.format or "text") as stream:
        _write(request, view, stream)


def _write(request: TerminalRequest, view: View, stream: TextIO) -> None:
    format = view.format or request.format
    say = partial(spelled, spell=request.wording.as_typed)
    if request.bom and format == "csv":
        from ladderdb.files.csv_output import BYTE_ORDER_MARK

        stream.write(BYTE_ORDER_MARK)
    elif request.bom:
        request.remark("Ignoring --bom, which is for --format csv.")

    if view.write:
        view.write(stream)
    elif format == "csv":
        from ladderdb.commands.shared.serialising import spelled_table
        from ladderdb.files.csv_output import write_csv_rows

        columns, rows = spelled_table(view.table, say) if view.table_has_messages else view.table
        write_csv_rows(stream, [columns])
        for turn in _turns(rows, view, stream):
            write_csv_rows(stream, turn, quote_empty_text=view.quotes_empty_text)
    elif format == "json":
        from ladderdb.commands.shared.serialising import json_encoder, json_pieces

        _write_json(stream, chain(json_pieces(view.json, json_encoder(say)), "\n"))
    elif format == "jsonl":
        from ladderdb.commands.shared.serialising import json_encoder

        encode = json_encoder(say)
        for turn in _turns(view.json, view, stream):
            _write_json(stream, (f"{encode(record)}\n" for record in turn))
    elif format == "plain":
        _write_lines(stream, map(_harmless, view.plain) if stream.isatty() else view.plain)
    else:
        _write_lines(stream, view.text)


def _turns(rows: Iterable[T], view: View, stream: TextIO) -> Iterator[Iterable[T]]:
    """The rows, parted wherever the command waits for input. Each part is sent before that wait."""
    if view.is_caught_up is None:
        yield rows
        return
    remaining = iter(rows)
    for first in remaining:
        yield _until(view.is_caught_up, chain([first], remaining))
        stream.flush()


def _until(is_done: Callable[[], bool], rows: Iterable[T]) -> Iterator[T]:
    for row in rows:
        yield row
        if is_done():
            return


def _write_lines(stream: TextIO, lines: Iterable[str]) -> None:
    stream.writelines(f"{line}\n" for line in lines)


def _harmless(line: str) -> str:
    """A plain line with no control character but its tabs."""
    return "\t".join(map(printable, line.split("\t")))


def _write_json(stream: TextIO, pieces: Iterable[str]) -> None:
    """Write JSON, with nothing in it that a terminal would obey."""
    if stream.isatty():
        pieces = (piece.translate(_JSON_ESCAPES) for piece in pieces)
    stream.writelines(pieces)
