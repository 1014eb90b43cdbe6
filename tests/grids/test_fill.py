import itertools
import signal
import statistics
import subprocess
import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ladderdb
from ladderdb import Budget, Grid, WordFilter
from scripts.peers.fill_check import faults, read, slots
from tests.support import FIXTURES, LADDERDB, database_of, heed_ctrl_c, scored_lists

GRIDS = FIXTURES / "grids"
# These spell no English word, so no two entries share a root, which brute force does not know of.
LETTERS = "qzé"
small_lists = scored_lists(LETTERS, most=80)
small_grids = st.tuples(st.integers(2, 3), st.integers(2, 4)).flatmap(
    lambda size: st.lists(
        st.text(st.sampled_from("......#qz"), min_size=size[1], max_size=size[1]),
        min_size=size[0],
        max_size=size[0],
    )
)


def every_fill(grid, words):
    """By trying every letter in every cell."""
    text = "/".join(grid)
    in_slots = {cell for cells in slots(grid) for cell in cells}
    if not in_slots.issuperset(Grid(grid).cells(".")):
        return set()
    open_slots = [cells for cells in slots(grid) if "." in read(grid, cells)]
    tries = (
        tuple(text.replace(".", "{}").format(*letters).split("/"))
        for letters in itertools.product(LETTERS, repeat=text.count("."))
    )
    listed = (rows for rows in tries if all(read(rows, cells) in words for cells in open_slots))
    return {rows for rows in listed if not faults(grid, rows, words)}


def listed(db, score):
    return {word for (word,) in db.sql("SELECT word FROM words WHERE score >= ?", [score])}


@settings(max_examples=60)
@given(small_grids.filter(lambda rows: "".join(rows).count(".") < 9), small_lists)
def test_the_fills_are_those_that_brute_force_finds_and_impossible_means_none(grid, scores):
    expected = every_fill(grid, scores)
    with database_of(scores) as db:
        fills = db.fills(Grid(grid), count=8, seed=1)
    if expected:
        found = {fill.rows for fill in fills if fill.status == "filled"}
        assert found <= expected
        assert len(found) == len(fills) == min(8, len(expected))
    else:
        assert [fill.status for fill in fills] == ["impossible"]


@settings(max_examples=30)
@given(small_grids, small_lists)
def test_a_slots_words_are_those_that_leave_each_crossing_a_word(grid, scores):
    def fits(word, cells, letters):
        wanted = [letters.get(cell) or grid[cell[0]][cell[1]] for cell in cells]
        return len(word) == len(cells) and all(
            w in (".", x) for w, x in zip(wanted, word, strict=True)
        )

    open_slots = [cells for cells in slots(grid) if "." in read(grid, cells)]
    unused = scores.keys() - {read(grid, cells) for cells in slots(grid)}
    with database_of(scores) as db:
        for slot in Grid(grid).slots:
            if (cells := list(slot.cells)) not in open_slots:
                continue
            empty = {cell for cell in cells if grid[cell[0]][cell[1]] == "."}
            crossing = [other for other in open_slots if other != cells and empty & set(other)]
            expected = {
                word
                for word in unused
                if fits(word, cells, {})
                and all(
                    any(
                        fits(w, other, dict(zip(cells, word, strict=True))) for w in unused - {word}
                    )
                    for other in crossing
                )
            }
            found = db.slot_words(Grid(grid), slot.name)
            assert {one.word for one in found} == expected
            assert [o.score for o in found] == sorted(map(scores.get, expected), reverse=True)


@pytest.mark.parametrize("name", ["open5", "open6", "themed78", "monday-76a"])
def test_english_fills_real_grids_with_clean_common_words(cli, english, name):
    result = cli(["fill", GRIDS / f"{name}.txt", "--seed", 3, "--timeout", 0, "--format", "json"])
    words = listed(english, 50) - ladderdb.offensive_words()
    grid = (GRIDS / f"{name}.txt").read_text().split()
    assert (result.status, result.json["status"]) == (0, "filled")
    assert faults(grid, result.json["rows"], words) == []
    entries = result.json["entries"]
    assert sorted(e["word"] for e in entries) == sorted(
        read(result.json["rows"], cells) for cells in slots(grid)
    )
    mean = statistics.mean(entry["score"] for entry in entries if entry["score"] is not None)
    assert result.json["mean_score"] == pytest.approx(mean, abs=0.01)


