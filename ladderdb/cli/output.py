"""Writing a view as text, plain lines, JSON or CSV, as it is made."""

import sys
from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple, TextIO, TypeVar

import typer

from ladderdb.cli.flags import as_typed
from ladderdb.cli.terminal import note
from ladderdb.core.errors import InputError
from ladderdb.core.messages import printable
from ladderdb.views.view import Table, View, json_encoder, json_pieces, spelled_table

Format = Literal["text", "plain", "json", "csv"]
F = TypeVar("F", bound=str)

# JSON escapes the other control characters by itself.
_JSON_ESCAPES = {code: f"\\u{code:04x}" for code in range(0x7F, 0xA0)}
_KNOWN_SUFFIXES = (
    ".csv .tsv .json .jsonl .xls .xlsx .ods .graphml .gexf .gml .dot .gv .svg .png .pdf .html"
    " .gz .zip"
)


class Output(NamedTuple):
    """The format that the user chose."""

    format: Format
    bom: bool

    def write(self, view: View, text: Iterable[str]) -> None:
        """Write a view, or for people the text."""
        start_output(sys.stdout, self.format, self.bom)
        if self.format == "csv":
            write_table(sys.stdout, spelled_table(view.table, as_typed))
        elif self.format == "json":
            write_json(sys.stdout, chain(json_pieces(view.json, json_encoder(as_typed)), "\n"))
        elif self.format == "plain" and sys.stdout.isatty():
            lines = ("\t".join(map(printable, line.split("\t"))) for line in view.plain)
            sys.stdout.writelines(f"{line}\n" for line in lines)
        else:
            sys.stdout.writelines(
                f"{line}\n" for line in (text if self.format == "text" else view.plain)
            )

    def show(self, view: View, text: Iterable[str]) -> None:
        """Write a view and its notes. The status is 1 if it is no answer, or ran out of time."""
        self.write(view, text)
        listing = view.listing
        for message in (*view.notes, *([listing.cut.message] if listing and listing.cut else [])):
            note(message)
        if not view.answered or (listing and listing.stop):
            raise typer.Exit(1)


def start_output(stream: TextIO, format: str, bom: bool) -> None:
    """Write the byte-order mark, if it was asked for and the format takes one."""
    if bom and format == "csv":
        from ladderdb.files.csv_output import BYTE_ORDER_MARK

        stream.write(BYTE_ORDER_MARK)
    elif bom:
        note("Ignoring --bom, which is for --format csv.", "dim")


def write_table(stream: TextIO, table: Table) -> None:
    """Write CSV."""
    from ladderdb.files.csv_output import write_csv

    write_csv(stream, *table)


def write_json(stream: TextIO, pieces: Iterable[str]) -> None:
    """Write JSON, with nothing in it that a terminal would obey."""
    stream.writelines((p.translate(_JSON_ESCAPES) for p in pieces) if stream.isatty() else pieces)


def format_for(path: Path | None, formats: Mapping[str, F]) -> F:
    """The format that an output's suffix asks for. That of no suffix is the default."""
    suffix = path.suffix.lower() if path else ""
    if suffix in formats:
        return formats[suffix]
    if suffix in _KNOWN_SUFFIXES.split():
        hint = f"Name it {' or '.join(filter(None, formats))}, or choose with --format."
        raise InputError(f"This command cannot write {suffix}.", parameter="output", hint=hint)
    note(f"Writing {formats['']}; --format chooses another.", "dim")
    return formats[""]
