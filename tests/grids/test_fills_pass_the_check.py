"""Whatever the filler makes, the checker accepts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import Grid
from tests.grids.test_check import RELATED, UNRELATED, side_by_side
from tests.support import FIXTURES, database_of

PAIRS = [pair.split(",") for pair in [*RELATED.split(), *UNRELATED.split()]]
WORDS = sorted({word for pair in PAIRS for word in pair})


def problems(db, grid, *codes):
    return [one.message for one in db.check_grid(grid).problems if not codes or one.code in codes]


@pytest.fixture(scope="module")
def tangled():
    """A list in which most words have a relative, and whose scores tempt the improver."""
    with database_of({word: 40 + number % 60 for number, word in enumerate(WORDS)}) as db:
        yield db


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.sampled_from(PAIRS), min_size=1, max_size=2), st.integers(0, 99))
def test_a_fill_adds_no_entry_that_is_like_another(tangled, pairs, seed):
    typed = pairs[0][0]
    blanks = ["." * len(word) for pair in pairs for word in pair][1:]
    [fill] = tangled.fills(side_by_side(typed, *blanks), seed=seed)
    if fill.status == "filled":
        assert problems(tangled, fill.grid, "repeat", "shared_root") == []
    else:
        assert fill.status == "impossible"


@pytest.mark.parametrize("pair", PAIRS, ids=",".join)
def test_the_filler_refuses_just_the_pairs_that_the_checker_does(pair):
    with database_of(pair) as db:
        refused = bool(problems(db, side_by_side(*pair), "shared_root"))
        for typed, other in (pair, reversed(pair)):
            grid = side_by_side(typed, "." * len(other))
            assert (db.fills(grid)[0].status == "impossible") == refused
            assert (db.slot_words(grid, "2A") == []) == refused
            assert (db.slots(grid)[1].count == 0) == refused


@pytest.mark.parametrize("seed", range(2))
def test_a_full_size_fill_has_no_problem(english, seed):
    [fill] = english.fills(Grid.read(FIXTURES / "grids" / "monday-76a.txt"), seed=seed)
    assert (fill.status, problems(english, fill.grid)) == ("filled", [])


@pytest.mark.parametrize(
    "pair",
    [
        *("foot,football", "foot,feet", "mouse,mice", "think,thought", "run,outran"),
        *("die,dying", "love,lovable", "ice,icing", "cafe,cafes"),
    ],
)
def test_a_slot_with_many_words_is_offered_none_that_is_like_an_entry(english, pair):
    entry, relative = pair.split(",")
    offered = english.slot_words(side_by_side(entry, "." * len(relative)), "2A")
    assert len(offered) > 4_000
    assert relative not in {one.word for one in offered}


THEME = ["rain check", "snowed under", "brainstorms", "cloud nine"]


@pytest.fixture(scope="module")
def layout(english):
    [found] = english.layouts(THEME, seed=1)
    return found


@pytest.mark.parametrize(("name", "format"), [("a.puz", "puz"), ("a.ipuz", "ipuz"), ("a", "text")])
def test_a_layout_passes_though_its_theme_is_not_listed(cli, tmp_path, layout, name, format):
    (tmp_path / name).write_bytes(layout.grid.to_bytes(format))
    result = cli(f"grid check {name}")
    assert result.status == 0
    assert "SNOWEDUNDER" in result.out.partition("Taken as the theme")[2]


def test_a_slip_in_any_ordinary_cell_of_a_layout_is_found(english, layout):
    theme = {entry.replace(" ", "").upper() for entry in THEME}
    slots = [slot for slot in layout.grid.slots if layout.grid.answer(slot) not in theme]
    for slot in slots[::4]:
        (row, column), rows = slot.cells[1], list(layout.grid.rows)
        rows[row] = rows[row][:column] + "Q" + rows[row][column + 1 :]
        slipped = Grid(rows)
        if english.slot_words(slipped, slot.name)[0].score is None:
            assert slot.name in [one.slot for one in english.check_grid(slipped).problems]


def test_theme_entries_may_share_a_word_with_each_other_but_not_with_the_fill(english):
    rows = ["raindancer", ".#.#.#.#.#", "..........", ".#.#.#.#.#", "rainchecks"]
    assert problems(english, Grid(rows), "unlisted", "shared_root") == []
    [problem] = problems(english, Grid([*rows, "#" * 10, "rains#####"]), "shared_root")
    assert "share the word RAIN" in problem
