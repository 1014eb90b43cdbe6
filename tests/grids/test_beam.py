"""The beam search by itself. Through `fill`, backtracking would do these small grids first."""

import random
import statistics
from itertools import product

from ladderdb import Grid, WordFilter
from ladderdb.core.budget import UNLIMITED
from ladderdb.core.chance import Chance
from ladderdb.grids.beam import search
from ladderdb.grids.beam.search import BeamSearch
from ladderdb.grids.draft import Draft
from ladderdb.grids.merit import Merits
from ladderdb.grids.propagate import Crossings, DeadEnd
from ladderdb.grids.task import Task
from scripts.peers.fill_check import faults
from tests.grids.test_fill import LETTERS, every_fill
from tests.support import database_of


def swept(db, rows, seed=1, within=None, on_entries=lambda entries: None):
    """The rows after one sweep of the empty cells, or of those `within` some, or None."""
    draft = Draft(db._lexicon, Grid(rows), allow_inflections=False)
    draft.load(draft.slots, WordFilter(), ())
    empty = draft.grid.cells(".")
    slots = draft.touching(empty)
    crossings = Crossings(
        slots, list(map(draft.bits, slots)), empty, lambda slot, word: draft.roots(word)
    )
    fitting = [draft.fitting(slot, draft.given) for slot in slots]
    root = crossings.start(fitting, draft.complete_entries(draft.given))
    if isinstance(root, DeadEnd):
        return None
    cells = [at for at, cell in enumerate(crossings.cells) if cell in (within or empty)]
    task = Task(crossings, root, cells, lambda state: True, on_entries)
    found = root
    if any(len(root.tiles[at]) > 1 for at in cells):
        merits = Merits(db._lexicon)
        found = BeamSearch(task, merits=merits, chance=Chance(seed), budget=UNLIMITED).sweep()
    return found and draft.rows({crossings.cells[at]: min(found.tiles[at]) for at in cells})


def test_a_sweep_finds_only_what_brute_force_does_and_nearly_always_finds_one():
    spellings = ["".join(tiles) for size in (2, 3, 4) for tiles in product(LETTERS, repeat=size)]
    grids = [["...", "..."], ["....", "...."], ["...", ".#.", "..."], ["q..", "...", "..#"]]
    outcomes = []
    for seed in range(8):
        words = set(random.Random(seed).sample(spellings, 30 + 6 * seed))
        with database_of(words) as db:
            for grid in grids:
                expected, found = every_fill(grid, words), swept(db, grid)
                assert found is None or found in expected
                outcomes.append((bool(expected), bool(found)))
    assert outcomes.count((False, False)) >= 4
    assert outcomes.count((True, True)) >= 10 * max(1, outcomes.count((True, False)))


def test_a_square_is_not_filled_with_the_same_words_both_ways(english):
    fills = [swept(english, ["....."] * 5, seed) for seed in (1, 2, 3, 1)]
    words = {word for (word,) in english.sql("SELECT word FROM words WHERE length = 5")}
    assert [faults(["....."] * 5, rows, words) for rows in fills] == [[]] * 4
    assert len(set(fills)) == 3
    assert fills[0] == fills[3]


def test_the_best_words_give_way_when_they_share_a_root():
    with database_of({"cat": 90, "cats": 90, "emu": 10, "newt": 20}) as db:
        assert swept(db, ["...#...."]) in {("cat#newt",), ("emu#cats",)}
        assert swept(db, ["cat#...."]) == ("cat#newt",)


def test_a_sweep_favours_well_known_words(english):
    rows = swept(english, ["...."] * 4)
    grid = Grid(rows)
    scores = english._lexicon.scores(grid.answer(slot).lower() for slot in grid.slots)
    assert len(scores) == 8
    assert statistics.mean(scores.values()) >= 70


def test_a_slot_that_leads_out_of_the_cells_keeps_some_words(english):
    rows = swept(english, ["....."] * 5, within=set(product(range(2), range(3))))
    assert [row.count(".") for row in rows] == [2, 2, 5, 5, 5]
    assert all(slot.count for slot in english.slots(Grid(rows)))


def test_partial_fills_are_told_only_when_they_have_been_checked_everywhere(english):
    whole, top = [], []
    swept(english, ["...."] * 4, on_entries=whole.append)
    swept(english, ["...."] * 4, within=set(product(range(2), range(4))), on_entries=top.append)
    assert (max(map(len, whole)), top) == (8, [])


def test_a_long_proof_ends_though_the_sweeps_have_stopped_growing(monkeypatch):
    monkeypatch.setattr(search, "_MOST_NUMBERS", 1_000_000)
    chance = random.Random(1)
    words = {"".join(chance.choices("abcdefghijklmnop", k=5)) for _ in range(200)}
    with database_of(words) as db:
        [fill] = db.fills(Grid(["....."] * 5), inflections=True, seed=1)
    assert fill.status == "impossible"
