"""A sheet of an .xlsx or .ods workbook, as CSV."""

import io
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from ladderdb.core import limits
from ladderdb.core.budget import UNLIMITED
from ladderdb.core.errors import InputError
from ladderdb.core.memory import limit_memory
from ladderdb.core.worker import in_worker
from ladderdb.files.csv_output import csv_lines
from ladderdb.files.parts import choose_part
from ladderdb.files.raw import check_bytes

# The memory that a workbook may take: enough for a few million empty cells, and for every byte
# of its parts several times what a full sheet needs.
_BASE_MEMORY_BYTES = 192 * limits.MIB
_MEMORY_PER_BYTE = 16
_ROWS_AT_ONCE = 1_000


def sheet_as_csv(
    name: str, data: bytes, sheet: str | None, *, unpacked_size: int, most: int
) -> tuple[str, bytearray]:
    """The chosen sheet's name and text.

    calamine holds a sheet as a full rectangle, so one stray cell in a far corner could take all
    the memory there is. It therefore works in another process, under a limit that grows with
    what the workbook holds. A rectangle that is vast and empty then fails before it is filled.
    """
    memory = _BASE_MEMORY_BYTES + _MEMORY_PER_BYTE * unpacked_size
    memory = min(memory, limits.WORKBOOK_MEMORY_BYTES)
    text = bytearray()
    try:
        pieces = in_worker(partial(_pieces, name, data, sheet, memory=memory), UNLIMITED)
        title = next(pieces)
        for piece in pieces:
            text += piece.encode(errors="replace")
            check_bytes(len(text), name, most)
    except InputError as error:
        if error.code == "over_limit":
            error.cause = f"{name} is too large to read."
            error.hint = "Delete any stray cells far from the list, or save the sheet as CSV."
        raise
    return title, text


def _pieces(name: str, data: bytes, sheet: str | None, *, memory: int) -> Iterator[str]:
    """The sheet's name, then its text."""
    from python_calamine import CalamineError, CalamineWorkbook

    limit_memory(memory)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = book.sheet_names
        if sheet is None:
            names = [one for one in names if _has_words(book.get_sheet_by_name(one))]
        elif sheet not in names and sheet.isdecimal() and 1 <= int(sheet[:9]) <= len(names):
            sheet = names[int(sheet) - 1]
        yield (title := choose_part(name, "sheet", sheet, names))
        lines = csv_lines(list(map(_shown, row)) for row in _rows(book.get_sheet_by_name(title)))
        while piece := "".join(islice(lines, _ROWS_AT_ONCE)):
            yield piece
    except CalamineError as error:
        cause = f"{name} is not a spreadsheet that can be read: {error}."
        raise InputError(cause, code="unreadable", hint="Save it as CSV.") from error


def _rows(sheet: Any) -> Iterator[list[object]]:
    """The rows. An empty one comes without its cells, so that a million of them pass quickly."""
    for row in sheet.iter_rows() if sheet.height else ():
        # calamine starts at the first column that is used, and CSV at column A.
        yield [] if row.count("") == len(row) else [""] * sheet.start[1] + row


def _has_words(sheet: Any) -> bool:
    cells = (cell for row in _rows(sheet) for cell in row)
    return any(isinstance(cell, str) and any(map(str.isalpha, cell)) for cell in cells)


def _shown(cell: object) -> str:
    """A cell as it was typed. A spreadsheet makes the word true a truth value, and 50 a float."""
    if isinstance(cell, bool):
        return str(cell).lower()
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
