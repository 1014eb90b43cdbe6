"""Telling whether a page is an earlier one of the same crossword."""

import re

from ladderdb.grids.cells import BLOCK, EMPTY, Cell
from ladderdb.grids.files import keeps_cells

# These read what page.html writes.
_GENERATOR = '<meta name="generator" content="ladderdb crossword">'
_CELL = re.compile(r'<g transform="translate\((\d+) (\d+)\)"><rect class="(solid|open)"(.*)</g>')
_LETTERS = re.compile(r'<text class="letter"[^>]*>([^<]*)')
_CLUE = re.compile(r'<span dir="auto">([^<]+)')


def is_crossword_page(page: str) -> bool:
    """Whether ladderdb wrote a page for a crossword."""
    return _GENERATOR in page[:200]


def is_same_puzzle(earlier: str, page: str) -> bool:
    """Whether a page has the blocks and all the letters of an earlier one."""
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
