import pytest

from ladderdb import Budget, Grid, StoppedError, WordFilter
from tests.support import FIXTURES

LATTICE = "...../.#.#./...../.#.#./....."
CLUES = {"1A": "Pet", "4A": "Mined rock", "5A": "Marry", "1D": "Moo", "2D": "Exist", "3D": "Bear"}


def found(db, grid, *codes, **options):
    problems = db.check_grid(grid, **options).problems
    return [(one.code, one.slot) for one in problems if not codes or one.code in codes]


def side_by_side(*entries):
    width = max(map(len, entries))
    return f"/{'#' * width}/".join(entry.ljust(width, "#") for entry in entries)


@pytest.mark.parametrize("path", sorted((FIXTURES / "grids").glob("*day*")), ids=lambda p: p.stem)
def test_a_published_pattern_has_no_problem_before_it_is_filled(english, path):
    report = english.check_grid(Grid.read(path))
    assert (report.problems, report.conventions, report.mean_score) == ((), "american", None)
    assert report.blocks == path.read_text().count("#")
    assert str(report.words) in path.stem


def test_the_counts_and_the_mean_are_those_of_the_fill(english):
    [fill] = english.fills("#cat./...../...../...../....#", seed=1)
    report = english.check_grid(fill.grid)
    assert (report.words, report.blocks, report.mean_score) == (10, 2, fill.mean_score)


def test_short_entries_are_named_and_marked(english):
    problems = english.check_grid("#../.../..#").problems
    assert [(one.code, one.slot) for one in problems] == [
        ("short", slot) for slot in ("1A", "4A", "2D", "3D")
    ]
    assert problems[0].cells == ((0, 1), (0, 2))


def test_an_american_grid_with_a_stray_unchecked_cell_is_still_american(english):
    report = english.check_grid("##.##/...../...../...../.....")
    assert report.conventions == "american"
    assert [(one.code, one.cells) for one in report.problems] == [("unchecked", ((0, 2),))]


def test_a_lattice_may_have_unchecked_cells_but_not_too_many(english):
    assert english.check_grid(LATTICE).conventions == "british"
    assert found(english, LATTICE) == []
    assert found(english, "...../.###./...../.###./.....") == [
        ("unchecked", slot) for slot in ("1A", "3A", "4A")
    ]
    sparse = english.check_grid("......./.#####./......./.#####./.......").problems
    assert sparse[0].message == "1A has 5 of its 7 cells unchecked, and a British grid allows 4."


def test_a_barred_grid_allows_fewer_unchecked_cells_and_its_bars_need_symmetry(english):
    def barred(*bars):
        return Grid(["....."] * 5, bars=frozenset(bars))

    pair = [(0, 1, "down"), (3, 3, "down")]
    assert english.check_grid(barred(*pair)).conventions == "barred"
    assert found(english, barred(*pair)) == []
    assert found(english, barred(pair[0])) == [("asymmetric", None)]
    two_in_an_entry = barred(*pair, (0, 3, "down"), (3, 1, "down"))
    assert [code for code, _ in found(english, two_in_an_entry)] == ["unchecked"] * 2


@pytest.mark.parametrize(
    ("top", "bottom", "symmetrical"),
    [
        ("#....", "....#", True),
        ("#...#", ".....", True),
        ("#....", "#....", True),
        ("#....", ".....", False),
    ],
)
def test_a_half_turn_or_a_mirror_is_symmetry(english, top, bottom, symmetrical):
    grid = Grid([top, ".....", ".....", ".....", bottom])
    assert found(english, grid) == ([] if symmetrical else [("asymmetric", None)])


def test_a_void_is_no_block_and_no_partner_for_one(english):
    report = english.check_grid(Grid(["#...", "....", "....", "...#"], voids=frozenset([(0, 0)])))
    assert report.blocks == 1
    assert [(one.code, one.cells) for one in report.problems] == [("asymmetric", ((0, 0), (3, 3)))]


def test_a_part_that_blocks_or_bars_cut_off_is_marked(english):
    walled = Grid(["......."] * 3, bars=frozenset((row, 2, "across") for row in range(3)))
    for grid in ("...#..../...#..../...#....", walled):
        [problem] = (one for one in english.check_grid(grid).problems if one.code == "disconnected")
        assert problem.cells == tuple((row, column) for row in range(3) for column in range(3))


def test_a_grid_of_blocks_has_nothing_to_report(english):
    assert found(english, "##/##") == []


def test_a_repeat_is_one_problem_and_an_unfinished_entry_is_none(english):
    grid = side_by_side("cat", "cat", "cat", "zq.", "zq.")
    assert found(english, grid, "repeat", "shared_root", "unlisted") == [("repeat", "3A")]


