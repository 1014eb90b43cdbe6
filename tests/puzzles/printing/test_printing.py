"""Sheets as Chromium prints them, on A4 and on Letter."""

import re
import shutil
import subprocess

import pytest

import ladderdb
from ladderdb.commands import load
from ladderdb.puzzles.catalogue import SHEETS
from tests.support import need

# A4 is the narrower paper: 182 mm between its margins.
PRINTED_WIDTH = 688
# Each puzzle and each key gets a tiny mark at its top and at its foot, which takes no room.
MARKS = """
.sheet { counter-reset: mark; }
.sheet + .sheet { break-before: page; }
section { position: relative; counter-increment: mark; }
section::before, section::after { position: absolute; right: 0; font: 3pt/1 monospace; }
section::before { top: 0; content: "@top" counter(mark) "@"; }
section::after { bottom: 0; content: "@foot" counter(mark) "@"; }
"""
OVERFLOWING = """() => {
  const {left, right} = document.body.getBoundingClientRect();
  const sticksOut = (box) => box.width && (box.left < left - 2 || box.right > right + 2);
  const spills = (one) => one.matches("section, h1") && one.scrollHeight > one.clientHeight + 4;
  return [...document.body.querySelectorAll("*")]
    .filter((one) => sticksOut(one.getBoundingClientRect()) || spills(one))
    .map((one) => one.outerHTML.slice(0, 80));
}"""

USUAL_WORDS = [
    "light",
    "night",
    "bright",
    "said",
    "they",
    "friend",
    "people",
    "school",
    "water",
    "house",
    "cake",
    "make",
    "bike",
]
LONG_WORDS = [
    *("uncharacteristically", "responsibility", "accommodation", "Mediterranean", "ice cream"),
    *("pronunciation", "embarrassment", "environment", "government", "February", "don't"),
    *("necessary", "beautiful", "question", "calendar", "breathe", "station", "letter", "stone"),
]
LONG_CLUE = "A clue that a teacher wrote, which goes on for rather longer than most of ours do"
TWO_LINE_TITLE = "Homework for Wednesday, class 3B"
LONG_TITLE = "Week 6 of the spring term: words with a silent e, for Mrs Worthington's class"


@pytest.fixture(scope="module")
def tab(browser):
    need(shutil.which("pdftotext"), "pdftotext is not installed")
    tab = browser.new_page(viewport={"width": PRINTED_WIDTH, "height": 1000})
    tab.emulate_media(media="print")
    return tab


def printed_sheets(tab, paper):
    """The text of each page of each sheet."""
    pdf = tab.pdf(format=paper)
    text = subprocess.check_output(["pdftotext", "-raw", "-", "-"], input=pdf).decode()
    sheets = []
    for page in text.split("\f")[:-1]:
        if "@top1@" in page or not sheets:
            sheets.append([])
        sheets[-1].append(page)
    return sheets


def faults_of(pages, puzzles, keys):
    """What is wrong with the pages of some puzzles and keys, whose marks are in that order."""
    seen = []
    for number, text in enumerate(pages, 1):
        tops, feet = (
            sorted(map(int, re.findall(rf"@{end}(\d+)@", text))) for end in ("top", "foot")
        )
        seen += tops
        if tops != feet:
            yield f"page {number} has part of a puzzle or of a key"
        elif not tops:
            yield f"page {number} is blank, or has only {text[:60]!r}"
        elif tops[0] <= puzzles < tops[-1]:
            yield f"page {number} has both a puzzle and a key"
        elif (tops[0] <= puzzles) != ("Name:" in text):
            yield f"page {number} must have a line for a name if, and only if, it has puzzles"
        elif (tops[0] == puzzles + 1) != ("Answer key" in text):
            yield f"page {number} must have the key's heading if, and only if, the key starts there"
    if seen != list(range(1, puzzles + keys + 1)):
        yield f"the puzzles and keys that were printed are {seen}"


