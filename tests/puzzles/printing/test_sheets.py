"""What every sheet owes to the shared page, and what each kind draws."""

import base64
import hashlib
import re
import subprocess
import sys

import pytest

import ladderdb
from ladderdb.web.guard import safety_headers


def ladder_of(words, clues, *, shows_clues=True):
    start, *rungs, end = ({"word": word, "display": word} for word in words)
    if shows_clues:
        rungs = [rung | {"clue": clue} for rung, clue in zip(rungs, clues, strict=True)]
    return {
        "kind": "ladders",
        "start": words[0],
        "end": words[-1],
        "steps": len(words) - 1,
        "ladder": words,
        "ends": [start, end],
        "rungs": rungs,
        "moves": "change one letter",
        "shows_clues": shows_clues,
        "quotes_dictionary": shows_clues,
    }


def board_of(words):
    rows = [["qu", "i"], ["t", "ß"]]
    return {
        "kind": "boggle",
        "board": "qui/tß",
        "rows": rows,
        "words": words,
        "shortest": 3,
        "used": [],
    }


def ladders_full_of(text):
    return ladderdb.sheet([ladder_of([text] * 3, [text])], title=text)


def boards_full_of(text):
    return ladderdb.sheet([board_of([text, text])], title=text)


each_kind = pytest.mark.parametrize("sheet", [ladders_full_of, boards_full_of])


@each_kind
def test_a_users_text_is_escaped_once_and_is_never_a_template(sheet):
    page = sheet("<i>&{{ 6 * 7 }}")
    assert "<h1>&lt;i&gt;&amp;{{ 6 * 7 }}</h1>" in page
    assert "<i>" not in page
    assert "&amp;lt;" not in page


@each_kind
def test_control_characters_are_written_out_and_lone_surrogates_replaced(sheet):
    page = sheet("a\x1b\ud800")
    assert r"<h1>a\x1b?</h1>" in page
    assert b"\x1b" not in page.encode()


@each_kind
def test_the_servers_policy_allows_the_style(sheet):
    [style] = re.findall("<style>(.*?)</style>", sheet("Title"), re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest())
    assert b"'sha256-" + digest + b"'" in dict(safety_headers())[b"content-security-policy"]


def test_the_policy_needs_neither_numpy_nor_jinja():
    program = "import sys, ladderdb.web.guard as guard; guard.safety_headers(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"numpy", "jinja2"} & set(loaded)


@pytest.mark.parametrize("clues", [True, False])
def test_a_ladder_shows_its_ends_and_keeps_the_rest_for_the_key(clues):
    ladder = ladder_of(["cat", "cot", "dot", "dog"], ["A small bed", "A spot"], shows_clues=clues)
    puzzle, key = ladderdb.sheet([ladder]).split('<div class="key">')
    assert re.findall('"box">(.?)<', puzzle) == [*"cat", *[""] * 6, *"dog"]
    assert ("A small bed" in puzzle, "WordNet" in key) == (clues, clues)
    assert "cat → cot → dot → dog" in key


@pytest.mark.parametrize(("word", "is_wide"), [("crane", False), ("cranes", True)])
def test_ladders_of_long_words_take_the_whole_width(word, is_wide):
    assert ('class="wide"' in ladders_full_of(word)) == is_wide


def test_a_board_shows_capitals_and_keeps_its_words_for_the_key():
    puzzle, key = ladderdb.sheet([board_of(["quit"])]).split('<div class="key">')
    assert re.findall("<td>(.*?)</td>", puzzle) == ["Qu", "I", "T", "ß"]
    assert "at least 1 word." in puzzle
    assert ("quit" in puzzle, "quit" in key) == (False, True)
