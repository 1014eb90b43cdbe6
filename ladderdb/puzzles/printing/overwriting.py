"""The one rule for the file that a page or its PDF may replace: an earlier print of the same thing.

That is any worksheet for a worksheet, and the same puzzle's page for a crossword.
"""

import re
from pathlib import Path

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.files.ledger import reserving
from ladderdb.files.writing import has_contents_to_lose, loss
from ladderdb.puzzles.printing.crossword.earlier_page import is_crossword_page, is_same_puzzle
from ladderdb.puzzles.printing.pdf.source import source_of

# These read what page.html writes. The worksheets of every release have them.
_OPENING = re.compile(r'<!doctype html>\s<html lang="[^"]*">\s<meta charset="utf-8">\s')
_PARTS = ('</h1><div class="name">', '<div class="key"><h1>')


def check_worksheet_may_replace(path: Path) -> None:
    """Refuse to write a worksheet over anything but an earlier worksheet."""
    earlier = page_in(path)
    if earlier is not None and not _is_worksheet(earlier):
        raise loss(f"{path} is not a worksheet as ladderdb wrote it, so it may hold work of yours.")


def check_crossword_may_replace(path: Path, page: str) -> None:
    """Refuse to write a crossword's page over anything but an earlier page of the same puzzle."""
    if (earlier := page_in(path)) is None:
        return
    if not is_crossword_page(earlier):
        raise loss(f"{path} is not a crossword's page, so it may hold work of yours.")
    if not is_same_puzzle(earlier, page):
        raise loss(f"{path} is the page of a different puzzle.")


def _is_worksheet(page: str) -> bool:
    return bool(_OPENING.match(page)) and all(part in page for part in _PARTS)


def page_in(path: Path) -> str | None:
    """A file's text, or the page that its PDF was printed from. None if nothing would be lost."""
    # An input is refused first, since not even `force` replaces one.
    with reserving(path):
        try:
            if not has_contents_to_lose(path):
                return None
            with path.open("rb") as file:
                data = file.read(limits.PAGE_BYTES)
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.", code="unreadable") from error
    return source_of(data) if data.startswith(b"%PDF") else data.decode(errors="replace")
