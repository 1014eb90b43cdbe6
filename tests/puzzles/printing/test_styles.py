"""Every style of every sheet is in a file that the lint reads."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import ladderdb
from ladderdb.puzzles.catalogue import SHEETS
from tests.support import need

ROOT = Path(ladderdb.__file__).parents[1]
PUZZLES = ROOT / "ladderdb" / "puzzles"
TEMPLATES = [*PUZZLES.glob("kinds/**/*.html"), *PUZZLES.glob("printing/**/*.html")]


def test_no_template_has_a_style_of_its_own():
    assert {kind.folder for kind in SHEETS.values()} <= {one.parent.name for one in TEMPLATES}
    for template in TEMPLATES:
        text = template.read_text(encoding="utf-8").replace("<style>{{ style | safe }}</style>", "")
        assert not re.search(r"<style|\bstyle\s*=", text), template


@pytest.mark.parametrize("paper", [None, "a4", "letter"])
def test_a_pages_style_is_made_only_of_css_files(english, paper):
    documents = english.worksheet("scramble", own=["cake"], seed=1)
    grid = ladderdb.Grid(["cat", "ore", "wed"])
    for page in ladderdb.sheet(documents, paper=paper), ladderdb.crossword_sheet(grid, paper=paper):
        [style] = re.findall("<style>(.*?)</style>", page, re.DOTALL)
        for file in PUZZLES.glob("**/*.css"):
            style = style.replace(file.read_text(encoding="utf-8"), "")
        assert style.strip() == ""


def test_the_lint_refuses_new_css_in_a_new_kind():
    stylelint = shutil.which("stylelint", path=ROOT / "node_modules" / ".bin")
    need(stylelint, "npm install has not been run")
    check = json.loads((ROOT / "package.json").read_text())["scripts"]["check"]
    assert 'stylelint "ladderdb/**/*.css"' in check
    linted = subprocess.run(
        [stylelint, "--stdin-filename", "ladderdb/puzzles/kinds/new/sheet.css"],
        input=".new td { width: 5cqw; }",
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,
    )
    assert linted.returncode
    assert 'Unit "cqw"' in linted.stdout + linted.stderr
