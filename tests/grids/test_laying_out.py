import pytest

from ladderdb import Budget, Grid, WordFilter
from ladderdb.core.chance import Chance
from ladderdb.grids.draft import Draft
from ladderdb.grids.laying_out.costs import Judge, LineCosts, Standard
from ladderdb.grids.laying_out.opening import Layout, opened
from ladderdb.grids.laying_out.pattern import Pattern
from ladderdb.grids.laying_out.size import Size
from ladderdb.search import bitsets
from scripts.peers.layout_check import faults
from tests.support import database_of

SMALL = "grid layout heart --size 5 --seed 1"


@pytest.fixture(scope="module")
def words(english):
    return {word for (word,) in english.sql("SELECT word FROM words")}


def theme_of(entries):
    return [entry["word"] for entry in entries if entry["given"]]


def test_a_theme_as_typed_becomes_a_legal_15_by_15_of_common_words(cli, words):
    outcome = cli(
        """grid layout 'Cold comfort' "Warm, welcome!" hot-potatoes --seed 2 --format json"""
    )
    theme, found = ["coldcomfort", "warmwelcome", "hotpotatoes"], outcome.json
    assert (outcome.status, len(found["rows"]), len(found["rows"][0])) == (0, 15, 15)
    assert faults(found["rows"], theme, words) == []
    assert theme_of(found["entries"]) == theme
    assert "warmwelcome" in found["rows"][7]
    assert "".join(found["rows"]).count("#") <= 44
    chosen = [entry for entry in found["entries"] if not entry["given"]]
    assert min(entry["score"] for entry in chosen) >= 50
    assert max(len(entry["word"]) for entry in chosen if entry["direction"] == "across") < 11


@pytest.mark.parametrize(
    ("size", "shape", "theme"),
    [
        (3, (3, 3), ["ore"]),
        ("6", (6, 6), ["stare", "notes"]),
        ("7x8", (7, 8), ["seasalts"]),
        ("8 X 7", (8, 7), ["rosebed", "teatime"]),
    ],
)
def test_other_sizes_keep_every_rule(english, words, size, shape, theme):
    [layout] = english.layouts(theme, size=size, seed=1)
    assert (len(layout.rows), len(layout.rows[0])) == shape
    assert faults(layout.rows, theme, words) == []


@pytest.mark.parametrize(
    ("side", "clued"), [(5, True), (5, False), (6, True), (9, True), (15, False)]
)
def test_with_no_entries_the_puzzle_is_themeless(english, words, side, clued):
    [layout] = english.layouts(size=side, clued=clued, seed=4, budget=Budget(0))
    assert (layout.status, len(layout.rows), len(layout.rows[0])) == ("filled", side, side)
    assert faults(layout.rows, [], words) == []
    assert "".join(layout.rows).count("#") <= side * side / 4
    assert sum(len(entry.word) for entry in layout.entries) / len(layout.entries) >= 4
    assert len(layout.grid.clues) == (len(layout.entries) if clued else 0)
    assert not english.check_grid(layout.grid).problems


def test_a_filled_layout_loses_the_blocks_that_it_does_not_need(english, words):
    lexicon, size = english._lexicon, Size(5, 5)
    bits = bitsets.load(lexicon, (3, 4, 5), WordFilter.COMMON, {})

    def draft_of(pattern):
        draft = Draft(lexicon, Grid(pattern.rows), allow_inflections=False)
        draft.use(bits)
        return draft

    rows = ["##...", "#....", ".....", "....#", "...##"]
    pattern = Pattern.of_rows(rows)
    pattern.fixed = frozenset()
    letters = Draft(lexicon, english.fills("/".join(rows), seed=1)[0].grid, False).given
    judge = Judge(LineCosts(bits, Standard(floor=50, caution=0.1), []), size)
    start = Layout(pattern, draft_of(pattern), letters)
    last = opened(
        start,
        judge,
        draft_of=draft_of,
        passable=lambda bits: bits.every,
        taken=(),
        chance=Chance(1),
    )
    filled = last.draft.rows(last.letters)
    assert "".join(filled).count("#") < 6
    assert faults(filled, [], words) == []


def test_a_seed_repeats_its_layouts_whatever_the_time_out_and_they_differ(english):
    first, again = (
        english.layouts(["heart"], size=5, count=3, seed=2, budget=Budget(timeout))
        for timeout in (0, 500)
    )
    assert first == again
    patterns = {tuple(sign == "#" for sign in "".join(layout.rows)) for layout in first}
    assert len(patterns) == 3


def test_the_filter_holds_for_the_fill_but_not_for_the_theme(english):
    [usual] = english.layouts(["tsrae"], size=5, seed=1, words=WordFilter(min_score=50))
    banned = {entry.word for entry in usual.entries}
    [layout] = english.layouts(
        ["tsrae"], size=5, seed=1, words=WordFilter(min_score=50, avoid=banned)
    )
    assert [(e.word, e.score) for e in layout.entries if e.given] == [("tsrae", None)]
    assert all(e.score >= 50 and e.word not in banned for e in layout.entries if not e.given)