def test_a_constructors_list_fills_a_friday_and_a_hard_grid_at_its_top_score(published_list):
    with published_list("spreadthewordlist.dict") as db:
        best = listed(db, 50)
        for name, min_score in (("friday-72a", 0), ("hard-66", 50)):
            grid, words = Grid.read(GRIDS / f"{name}.txt"), WordFilter(min_score=min_score)
            [fill] = db.fills(grid, words=words, seed=1, budget=Budget())
            assert faults(grid.rows, fill.rows, best) == []


def test_a_british_grid_has_unchecked_cells(english):
    grid = [".......", ".#.#.#.", ".......", ".#.#.#.", ".......", ".#.#.#.", "......."]
    [fill] = english.fills(Grid(grid), seed=1)
    assert faults(grid, fill.rows, listed(english, 70)) == []
    assert len(fill.entries) == 8


def test_complete_entries_stand_listed_or_not_and_even_twice():
    with database_of(["cat"]) as db:
        [fill] = db.fills("zzz/###/zzz/###/...")
    assert [(e.word, e.score, e.given) for e in fill.entries] == [
        ("zzz", None, True),
        ("zzz", None, True),
        ("cat", 60, False),
    ]
    assert fill.mean_score == 60


@pytest.mark.parametrize(
    ("base", "form"),
    [("cat", "cats"), ("fly", "flies"), ("hope", "hoping"), ("stop", "stopped"), ("box", "boxes")],
)
def test_an_entry_is_not_an_inflection_of_another_unless_allowed(base, form):
    with database_of([base, form]) as db:
        for first, second in itertools.product((base, "." * len(base)), (form, "." * len(form))):
            if "." in (grid := f"{first}#{second}"):
                assert db.fills(grid)[0].status == "impossible"
                assert db.fills(grid, inflections=True)[0].rows == (f"{base}#{form}",)
        assert db.slot_words(f"{base}#{'.' * len(form)}", "2A") == []


def test_fills_are_clean_unless_asked_and_obey_the_filter(english):
    assert "shit" not in [one.word for one in english.slot_words("sh.t", "1A")]
    rude = WordFilter(clean=False, avoid=["shot", "shut", "shat"])
    assert english.fills("sh.t", words=rude)[0].rows == ("shit",)
    assert english.fills("shi.", count=99)[-1].status == "filled"
    assert ("shit",) not in [fill.rows for fill in english.fills("shi.", count=99)]


def test_it_prefers_high_scores_one_entry_at_a_time():
    with database_of({"aa": 5, "bbb": 55, "ccc": 61, "ddd": 12}) as db:
        for seed in range(5):
            assert db.fills("..#...", seed=seed)[0].rows == ("aa#ccc",)


def test_preferred_words_are_worked_in_listed_or_not(cli):
    Path("theme.txt").write_text("Ice Cream\nsundae\nzorb\nunfittablylongword\n")
    result = cli(f"fill {GRIDS / 'friday-72a.txt'} --region nw --prefer theme.txt --slot 1A")
    assert "--slot only lists" in result.error
    grid = "......../.#####.#/......##/.#######/....####/.#######"
    result = cli(["fill", grid, "--prefer", "theme.txt", "--seed", 1, "--format", "json"])
    scores = {entry["word"]: entry["score"] for entry in result.json["entries"]}
    assert "icecream" in scores
    assert "preferred words" in result.err
    found = cli("fill .... --slot 1a --prefer theme.txt --format json").json
    assert found[0] == {"word": "zorb", "score": None, "room": None}


def test_a_seed_repeats_a_fill_and_a_count_gives_different_ones(cli):
    line = "fill ..../..../..../.... --format json --count 3 --seed"
    first, again, other = (cli(f"{line} {seed}").json for seed in (1, 1, 2))
    assert first == again != other
    assert len({tuple(fill["rows"]) for fill in first["fills"]}) == 3
    assert first["rows"] == first["fills"][0]["rows"]
    few = cli("fill qui. --min-score 70 --count 9")
    assert few.status == 1
    assert "This grid has only" in few.err


def test_a_filled_region_is_told_apart_from_a_fill_that_stopped(cli):
    result = cli("fill .../.../... --region 1,1-2,2 --seed 1")
    assert "Filled the region, and the grid now has 0 of 6 entries." in result.out


@pytest.mark.parametrize("region", ["nw", "1,1-8,8", "8,8-1,1"])
def test_a_region_is_filled_alone_and_leaves_its_slots_possible(english, region):
    rows = list(Grid.read(GRIDS / "monday-76a.txt").rows)
    rows[-1] = rows[-1][:-3] + "qx."  # a dead slot far away is no concern
    [fill] = english.fills(Grid(rows), region=region, seed=1)
    assert fill.status == "filled"
    for r, c in Grid(rows).cells("."):
        assert (fill.rows[r][c] != ".") == (r < 8 and c < 8)
    before, after = (
        {s.name for s in english.slots(g) if s.count == 0} for g in (Grid(rows), fill.grid)
    )
    assert after == before != set()