def faults_in_print(tab, *sheets, title=None, style="", only_last_puzzle=False):
    """What is wrong with some sheets, each a list of documents. One print job is far quicker."""
    parts = [ladderdb.sheet(documents, title=title).split("</style>") for documents in sheets]
    bodies = "".join(f'<div class="sheet">{body}</div>' for _, body in parts)
    if only_last_puzzle:
        style += ".page:has(+ .page) { display: none; }"
    tab.set_content(f"{parts[0][0]}{MARKS}{style}</style>{bodies}")
    faults = [f"overflows: {element}" for element in tab.evaluate(OVERFLOWING)[:3]]
    for paper in ("A4", "Letter"):
        for documents, pages in zip(sheets, printed_sheets(tab, paper), strict=True):
            found = faults_of(pages, 1 if only_last_puzzle else len(documents), len(documents))
            faults += [f"{len(documents)} on {paper}: {fault}" for fault in found]
    return faults


def counts_offered(kind):
    [count] = (one for one in load(f"worksheet {kind}").parameters("route") if one.name == "count")
    return list(count.menu)


@pytest.mark.parametrize("kind", SHEETS)
def test_every_count_of_every_kind_prints_whole(tab, english, kind):
    counts = counts_offered(kind)
    documents = english.worksheet(kind, count=max(counts), seed=1)
    assert len(documents) == max(counts)
    sheets = [documents[:count] for count in counts]
    # Where each puzzle has its own page, a smaller count has printed all but the last already.
    assert faults_in_print(tab, *sheets, only_last_puzzle=not SHEETS[kind].shares_pages) == []


@pytest.mark.parametrize("kind", [*SHEETS, "week"])
def test_long_words_with_long_clues_print_whole_under_a_long_title(tab, english, kind):
    clues = dict.fromkeys(LONG_WORDS[::2], LONG_CLUE)
    count = 6 if kind in ("ladders", "boggle") else 1
    documents = english.worksheet(kind, own=LONG_WORDS, clues=clues, count=count, seed=1)
    assert faults_in_print(tab, documents, title=TWO_LINE_TITLE) == []


@pytest.mark.parametrize("title", [LONG_TITLE, LONG_TITLE * 2], ids=["long", "longer"])
def test_a_week_prints_whole_under_a_long_title(tab, english, title):
    assert (
        faults_in_print(tab, english.worksheet("week", own=USUAL_WORDS, seed=1), title=title) == []
    )


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("ladders", {"count": 7, "steps": (5, 8), "length": 6}),
        ("boggle", {"count": 7, "size": 5, "min_words": 150}),
    ],
)
def test_larger_puzzles_print_whole(tab, english, kind, options):
    documents = english.worksheet(kind, seed=1, **options)
    assert faults_in_print(tab, documents, title=LONG_TITLE) == []


@pytest.mark.parametrize("has_clues", [True, False])
def test_the_tallest_and_widest_ladders_print_whole(tab, english, has_clues):
    [usual] = english.worksheet("ladders", seed=1)

    def ladder(steps, letters):
        one = {"word": "w" * letters, "display": "w" * letters}
        rungs = [one | {"clue": "What goes in these boxes" if has_clues else ""}] * (steps - 1)
        return usual | {"ladder": [one["word"]] * (steps + 1), "ends": [one, one], "rungs": rungs}

    documents = [ladder(16, 4), ladder(17, 4), ladder(30, 6), ladder(2, 20), ladder(16, 8)]
    assert faults_in_print(tab, documents, title=TWO_LINE_TITLE) == []


def test_a_crisscross_has_square_boxes_that_give_way_to_its_clues(tab, english):
    def millimetres(own, **options):
        documents = english.worksheet("crisscross", own=own, seed=1, **options)
        tab.set_content(ladderdb.sheet(documents))
        box = tab.locator(".grid .cell").first.evaluate("one => one.getBoundingClientRect()")
        assert box["width"] == pytest.approx(box["height"], abs=0.1)
        return box["width"] * 25.4 / 96

    assert millimetres(["cat", "top"]) == pytest.approx(16, abs=0.6)
    crowded = millimetres(LONG_WORDS, clues=dict.fromkeys(LONG_WORDS, LONG_CLUE))
    assert 6 < crowded <= millimetres(LONG_WORDS, word_bank=True) < 16


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        (".page { padding-bottom: 250mm }", "blank"),
        (".rung { height: 80mm }", "part of a puzzle"),
        (".name { display: none }", "line for a name"),
        (".key { break-before: auto }", "both a puzzle and a key"),
        (".rung { width: 200mm }", "overflows"),
    ],
)
def test_these_checks_find_a_spoiled_sheet(tab, english, style, fault):
    assert fault in " ".join(
        faults_in_print(tab, english.worksheet("ladders", seed=1), style=style)
    )
