"""Protecting a file that a crossword's page is about to replace."""

import re
from pathlib import Path

from ladderdb.core.errors import InputError
from ladderdb.grids.cells import BLOCK, EMPTY, Cell
from ladderdb.grids.files import keeps_cells, loss

# These read what page.html writes.
_GENERATOR = b'<meta name="generator" content="ladderdb crossword">'
_CELL = re.compile(r'<g transform="translate\((\d+) (\d+)\)"><rect class="(solid|open)"(.*)</g>')
_LETTERS = re.compile(r'<text class="letter"[^>]*>([^<]*)')
_CLUE = re.compile(r'<span dir="auto">([^<]+)')


def check_page_replaceable(path: Path, page: str) -> None:
    """Refuse to write a page over anything but an earlier page of the same crossword."""
    try:
        if not path.is_file() or not path.stat().st_size:
            return
        with path.open("rb") as file:
            opening = file.read(200)
            if _GENERATOR not in opening:
                raise loss(f"{path} is not a crossword's page, so it may hold work of yours.")
            earlier = (opening + file.read()).decode(errors="replace")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.", code="unreadable") from error
    if not _is_same_puzzle(earlier, page):
        raise loss(f"{path} is the page of a different puzzle.")


def _is_same_puzzle(earlier: str, page: str) -> bool:
    if not keeps_cells(_cells(earlier), _cells(page)):
        return False
    # Many puzzles share a pattern of blocks, so one with no solution is known by its clues.
    clues = set(_CLUE.findall(earlier))
    return bool(_LETTERS.search(earlier) or not clues or clues & set(_CLUE.findall(page)))


def _cells(page: str) -> dict[Cell, str]:
    """What each cell shows. The solution is drawn last, so it prevails over the blank grid."""
    cells = {}
    for left, top, kind, contents in _CELL.findall(page):
        letters = "".join(_LETTERS.findall(contents))
        cells[int(top), int(left)] = BLOCK if kind == "solid" else letters or EMPTY
    return cells