@pytest.mark.parametrize(
    ("grid", "slot", "cell", "problem"),
    [
        ("qx./###/...", "1A", None, "No word fits 1A, 'qx.'."),
        (".....", "1A", None, "1A needs 5 letters"),
        ("ca./##o/##g", "1A", (0, 2), "No letter at row 1, column 3 suits 1A and 2D."),
        ("cat#c..", "2A", None, "repeats"),
        (".#...", None, (0, 0), "No entry passes through row 1, column 1."),
        ("...#...#...", None, None, "no choice of them fits together"),
    ],
)
def test_impossible_names_what_is_at_fault(grid, slot, cell, problem):
    with database_of(["cat", "dog"]) as db:
        [fill] = db.fills(grid)
    assert (fill.status, fill.slot, fill.cell) == ("impossible", slot, cell)
    assert problem in fill.problem
    assert "/".join(fill.rows) == grid


def test_a_stopped_search_gives_its_best_partial_fill_and_a_stopped_polish_its_fill(english):
    def stopped(grid, when):
        budget = Budget()

        def progress(stage, fraction):
            if when(stage, fraction):
                budget.cancel()

        return english.fills(grid, seed=1, progress=progress, budget=budget)[0]

    grid = Grid.read(GRIDS / "monday-76a.txt")
    part = stopped(grid, lambda stage, fraction: fraction > 0.4)
    assert part.status == "timed_out"
    assert 30 <= len(part.entries) < 76
    assert {entry.word for entry in part.entries} <= listed(english, 0)
    whole = stopped(grid, lambda stage, fraction: stage != "Filling")
    assert (whole.status, len(whole.entries)) == ("filled", 76)
    assert "higher scores may exist" in whole.problem


def test_the_two_failures_exit_1(cli):
    late = cli(["fill", "/".join(["." * 9] * 9), "--timeout", "0.3", "--format", "json"])
    assert (late.status, late.json["status"]) == (1, "timed_out")
    assert "--timeout" in late.err
    never = cli("fill qx./.../... --output a.txt")
    assert (never.status, never.lines[-1], Path("a.txt").exists()) == (1, "Impossible.", False)


def test_ctrl_c_shows_the_best_so_far(english):
    def is_searching():
        """Whether the process has loaded NumPy, which it does only deep in a search."""
        return "numpy" in Path(f"/proc/{child.pid}/maps").read_text()

    command = [*LADDERDB, "fill", "/".join(["." * 8] * 8), "--timeout", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, preexec_fn=heed_ctrl_c, **pipes) as child:
        while not is_searching() and child.poll() is None:
            time.sleep(0.05)
        child.send_signal(signal.SIGINT)
        out, err = child.communicate()
    assert (child.returncode, "Stopped with" in out, "cancelled" in err) == (130, True, True)


def test_a_grid_follows_the_lists_language(ingest):
    ingest("οδός\nσήμα\n", language="el", fold_accents=True)
    with ladderdb.open(ingest.report.path) as db:
        [fill] = db.fills("Ο.../###./###./###.")
    assert [entry.word for entry in fill.entries] == ["οδος", "σημα"]
    assert fill.grid.rows[0] == "ΟΔΟΣ"
    ingest("iki\nılık\n", language="tr")
    with ladderdb.open(ingest.report.path) as db:
        assert db.fills("...#I...")[0].grid.rows == ("İKİ#ILIK",)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fill ab../...", "Row 2 has 3 cells, but row 1 has 4"),
        ("fill 'a!./...'", "'!' at row 1, column 2"),
        (f"fill {'.' * 51}", "50 by 50"),
        ("fill none.txt", "Cannot read none.txt"),
        ("fill .../... --slot 9A", "no 9A"),
        ("fill .../... --slot 2A", "It has 2D"),
        ("fill .../... --slot x", "such as 17A"),
        ("fill .../... --region 1,1-3,3", "within 1,1-2,3"),
        ("fill .../... --prefer -", "Found no words"),
        ("fill .../... --count 0", "--count must be"),
        ("fill .../... --output a.pdf", ".txt, .puz or .ipuz"),
    ],
)
def test_bad_input_names_its_cause(cli, line, cause):
    assert cause in cli(line).error


def test_one_preferred_word_may_be_given_as_text(english):
    assert english.fills("...", prefer="zzq")[0].rows == ("zzq",)
