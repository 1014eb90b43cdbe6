"""What a fill prefers, beyond high scores."""

import pytest

from ladderdb import Grid, WordFilter
from ladderdb.core import word_book
from ladderdb.core.audiences import suits
from tests.support import FIXTURES, database_of


def test_a_clue_breaks_a_tie_in_a_users_list_but_does_not_beat_a_score():
    english_enough = dict.fromkeys(["cat", "dog", "hen", "pig"], 50)
    for score, chosen in ((50, "tiger"), (51, "zzyzx")):
        with database_of({"tiger": 50, "zzyzx": score, **english_enough}) as db:
            assert {db.fills(".....", seed=seed)[0].rows for seed in range(6)} == {(chosen,)}


def test_two_names_cross_only_when_nothing_else_fits():
    with database_of({"ohio": 90, "obama": 90, "oasis": 60}) as db:
        grid = "...../.####/.####/.####"
        assert db.fills(grid, seed=1)[0].rows[0] == "oasis"
        assert db.fills(grid, seed=1, words=WordFilter(avoid=["oasis"]))[0].rows[0] == "obama"


def test_an_entry_that_does_not_suit_a_family_is_a_last_resort(english):
    others = {one.word for one in english.slot_words("org.", "1A")} - {"orgy"}
    assert english.fills("org.", words=WordFilter(avoid=others))[0].rows == ("orgy",)
    for seed in range(3):
        assert suits(english.fills("se.", seed=seed)[0].rows[0], "family")


@pytest.mark.parametrize("seed", range(2))
def test_a_weekday_fill_is_nearly_all_clued(english, seed):
    [fill] = english.fills(Grid.read(FIXTURES / "grids" / "monday-76a.txt"), seed=seed)
    assert sum(entry.word not in word_book.words_with_clues() for entry in fill.entries) <= 6