RELATED = """eat,eaten ate,eaten mouse,mice go,went hoping,hopes run,runner happy,unhappy
    happy,happily icecream,iceage icecream,cream hotdog,dogs teapot,teabag eatmyhat,hats
    oreo,oreos app,apps vlog,vlogs foot,football brain,brainstorms haste,inhaste atm,atms
    bases,basis arm,armpit raincheck,recheck tell,retell stick,nonstick her,hers
    roger,rogers adam,adams eat,overate click,clicker map,remap care,carer
    upload,uploader"""
UNRELATED = """new,news car,caring corn,corner art,party part,party car,carpet even,evening
    off,offer hop,hoping see,seed was,are inthered,inthebag the,theend one,atone bee,been
    king,thinking room,mushroom age,voltage pace,headspace lease,release car,carer ram,ramen
    wend,wendy lunge,lungful"""


@pytest.mark.parametrize("pair", [*RELATED.split(), *UNRELATED.split()])
def test_entries_share_a_root_by_meaning_and_not_by_spelling(english, web2, pair):
    expected = [("shared_root", "2A")] if pair in RELATED.split() else []
    for db in (english, web2):
        assert found(db, side_by_side(*pair.split(",")), "shared_root") == expected


def test_the_filter_says_what_counts_as_listed(english):
    grid = side_by_side("cat", "zzyx", "etui", "paris")
    assert found(english, grid, "unlisted") == [("unlisted", "2A")]
    strict = WordFilter(min_score=50, proper=False, avoid=["cat"])
    problems = english.check_grid(grid, words=strict).problems
    reasons = [one.message for one in problems if one.code == "unlisted"]
    for reason, cause in zip(reasons, ("avoid", "not in", "under 50", "name"), strict=True):
        assert cause in reason


@pytest.mark.parametrize(
    ("audience", "slots"),
    [("any", ""), (None, "1A"), ("family", "1A 2A"), ("kids", "1A 2A 3A")],
)
def test_what_is_offensive_follows_the_audience(english, audience, slots):
    grid = side_by_side("shit", "orgy", "etui", "cat")
    problems = found(english, grid, "offensive", "unlisted", words=WordFilter(audience=audience))
    assert problems == [("offensive", slot) for slot in slots.split()]


def test_clues_are_missed_only_once_the_cluing_has_begun(english):
    rows = ["cat", "ore", "wed"]
    assert found(english, Grid(rows)) == found(english, Grid(rows, clues=CLUES)) == []
    some = CLUES | {"4A": " ", "5A": "See 1-Across"}
    assert found(english, Grid(rows, clues=some)) == [("no_clue", "4A")]


@pytest.mark.parametrize(
    ("answer", "clue", "gives_it_away"),
    [
        ("cat", "A Cat's name", True),
        ("eat", "What you did if you ate", True),
        ("mice", "More than one mouse", True),
        ("icecream", "Cold cream?", True),
        ("asis", "Just as is", True),
        ("cafe", "Café", True),
        ("cat", "Catalogue of pets", False),
        ("new", "In the news", False),
        ("don", "Don't undress", False),
        ("theend", "The last words", False),
        ("down", "With 4-Down, sad", False),
    ],
)
def test_a_clue_gives_its_answer_away_by_whole_words(english, answer, clue, gives_it_away):
    assert bool(found(english, Grid([answer], clues={"1A": clue}), "answer_in_clue")) == (
        gives_it_away
    )


def test_an_entry_has_all_the_letters_of_its_rebus(english):
    grid = Grid(["SHS"], rebus={(0, 1): "HEAR"}, clues={"1A": "Tool to shear with"})
    assert found(english, grid, "unlisted", "answer_in_clue") == [("answer_in_clue", "1A")]


def test_a_spent_budget_stops_the_check(english):
    budget = Budget()
    budget.cancel()
    with pytest.raises(StoppedError):
        english.check_grid("cat/ore/wed", budget=budget)


def test_the_status_is_1_with_problems_and_missing_clues_share_a_line(cli, tmp_path):
    good = cli("grid check cat/ore/wed")
    assert (good.status, good.out.splitlines()[-1]) == (0, "It has no clues yet.")
    path = tmp_path / "mini.ipuz"
    path.write_bytes(Grid(["CAT", "ORE", "WED"], clues={"1A": "A cat"}).to_bytes("ipuz"))
    bad = cli("grid check mini.ipuz")
    assert bad.status == 1
    assert bad.out.splitlines()[1:] == [
        "- The clue for 1A CAT gives it away with 'cat'.",
        "- 5 entries have no clue: 4A, 5A, 1D, 2D, 3D.",
        "6 problems, as an American grid.",
    ]
