"""Telling a grid file's format, and writing a grid in its own format or in another."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import PurePath
from typing import TYPE_CHECKING

from ladderdb.core import limits
from ladderdb.core.errors import InputError, blaming
from ladderdb.files.raw import Raw
from ladderdb.files.reading import Source, decoded, read_raw
from ladderdb.grids.formats import text
from ladderdb.grids.formats.contents import Contents, Reading, Written, damaged
from ladderdb.grids.formats.puz import MAGIC

# Importing a format takes a tenth of an easy fill's time, so each waits until it is met.
if TYPE_CHECKING:
    from ladderdb.grids.formats.ipuz.document import Document
    from ladderdb.grids.formats.puz.document import PuzFile

# A file as its writer takes it, unless it is only rows, and what it holds.
Opened = tuple["PuzFile | Document | None", Reading]

_WHAT_IS_READ = "The formats that are read are .puz, .ipuz and rows of text."
_OTHER_SUFFIXES = {".xd", ".jpz", ".xpf", ".xml", ".cfp", ".ccw", ".ccj", ".rgz", ".pdf", ".docx"}
_OTHER_OPENINGS = {
    rb"<ACROSS PUZZLE": "Across Lite's text format",
    rb"<\?xml|<crossword|<Puzzles": "XML, as in .jpz and .xpf",
    rb"%PDF": "PDF",
    rb"(## Metadata\s+)?(Title|Author|Editor|Copyright|Date):": ".xd",
}


def read(source: Source) -> tuple[Reading, bytes | None]:
    """What a file holds, and its bytes if they say more than its rows."""
    with blaming("grid"):
        raw = _bytes_of(source)
        with _naming(raw.name):
            file, reading = _opened(raw)
            return reading, None if file is None else bytes(raw.data)


def write(
    grid: Contents, format: str, original: bytes | None, renumbered: Collection[str]
) -> Written:
    """A grid as a file. In the format of its original, only what differs is changed."""
    from ladderdb.grids.formats.changes import Changes
    from ladderdb.grids.formats.ipuz import writing as ipuz_writing
    from ladderdb.grids.formats.ipuz.document import Document
    from ladderdb.grids.formats.puz import writing as puz_writing
    from ladderdb.grids.formats.puz.document import PuzFile

    file, reading = _reopened(original)
    changes = Changes(reading, grid, renumbered)
    afresh, left_behind = Changes(Reading(), changes.after), reading.extras
    if format == "puz" and isinstance(file, PuzFile):
        written, left_behind = puz_writing.write(file, changes), {}
    elif format == "ipuz" and isinstance(file, Document):
        written, left_behind = ipuz_writing.write(file, changes), {}
    elif format == "puz":
        written = puz_writing.write(PuzFile(), afresh)
    elif format == "ipuz":
        written = ipuz_writing.write(Document.blank(), afresh)
    else:
        written = text.write(changes.after)
    return Written(written.data, [*changes.dropped(), *written.dropped, *left_behind])


def reading_of(original: bytes | None) -> Reading:
    """What a grid's original file holds, which is nothing if it has none."""
    return _reopened(original)[1]


def _bytes_of(source: Source) -> Raw:
    if isinstance(source, str | PurePath) and _suffix(str(source)) in _OTHER_SUFFIXES:
        with _naming(str(source)):
            raise _not_read(_suffix(str(source)))
    try:
        return read_raw(source, most=limits.GRID_BYTES)
    except InputError as error:
        if error.parameter in ("member", "sheet"):  # a grid has no option to choose one
            cause = "The file is an archive or a workbook, such as a .jpz, and is not read."
            raise InputError(cause, code="unreadable", hint=_WHAT_IS_READ) from error
        raise


def _reopened(original: bytes | None) -> Opened:
    if not original:
        return None, Reading()
    raw = Raw("the grid's original file", original)
    with blaming("grid"), _naming(raw.name):
        return _opened(raw)


def _opened(raw: Raw) -> Opened:
    """The content tells the format."""
    if MAGIC in raw.data:
        from ladderdb.grids.formats.puz import reading as puz_reading
        from ladderdb.grids.formats.puz.document import PuzFile

        file = PuzFile.parse(bytes(raw.data))
        return file, puz_reading.read(file)
    opening = raw.data[:200].removeprefix(b"\xef\xbb\xbf").lstrip()
    for pattern, name in _OTHER_OPENINGS.items():
        if re.match(pattern, opening):
            raise _not_read(name)
    if _suffix(raw.name) == ".puz" and not opening.startswith((b"{", b"ipuz")):
        raise damaged(".puz", "it does not have the header that Across Lite writes")
    with blaming("grid", _WHAT_IS_READ):
        content = decoded(raw).text.strip()
    if _suffix(raw.name) == ".ipuz" or re.match(r"\{|ipuz\s*\(", content):
        from ladderdb.grids.formats.ipuz import reading as ipuz_reading
        from ladderdb.grids.formats.ipuz.document import Document

        document = Document.parse(content)
        return document, ipuz_reading.read(document)
    return None, text.read(content)


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()


def _not_read(format: str) -> InputError:
    cause = f"Its format is {format}, which ladderdb does not read."
    return InputError(cause, code="unreadable", hint=_WHAT_IS_READ)


@contextmanager
def _naming(name: str) -> Iterator[None]:
    """Name the file in any error that does not."""
    try:
        yield
    except InputError as error:
        if not error.cause.startswith(f"{name} "):
            error.cause = f"Cannot use {name}. {error.cause}"
        raise
