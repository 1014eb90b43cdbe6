"""Filling a grid that has bars, a rebus or voids."""

import itertools
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import Grid
from tests.support import database_of, scored_lists

REBUS = Grid(["S..", ".##", ".##"], rebus={(0, 0): "STAR"})
cells = st.tuples(st.integers(0, 1), st.integers(0, 2))
bars = st.frozensets(st.tuples(st.integers(0, 1), st.just(1), st.just("across")))


@settings(max_examples=30)
@given(cells, st.sampled_from(["ab", "ba", "aa"]), bars, scored_lists(alphabet="ab", most=30))
def test_the_fills_are_those_that_brute_force_finds(cell, letters, bars, scores):
    signs = ["."] * 6
    signs[cell[0] * 3 + cell[1]] = letters[0]
    text = "".join([*signs[:3], "/", *signs[3:]])
    grid, expected = Grid(text.split("/"), rebus={cell: letters}, bars=bars), set()
    for choice in itertools.product("ab", repeat=5):
        tried = replace(grid, rows=text.replace(".", "{}").format(*choice).split("/"))
        answers = [tried.answer(slot) for slot in tried.slots]
        if len(set(answers)) == len(answers) and set(answers) <= set(scores):
            expected.add(tried.rows)
    with database_of(scores) as db:
        fills = db.fills(grid, count=32, seed=1, inflections=True)
    assert {fill.rows for fill in fills if fill.status == "filled"} == expected


def test_a_rebus_is_part_of_both_its_entries_and_stays_in_the_grid(english):
    [fill] = english.fills(REBUS, seed=1)
    assert [(entry.word[:4], len(entry.word)) for entry in fill.entries] == [("star", 6)] * 2
    assert fill.grid.rebus == REBUS.rebus


def test_slots_and_their_words_go_through_a_rebus(english):
    words = [one.word for one in english.slot_words(REBUS, "1D")]
    assert "starry" in words
    down = english.slots(REBUS)[1]
    assert (down.cells, down.pattern, down.count) == (REBUS.slots[1].cells, "star..", len(words))


def test_a_rebus_that_fits_no_word_is_named(english):
    [fill] = english.fills(replace(REBUS, rebus={(0, 0): "SQZ"}))
    assert (fill.status, fill.problem) == ("impossible", "No word fits 1A, 'sqz..'.")


def test_the_text_shows_bars_a_rebus_and_voids(cli, tmp_path):
    grid = Grid(
        ["SHSO", "#A#X"],
        rebus={(0, 1): "HEAR"},
        bars=frozenset([(0, 2, "across"), (0, 1, "down")]),
        voids=frozenset([(1, 0)]),
    )
    path = tmp_path / "marks.ipuz"
    path.write_bytes(grid.to_bytes("ipuz"))
    assert cli("fill marks.ipuz").out.splitlines()[:3] == ["S HEAR S|O", "  ----", "  A    # X"]


@pytest.mark.parametrize("region", ["1,1-1,3+3,1-3,3", "1,1-1,3; 3,1-3,3"])
def test_a_region_may_have_several_parts(english, region):
    [fill] = english.fills(".../.../...", region=region, seed=1)
    assert ["." in row for row in fill.rows] == [False, True, False]


@pytest.mark.parametrize("line", ["fill a.puz", "fill a.puz --slot 1A", "grid check a.puz"])
def test_the_notes_from_reading_a_file_are_passed_on(cli, tmp_path, line):
    data = Grid(["CAT", "ORE", "WED"], title="Monday").to_bytes("puz")
    (tmp_path / "a.puz").write_bytes(data.replace(b"Monday", b"Friday"))
    assert "checksum" in cli(line).err
