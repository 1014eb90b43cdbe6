"""`--clued` and `--clues`, on `fill` and `grid layout`."""

import csv

import pytest

from ladderdb import Grid
from ladderdb.core.audiences import suits
from tests.grids.test_clued import MINI, clues_by_word

THEME = "grid layout 'tea hats' 'hat teas' --size 7 --seed 1 --clued"


def said(outcome):
    return " ".join(outcome.err.split())


def test_a_theme_becomes_a_family_puzzle_with_only_the_themes_clues_to_write(cli, tmp_path):
    theme = {"rainchecked", "snowedunder", "cloudnines", "foggybrain"}
    outcome = cli(
        "grid layout cloudnines rainchecked snowedunder foggybrain --clued -o w.puz --seed 1"
    )
    clues = clues_by_word(Grid.read(tmp_path / "w.puz"))
    unclued = [word for word, clue in clues.items() if not clue]
    assert (outcome.status, len(clues) > 70) == (0, True)
    assert {"cloudnines", "foggybrain"} <= set(unclued) <= theme
    assert f"Still to clue: {', '.join(unclued).upper()}." in said(outcome)
    assert all(suits(word, "family") for word in clues)


def test_the_themes_clues_finish_the_same_puzzle_in_the_same_file(cli, tmp_path):
    assert "Still to clue: TEAHATS, HATTEAS." in said(cli(f"{THEME} --output t.ipuz"))
    before = Grid.read(tmp_path / "t.ipuz")
    (tmp_path / "mine.csv").write_text("tea hats,Cosies?\nHat teas,Mad parties?\nteehats,Oops\n")
    outcome = cli(f"{THEME} --output t.ipuz --clues mine.csv")
    after = Grid.read(tmp_path / "t.ipuz")
    assert after.rows == before.rows
    assert clues_by_word(after) == clues_by_word(before) | {
        "teahats": "Cosies?",
        "hatteas": "Mad parties?",
    }
    assert "Still to clue" not in outcome.err
    assert "no such entry: 'teehats'" in said(outcome)
    assert cli("grid check t.ipuz --format json").json["clued"] == len(after.slots)


def test_the_books_clues_may_be_replaced_but_not_the_users(cli, tmp_path):
    (tmp_path / "mine.csv").write_text("tea hats,Cosies?\n")
    cli(f"{THEME} --output t.puz")
    assert cli(f"{THEME} --seed 2 --output t.puz --clues mine.csv").status == 0
    assert cli(f"{THEME} --seed 3 --output t.puz --clues mine.csv").status == 0
    written = (tmp_path / "t.puz").read_bytes()
    assert "clues of its own" in said(cli(f"{THEME} --output t.puz"))
    assert (tmp_path / "t.puz").read_bytes() == written


def test_a_themeless_layout_replaces_no_puzzle_unless_forced(cli, tmp_path):
    (tmp_path / "mine.txt").write_text("cat\nore\nwed\n")
    assert "a different puzzle" in said(cli("grid layout --size 5 --output mine.txt"))
    assert (tmp_path / "mine.txt").read_text() == "cat\nore\nwed\n"
    assert cli("grid layout --size 5 --output mine.txt --force").status == 0


@pytest.mark.parametrize("command", [f"fill '{MINI}'", "grid layout --size 5"])
def test_every_format_shows_the_clues_that_the_file_gets(cli, tmp_path, command):
    line = f"{command} --clued --seed 1"
    text = cli(f"{line} --output mini.ipuz").out
    clues = Grid.read(tmp_path / "mini.ipuz").clues
    rows = csv.DictReader(cli(f"{line} --format csv").lines)
    assert len(clues) == 10
    assert all(clue in text for clue in clues.values())
    assert cli(f"{line} --format json").json["clues"] == clues
    assert {row["number"] + row["direction"][0].upper(): row["clue"] for row in rows} == clues


def test_a_fill_keeps_the_grids_own_clue_and_may_be_made_again(cli, tmp_path):
    start = Grid(["CAT", "...", "..."], clues={"1A": "Mouser"})
    (tmp_path / "start.ipuz").write_bytes(start.to_bytes("ipuz"))
    for seed in (1, 2):
        assert cli(f"fill start.ipuz --clued --seed {seed} --output done.ipuz").status == 0
        clues = Grid.read(tmp_path / "done.ipuz").clues
        assert (clues["1A"], len(clues)) == ("Mouser", 6)


def test_a_clue_for_a_slot_goes_only_to_an_entry_that_was_given(cli, tmp_path):
    (tmp_path / "mine.txt").write_text("1A,Mouser\n4A,A guess\n")
    outcome = cli("fill cat/.../... --clued --clues mine.txt --seed 1 --format json")
    assert outcome.json["clues"]["1A"] == "Mouser"
    assert outcome.json["clues"]["4A"] != "A guess"
    assert "must name its answer: 4A." in said(outcome)


def test_an_audience_that_is_named_takes_the_place_of_the_family(cli):
    def words(options):
        return cli(f"fill nud. --slot 1A --clued --format plain {options}").out.split()

    assert "nude" not in words("")
    assert "nude" in words("--audience clean")
