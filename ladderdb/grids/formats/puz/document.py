"""A .puz file as puzpy holds it, made tolerant of what programs really write."""

import re
import struct
from typing import Self

import puz

from ladderdb.grids.cells import Cell
from ladderdb.grids.formats.contents import damaged
from ladderdb.grids.formats.puz import MAGIC

BLOCKS, BLANK = ".:", "-"
# The sections that may follow the clues.
REBUS_CELLS, REBUS_TABLE, MARKS, TIMER, TYPED_REBUS = b"GRBS", b"RTBL", b"GEXT", b"LTIM", b"RUSR"
SECTIONS = (REBUS_CELLS, REBUS_TABLE, MARKS, TIMER, TYPED_REBUS)
# The bits of a cell's mark. A solver's are for a wrong letter, now or once, and a revealed one.
CIRCLED, SOLVER_MARKS = 0x80, 0x70

# Version 1 is Windows-1252, which puzpy takes for Latin-1. They differ in these places.
_FROM_LATIN = {
    code: sign for code in range(0x80, 0xA0) if (sign := bytes([code]).decode("cp1252", "ignore"))
}
_TO_LATIN = {ord(sign): code for code, sign in _FROM_LATIN.items()}
_HEADER_BYTES, _SIZES_AT = 52, 44


class PuzFile(puz.Puzzle):  # type: ignore[misc]
    """`source` is the bytes that it was parsed from, and `sound` whether their checksums match."""

    source, sound = b"", True

    @classmethod
    def parse(cls, data: bytes) -> Self:
        """The file in some bytes that have the `MAGIC`."""
        file, end = cls(), _end_of_sections(data)
        try:
            file.load(data[:end])
        except puz.PuzzleFormatError:
            file.sound = False  # the parts are all there, and puzpy reads them before it checks
        except UnicodeError as error:
            raise damaged(".puz", "its text is not the UTF-8 that its version needs") from error
        file.source, file.postscript = data, data[end:]
        size = file.width * file.height
        boards = (file.solution, file.fill, file.board(MARKS), file.board(REBUS_CELLS))
        if any(len(board) != size for board in boards):
            raise damaged(".puz", "its parts disagree about the number of cells")
        return file

    def version_tuple(self) -> tuple[int, ...]:
        """The version, or the usual one if the file names none."""
        return super().version_tuple() if self.has_version else (1, 3)

    @property
    def has_version(self) -> bool:
        """Whether the header names a version."""
        return re.fullmatch(rb"[0-9]\.[0-9]", self.version) is not None

    @property
    def is_unicode(self) -> bool:
        """Whether its text is UTF-8, as it is from version 2."""
        return self.version_tuple() >= (2, 0)

    def shown(self, stored: str) -> str:
        """The text that one of puzpy's strings stands for."""
        return stored if self.is_unicode else stored.translate(_FROM_LATIN)

    def stored(self, text: str) -> str:
        """The string that puzpy needs for a text."""
        return text if self.is_unicode else text.translate(_TO_LATIN)

    def cells(self) -> list[Cell]:
        """The cells, in the order of a board."""
        return [(row, column) for row in range(self.height) for column in range(self.width)]

    def board(self, section: bytes) -> bytes:
        """A section that has a byte for each cell, or zeros if the file lacks it."""
        return self.extensions.get(section) or bytes(self.width * self.height)

    def rebus_texts(self) -> dict[Cell, str]:
        """What each rebus cell holds."""
        table = self.shown(self.extensions.get(REBUS_TABLE, b"").decode(self.encoding, "replace"))
        texts = {int(key) + 1: text for key, text in re.findall(r"([0-9]{1,3}):([^;]+)", table)}
        keys = dict(zip(self.cells(), self.board(REBUS_CELLS), strict=True))
        if set(keys.values()) - {0, *texts}:
            raise damaged(".puz", "it marks a rebus cell but does not give its letters")
        return {cell: texts[key] for cell, key in keys.items() if key}

    def progress(self) -> str:
        """What a solver has typed, been told and spent on it, or nothing if nobody has begun."""
        typed = self.fill if self.fill.strip(BLOCKS + BLANK) else ""
        marks = bytes(mark & SOLVER_MARKS for mark in self.board(MARKS)).strip(b"\0")
        seconds = self.extensions.get(TIMER, b"").partition(b",")[0].lstrip(b"0")
        return f"{typed}{marks.hex()}{seconds.hex()}"


def _end_of_sections(data: bytes) -> int:
    """Where the puzzle ends. puzpy would take what follows for a section, and miss a cut."""
    start = data.index(MAGIC) - 2
    cut_short = damaged(".puz", "part of it is missing")
    if start < 0 or len(data) < start + _HEADER_BYTES:
        raise cut_short
    width, height, clues = struct.unpack_from("<BBH", data, start + _SIZES_AT)
    at: int = start + _HEADER_BYTES + 2 * width * height
    for _ in range(3 + clues):  # the title, the author and the copyright come first
        at = data.find(b"\0", at) + 1
        if not at:
            raise cut_short
    if at == len(data):
        return at  # some programs write no notes, not even empty ones
    at = data.find(b"\0", at) + 1
    if not at:
        raise cut_short
    while re.fullmatch(rb"[A-Z0-9]{4}", name := data[at : at + 4]):
        end = at + 8 + int.from_bytes(data[at + 4 : at + 6], "little")
        if end > len(data):
            if name in SECTIONS:
                raise cut_short
            break
        at = end + 1
    return at