def test_entries_whose_lengths_do_not_mirror_are_reordered_with_a_note(cli):
    outcome = cli("grid layout 'sea salt, tea, ore' --size 7 --seed 1 --format json")
    assert theme_of(outcome.json["entries"]) == ["tea", "seasalt", "ore"]
    assert "order is changed" in outcome.err


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (
            "'cold comfort' 'iced coffee' 'warm welcome'",
            ["'iced coffee' (10", "of 9 or 11 letters"],
        ),
        ("'cold comfort' 'iced coffee'", ["mirror 'iced coffee'", "an entry of 11 letters"]),
        ("heart 'sea salt'", ["can take only one", "an entry of 7 letters"]),
        ("heart --size 16", ["no centre row", "another of 5"]),
        ("'sixteen letters in'", ["too long", "15 letters", "--size"]),
        ("ox", ["'ox' (2 letters) is too short"]),
        ("'hot dog' HOTDOG", ["'HOTDOG' twice"]),
        ("one two six ten --size 5", ["4 entries", "room for 3"]),
        ("'catch 22'", ["'2', which is not a letter"]),
        ("мир --size 3", ["No allowed word has 'м'"]),
        ("heart --size big", ["--size takes", "'big'"]),
        ("heart --size 15x51", ["from 3 to 50"]),
        ("heart --count 0", ["--count"]),
        ("heart --output grid.png", [".puz"]),
    ],
)
def test_a_theme_that_cannot_be_placed_is_refused_with_what_would_do(cli, arguments, said):
    outcome = cli(f"grid layout {arguments}")
    assert outcome.status == 2
    assert [words for words in said if words not in " ".join(outcome.err.split())] == []


def test_each_layout_is_written_to_a_file_of_its_own(cli, tmp_path):
    outcome = cli(f"{SMALL} --count 2 --output mini.ipuz --format plain")
    written = [Grid.read(tmp_path / name) for name in ("mini.ipuz", "mini-2.ipuz")]
    assert [row for grid in written for row in grid.rows] == outcome.out.split()


def test_a_file_with_clues_is_not_replaced(cli, tmp_path):
    clued = Grid(["HEART"], clues={"1A": "Core"}).to_bytes("ipuz")
    (tmp_path / "mine.ipuz").write_bytes(clued)
    assert "clues of its own" in cli(f"{SMALL} --output mine.ipuz").err
    assert (tmp_path / "mine.ipuz").read_bytes() == clued


def test_a_theme_that_no_pattern_suits_ends_without_a_time_out(cli, tmp_path):
    outcome = cli("grid layout qqq jjj --size 3 --timeout 0 --output none.txt")
    assert (outcome.status, outcome.out) == (1, "")
    assert "Found no grid of 3 by 3" in outcome.err
    assert not (tmp_path / "none.txt").exists()


def test_fewer_layouts_than_were_asked_for_get_a_note(cli):
    outcome = cli("grid layout ore --size 3 --count 5 --seed 1")
    assert (outcome.status, "Found only" in outcome.err) == (1, True)


def test_a_search_that_is_stopped_gives_what_it_has(english):
    def stopped_at(is_time):
        budget = Budget()

        def progress(stage, fraction):
            if is_time(stage, fraction):
                budget.cancel()

        [layout] = english.layouts(["heart"], size=5, seed=1, progress=progress, budget=budget)
        assert "cancelled" in layout.problem
        return layout.status

    assert stopped_at(lambda stage, _: stage == "Placing blocks") == "timed_out"
    assert stopped_at(lambda stage, _: stage != "Placing blocks") == "filled"


@pytest.mark.parametrize(
    ("grid", "theme", "fault"),
    [
        ("#at/ore/wed", "ore", "the blocks are not symmetric"),
        ("#at/ore/we#", "ore", "at is too short"),
        ("cat/###/wed", "cat", "it is in pieces"),
        ("cat/ore/wed", "cat", "the theme is not symmetric"),
        ("cat/ore/wed", "are", "are is not across just once"),
        ("cat/ore/wed", "ore", "ted is not listed"),
        ("cat/ore/wed", "ore", "it has 6 entries"),
    ],
)
def test_the_checker_finds_each_fault(grid, theme, fault):
    assert fault in faults(grid.split("/"), [theme], {"cat", "wed", "cow", "are"}, most_entries=5)


def test_the_numbers_of_a_pasted_list_are_dropped(cli):
    outcome = cli("grid layout '1. cat' '2) wed' --size 3 --seed 1 --format plain")
    assert outcome == cli("grid layout cat wed --size 3 --seed 1 --format plain")
    assert outcome.status == 0


@pytest.mark.parametrize("size", [3, 5])
def test_a_grid_of_blocks_alone_is_no_layout(size):
    with database_of(["cat", "dog"]) as db:
        [layout] = db.layouts(size=size, seed=1)
    assert layout.status == "impossible"
