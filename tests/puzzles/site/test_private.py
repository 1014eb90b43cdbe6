"""A site keeps its list and its bans, and publishes neither a path nor a ban."""

import json
import shutil
from pathlib import Path

import pytest

from ladderdb.puzzles.site.day_files import sealed
from ladderdb.store.location import data_folder
from tests.puzzles.site.reading import contents, ends, files, game
from tests.support import FIXTURES

WORDS = "cold\ncord\ncard\nward\nwarm\nwarp\nwasp\nrasp\n"
LADDERS = "site s --from 2027-01-01 --days 1 --games ladder"


@pytest.fixture(autouse=True)
def computer(cli, monkeypatch, tmp_path):
    """Changes to another data folder, which has `english` and nothing else."""
    english = data_folder() / "english.db"

    def change_to(name):
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / name))
        if not data_folder().exists():
            data_folder().mkdir(parents=True)
            (data_folder() / "english.db").symlink_to(english)

    change_to("home")
    return change_to


def hint_words(day, folder="s"):
    marked = (entry.partition(" ") for entry in game(folder, day, "ladder")["words"])
    return {word for word, _, mark in marked if mark.isdigit()}


@pytest.mark.parametrize("db", ["club", "./club.sqlite", "./english.db"])
def test_new_days_come_from_the_sites_list_wherever_the_site_is(cli, tmp_path, db):
    cli(f"ingest - --db {db}", WORDS)
    cli(f"{LADDERS} --db {db}")
    Path("s").rename("moved")
    assert "list" not in cli("site moved --days 3").err
    assert {word for pair in ends("moved").values() for word in pair} <= set(WORDS.split())
    assert str(tmp_path).encode() not in b"".join(files("moved").values())


def test_a_list_that_was_ingested_again_is_used_and_noted(cli):
    cli("ingest - --db club", WORDS)
    cli(f"{LADDERS} --db club")
    cli("ingest - --db club", f"{WORDS}gasp\n")
    assert "The list club has changed" in cli("site s --days 2").err
    assert "gasp" in hint_words("2027-01-02")


@pytest.mark.parametrize("db", ["club", "default"])
def test_another_computer_needs_the_same_list(cli, computer, db):
    cli(f"ingest - --db {db}", WORDS)
    cli(f"{LADDERS} --db {db}")
    computer("away")
    assert f"list is '{db}', and that list was not found" in cli("site s --days 2").error
    cli(f"ingest - --db {db}", "cat\ncot\n")
    assert "--db" in cli("site s --days 2").error
    cli(f"ingest - --db {db}", WORDS)
    cli("site s --days 2")
    assert hint_words("2027-01-02") == set(WORDS.split())


def test_bans_add_up_and_outlast_a_restored_site_json_and_a_move(cli):
    cli(f"{LADDERS} --avoid cord")
    older = Path("s/site.json").read_bytes()
    assert "New puzzles avoid 2 words" in cli("site s --days 2 --avoid ward").err
    Path("s/site.json").write_bytes(older)
    Path("s").rename("moved")
    cli("site moved --days 3")
    assert "ward" in hint_words("2027-01-01", "moved")
    assert hint_words("2027-01-03", "moved").isdisjoint({"cord", "ward"})


def test_nothing_published_depends_on_a_ban_that_no_puzzle_meets(cli):
    line = "--from 2027-01-01 --days 1 --games ladder,boggle --seed 1 --avoid"
    cli(f"site a {line} zeppelin")
    cli(f"site b {line} aardvark")
    assert files("a") == files("b")


def test_the_words_for_hints_do_not_single_out_a_ban(cli):
    line = "--from 2027-01-01 --days 1 --games ladder --pin 2027-01-01=cold,warm"
    cli(f"site plain {line}")
    cli(f"site s {line} --avoid fish")
    usual, fewer = hint_words("2027-01-01", "plain"), hint_words("2027-01-01")
    assert "fish" in usual - fewer
    assert 50 < len(usual - fewer) < len(usual) / 10
    assert set().union(*game("s", "2027-01-01", "ladder")["puzzle"]["ladders"]) <= fewer


def test_a_copy_does_not_get_the_bans_that_its_original_adds(cli):
    cli(LADDERS)
    shutil.copytree("s", "copy")
    cli("site s --avoid cord")
    cli("site copy --days 2")
    assert "cord" in hint_words("2027-01-02", "copy")


def test_another_computer_adds_no_days_until_it_has_every_ban(cli, computer):
    cli(f"{LADDERS} --avoid cord,ward")
    [bans] = data_folder().glob("sites/*/*/avoid.txt")
    before = files("s")
    computer("away")
    cli("site s")
    assert "avoids 2 words" in cli("site s --days 2").error
    assert "Give them all with --avoid" in cli("site s --days 2 --avoid fish").error
    assert files("s") == before
    assert "taken to include them all" in cli(f"site s --days 2 --avoid @{bans}").err
    cli("site s --days 3 --avoid fish")
    assert hint_words("2027-01-03").isdisjoint({"cord", "ward", "fish"})
    computer("home")
    assert "avoids 3 words" in cli("site s --days 4 --avoid dish").error


def test_a_ban_can_be_lifted(cli):
    cli(f"{LADDERS} --avoid cord")
    [bans] = data_folder().glob("sites/*/*/avoid.txt")
    bans.write_text("")
    listing = contents("s")
    listing["made_with"]["avoided"] = 0
    Path("s/site.json").write_text(json.dumps(listing))
    cli("site s --days 2")
    assert "cord" in hint_words("2027-01-02")


def test_a_site_of_the_first_format_keeps_its_bans_and_stops_publishing_them(cli):
    shutil.copytree(FIXTURES / "site", "s")
    listing, bans = contents("s"), sealed(["cord"], "site.json")
    listing["made_with"]["filter"]["avoid"] = bans
    Path("s/site.json").write_text(json.dumps(listing))
    assert "Earlier copies of site.json" in cli("site s").err
    assert bans.encode() not in b"".join(files("s").values())
    cli("site s --days 2 --games ladder")
    assert "cord" not in hint_words("2027-02-01")


def test_bans_that_cannot_be_kept_stop_the_run(cli):
    (data_folder() / "sites").write_text("in the way")
    assert "Cannot keep the site's private settings" in cli(f"{LADDERS} --avoid cord").error
    assert not files("s")
    assert cli(f"{LADDERS} --format json").json["added"] == 1
