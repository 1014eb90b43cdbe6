"""A command replaces an earlier try at its own puzzle, and any other only by force."""

from pathlib import Path

import pytest

from ladderdb import Budget, Database, Grid

SUFFIXES = ["puz", "ipuz", "txt", "html"]
LAYOUT = "grid layout --size 3 --seed 1"


def needs_force(cli, line, name):
    """Checks that a line leaves a file alone until it is forced, and gives the error."""
    before = Path(name).read_bytes()
    error = cli(f"{line} --output {name}").error
    assert ("--force" in error, Path(name).read_bytes()) == (True, before)
    assert cli(f"{line} --output {name} --force").status == 0
    assert Path(name).read_bytes() != before
    return error


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("other", ["cat/ore/web", "cat/ore/we#", "cat/ore/we.", "cats/ores/weds"])
def test_export_keeps_a_different_puzzle(cli, suffix, other):
    cli(f"grid export cat/ore/wed --no-book --output a.{suffix}")
    assert "different puzzle" in needs_force(cli, f"grid export {other}", f"a.{suffix}")


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_export_follows_one_puzzle_as_it_is_filled_and_clued(cli, suffix):
    Path("clues.csv").write_text("1A,My own\n3D,Mine too\n")
    for stage in [".../.../...", "cat/o../w..", "cat/ore/wed", "CAT/ORE/WED --clues clues.csv"]:
        assert cli(f"grid export {stage} --output a.{suffix}").status == 0
    assert suffix == "txt" or b"My own" in Path(f"a.{suffix}").read_bytes()


def test_a_page_is_replaced_after_its_clues_are_edited(cli):
    grid = Grid(["ÉTÉ", "T#S"], rebus={(1, 2): "ST"}, circles=frozenset([(0, 0)]))
    Path("in.ipuz").write_bytes(grid.to_bytes("ipuz"))
    for clue in ("First", "Second"):
        Path("clues.csv").write_text(f"1A,{clue}\n")
        assert cli("grid export in.ipuz --clues clues.csv --output a.html").status == 0
    assert "Second" in Path("a.html").read_text(encoding="utf-8")


def test_a_page_with_no_solution_is_known_by_its_clues(cli):
    for name in ("Monday", "Tuesday"):
        Path(f"{name}.ipuz").write_bytes(Grid(["..", ".."], clues={"1A": name}).to_bytes("ipuz"))
    assert [cli("grid export Monday.ipuz --output a.html").status for _ in range(2)] == [0, 0]
    assert "different puzzle" in needs_force(cli, "grid export Tuesday.ipuz", "a.html")


def test_fill_replaces_only_another_try_at_its_grid(cli):
    for line in ["cat/.../... --seed 1", "cat/.../... --seed 2", "çà./.../..."]:
        assert cli(f"fill {line} --output a.txt").status == 0
    assert "different puzzle" in needs_force(cli, "fill dog/.../...", "a.txt")
    assert "different puzzle" in needs_force(cli, "fill ..../..../..../....", "a.txt")


def test_layout_replaces_only_a_grid_that_has_its_theme(cli):
    for theme in ("cat", "'C-A-T'"):
        assert cli(f"{LAYOUT} {theme} --output a.puz").status == 0
    assert "different puzzle" in needs_force(cli, f"{LAYOUT} dog", "a.puz")


@pytest.mark.parametrize("suffix", ["txt", "puz", "ipuz"])
def test_a_partial_fill_replaces_a_fuller_grid_only_by_force(cli, suffix):
    line, path = f"fill cat/.../... --seed 1 --output a.{suffix}", Path(f"a.{suffix}")
    for region in ("2,1-2,1", "2,1-2,2", "2,2-2,3", "1,1-3,3"):
        assert cli(f"{line} --region {region}").status == 0
    finished = path.read_bytes()
    partial = cli(f"{line} --region 2,1-2,2")
    assert (partial.status, path.read_bytes()) == (1, finished)
    assert f"Kept {path}, whose grid is fuller than this one; --force replaces it." in partial.err
    assert cli(f"{line} --region 2,1-2,2 --force").status == 0
    assert Grid.read(path).cells(".")


@pytest.mark.parametrize(
    ("line", "method"), [("fill cat/.../...", "fills"), (f"{LAYOUT} cat", "layouts")]
)
def test_a_stopped_search_keeps_the_finished_grid(cli, monkeypatch, line, method):
    cli(f"{line} --output a.txt")
    finished, fills = Path("a.txt").read_bytes(), Database.fills

    def stopped(db, *_arguments, **_options):
        budget = Budget()
        budget.cancel()
        return fills(db, "cat/.../...", budget=budget)

    monkeypatch.setattr(Database, method, stopped)
    assert "Kept a.txt" in cli(f"{line} --output a.txt").err
    assert Path("a.txt").read_bytes() == finished
