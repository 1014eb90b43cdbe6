from itertools import count

import pytest

from ladderdb import Budget, Grid, StoppedError, WordFilter
from ladderdb.core.chance import Chance
from ladderdb.grids.attempt import Try
from ladderdb.grids.draft import Draft
from ladderdb.grids.race import race
from scripts.peers.fill_check import faults

SQUARE = "ca./.../..."


def luckless():
    """A search that never gets anywhere, and is far quicker at that than any rival."""
    return map(Try, count(0, 100))


def raced(db, rows, own, *, budget=None, taken=()):
    draft = Draft(db._lexicon.within(budget), Grid.parse(rows), allow_inflections=False)
    draft.load(draft.slots, WordFilter(), prefer=[])
    letters = race(own, draft, set(draft.grid.cells(".")), chance=Chance(1), taken=taken)
    return letters, letters and draft.rows(letters)


def test_the_rival_fills_a_grid_that_our_own_search_cannot_and_a_seed_repeats_it(english):
    letters, rows = raced(english, SQUARE, luckless())
    words = {word for (word,) in english.sql("SELECT word FROM words WHERE length = 3")}
    assert faults(SQUARE.split("/"), rows, words) == []
    assert raced(english, SQUARE, luckless())[1] == rows
    assert raced(english, SQUARE, luckless(), taken=[letters])[1] not in (None, rows)


def test_fewer_dead_ends_win_though_the_other_search_ended_sooner(english):
    ours = {(0, 2): "?"}
    assert raced(english, SQUARE, iter([Try(700), Try(900, ours)]))[0] == ours
    assert raced(english, SQUARE, iter([Try(1_000_000, ours)]))[0] not in (None, ours)


def test_the_rival_can_prove_that_there_is_no_fill(english):
    assert raced(english, "qxz./..../..../....", luckless()) == (None, None)


def test_a_cancel_stops_the_rival(english):
    budget = Budget()

    def cancelling():
        yield Try(2_000)
        budget.cancel()
        yield from luckless()

    with pytest.raises(StoppedError):
        raced(english, "/".join(["." * 9] * 9), cancelling(), budget=budget)
