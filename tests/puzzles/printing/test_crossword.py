"""A constructor's crossword as Chromium prints it."""

import io
import json
import shutil
import subprocess
from dataclasses import replace

import pytest

from ladderdb import Grid, crossword_sheet
from tests.support import FIXTURES, need

TOP_ROWS = ["....#.....#...."] * 2 + ["..........#....", "...#....#......", "###....#....###"]
TOP_ROWS += ["......#....#...", ".....#....#...."]
PATTERN = [*TOP_ROWS, "....#.....#....", *(row[::-1] for row in reversed(TOP_ROWS))]
CLUES = ["Pet", "It may be found in a mine", "What a constructor writes late on a Sunday night"]


@pytest.fixture(scope="module")
def tab(browser):
    need(shutil.which("pdftotext"), "pdftotext is not installed")
    with browser.new_page() as page:
        yield page


def printed(tab, grid, paper="Letter"):
    """The text of each page, with single spaces."""
    tab.set_content(crossword_sheet(grid))
    text = subprocess.check_output(["pdftotext", "-raw", "-", "-"], input=tab.pdf(format=paper))
    return [" ".join(page.split()) for page in text.decode().split("\f")[:-1]]


def clued(rows, clues):
    grid = Grid([row.replace(".", "Q") for row in rows], title="Monday", author="By Ann")
    texts = {one.name: f"{clues[at % len(clues)]} @" for at, one in enumerate(grid.slots)}
    return replace(grid, clues=texts, notes="Mind the theme.", copyright="© Ann")


@pytest.mark.parametrize(
    ("paper", "clues"),
    [("A4", CLUES), ("Letter", CLUES), ("Letter", ["IT MAY BE FOUND DOWN BELOW"])],
)
def test_a_15_by_15_takes_one_page_and_its_solution_another(tab, paper, clues):
    grid = clued(PATTERN, clues)
    puzzle, solution = printed(tab, grid, paper)
    assert puzzle.count("@") == len(grid.slots) >= 78
    assert all(text in puzzle for text in ("Monday", "By Ann", "Mind the theme.", "© Ann", "Down"))
    assert "Q" not in puzzle
    assert solution.count("Q") == len(grid.cells("Q"))


def test_a_larger_grid_runs_on_and_loses_no_clue(tab):
    grid = clued([row + row[:6] for row in PATTERN + PATTERN[:6]], CLUES)
    first, *rest, solution = printed(tab, grid)
    assert 0 < first.count("@") == len(grid.slots) - "".join(rest).count("@")
    assert solution.startswith("Solution: Monday")


def test_blocks_and_bars_print_without_backgrounds_and_voids_stay_white(tab):
    def ink(**marks):
        tab.set_content(crossword_sheet(Grid(["...", "..#", "..#"], **marks)))
        grey = subprocess.check_output(["pdftoppm", "-gray", "-r", "50"], input=tab.pdf())
        return sum(255 - shade for shade in grey) / 255

    usual, cell = ink(), (14 / 25.4 * 50) ** 2
    assert usual - ink(voids=frozenset({(2, 2)})) > cell * 0.8
    assert ink(bars=frozenset({(0, 1, "down"), (0, 2, "down")})) != usual
    assert ink(circles=frozenset({(0, 0)})) > usual


DIAGRAMLESS = {
    "kind": ["http://ipuz.org/crossword/diagramless#1"],
    "puzzle": [[1, 2], [3, "#"]],
    "solution": [["A", "T"], ["S", "#"]],
}


@pytest.mark.parametrize(
    "file",
    [(FIXTURES / "crosswords" / "diagramless.puz").read_bytes(), json.dumps(DIAGRAMLESS).encode()],
    ids=["puz", "ipuz"],
)
def test_a_diagramless_puzzle_has_its_blocks_and_numbers_only_in_the_solution(tab, file):
    tab.set_content(crossword_sheet(Grid.read(io.BytesIO(file))))
    assert tab.get_by_label("The grid").locator(".solid, .number").count() == 0
    assert tab.get_by_label("The solution").locator(".number").count() > 0
    assert tab.locator(".clues b").first.text_content() == "1"


def test_a_rebus_is_only_in_the_solution(tab):
    puzzle, solution = printed(tab, Grid(["SH", "O#"], rebus={(0, 1): "HEAR"}))
    assert ("HEAR" in puzzle, "HEAR" in solution) == (False, True)


def test_a_files_enumerations_links_and_numbering_are_printed(tab):
    file = {
        "kind": ["http://ipuz.org/crossword#1"],
        "puzzle": [[11, 0, 12], [0, "#", 0], [13, 0, 0]],
        "solution": [list("CAT"), list("O#O"), list("WAP")],
        "clues": {
            "Across": [
                {
                    "number": 11,
                    "clue": "Lid for a pet",
                    "enumeration": "3 3",
                    "continued": [{"direction": "Down", "number": 12}],
                }
            ],
            "Down": [{"number": 11, "clue": "Daunt (3)", "enumeration": "3"}],
        },
    }
    puzzle, _ = printed(tab, Grid.read(io.BytesIO(json.dumps(file).encode())))
    assert "11, 12 Lid for a pet (3,3)" in puzzle
    assert "11 Daunt (3) 12 See 11-Across" in puzzle


def test_users_text_stays_text_and_no_element_has_a_style_of_its_own(tab):
    markup = "<i>Tom</i> &amp; Jerry"
    grid = Grid(["AT"], title=markup, author=markup, notes=markup, clues={"1A": markup})
    assert printed(tab, grid)[0].count(markup) == 4
    assert tab.locator("i, [style]").count() == 0
