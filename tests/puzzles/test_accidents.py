"""No sheet from a class's list spells a crude word, whether or not the teacher says `--kids`."""

import pytest

from ladderdb import WordFilter
from ladderdb.core.audiences import barred_by_accident
from tests.puzzles.accidents import spelled_in
from tests.support import ROOT

YEAR_4 = (ROOT / "tests/fixtures/cases/year-4.txt").read_text(encoding="utf-8").split()
CRUDE = {"sex", *(word for word in barred_by_accident("kids") if len(word) <= 5)}


def test_the_checker_reads_every_way():
    search = {"kind": "search", "rows": ["aax", "aea", "saa"]}
    board = {"kind": "boggle", "rows": ["xs", "ae"]}
    wheel = {"kind": "builder", "letters": "aesbcx"}
    assert [spelled_in(one, CRUDE, []) for one in (search, board, wheel)] == [{"sex"}] * 3
    assert spelled_in(search, CRUDE, ["boxes"]) == set()


@pytest.mark.parametrize("kids", [True, False])
@pytest.mark.parametrize("kind", ["search", "boggle", "crisscross", "scramble", "builder"])
def test_nothing_crude_is_spelled(english, kind, kids):
    puzzles = english.worksheet(kind, own=YEAR_4, kids=kids, count=6, seed=1)
    assert len(puzzles) == 6
    assert [spelled_in(one, CRUDE, YEAR_4) for one in puzzles] == [set()] * 6


@pytest.mark.parametrize("kind", ["search", "boggle", "crisscross"])
def test_a_teachers_word_is_kept_whatever_lies_within_it(english, kind):
    (puzzle,) = english.worksheet(kind, own=["Essex", "speed"], kids=True, seed=1)
    assert puzzle["used"] == ["Essex", "speed"]


def test_a_board_traces_no_word_that_is_avoided(english):
    words = WordFilter(avoid=frozenset(["see"]))
    boards = english.worksheet("boggle", own=YEAR_4, words=words, count=4, seed=1)
    assert not any(spelled_in(board, ["see"], []) for board in boards)
