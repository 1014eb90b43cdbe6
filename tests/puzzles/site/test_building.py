"""Making a site, and carrying it on."""

import json
import os
from datetime import date
from pathlib import Path

import pytest

import ladderdb
from ladderdb.core.audiences import suits
from tests.puzzles.site.reading import contents, ends, files, game, puzzles

BOGGLE = "site s --from 2027-01-01 --days 2 --games boggle"
QUICK = "site s --from 2027-01-01 --days 1 --games ladder --pin 2027-01-01=cat,cot"
GAMES = ["ladder", "boggle", "builder", "mini"]


@pytest.fixture
def tiny(ingest):
    """A list with seven ladders of four to six steps, of which cold to warm is related."""
    ingest("cold\ncord\ncard\nward\nwarm\nwarp\nwasp\nrasp\n")
    return ingest.report.path


def test_a_site_has_four_games_a_day_and_adding_days_changes_none(cli):
    made = cli("site s --from 2027-01-04 --days 1 --seed 1 --title Ours --format json").json
    assert (made["path"], made["days"], made["games"]) == ("s", 1, GAMES)
    before, identity = files("s"), contents("s")["id"]
    assert not [name for name in before if "/." in f"/{name}" or "/_" in f"/{name}"]
    assert not [name for name in before if name.endswith((".py", "sheet.css"))]
    ladder = game("s", "2027-01-04", "ladder")
    assert ladder["puzzle"]["relation"]
    assert len(ladder["words"]) > 1000
    assert b'"start"' not in before["days/2027-01-04-ladder.json"]

    again = cli("site s --days 2 --seed 1")
    assert "Kept what was published: 4 puzzles" in again.err
    assert "Added 4 puzzles (ladder, boggle, builder, mini) for 2027-01-05." in again.err
    after = files("s")
    assert [name for name in before if before[name] != after[name]] == ["site.json"]
    assert (contents("s")["title"], contents("s")["id"]) == ("Ours", identity)
    assert contents("s")["games"] == {name: [["2027-01-04", "2027-01-05"]] for name in GAMES}
    assert len(files("s", "words/*")) == 1


def test_a_seed_gives_the_same_files_and_no_seed_gives_others(english, tmp_path):
    def built(name, seed):
        english.site(tmp_path / name, days=1, games=["boggle"], seed=seed)
        return files(tmp_path / name)

    assert built("a", 987654) == built("b", 987654)
    assert b"987654" not in b"".join(files(tmp_path / "a").values())
    assert built("c", None) != built("d", None)
    assert contents(tmp_path / "c")["id"] != contents(tmp_path / "d")["id"]


@pytest.mark.parametrize("name", GAMES)
def test_days_that_have_the_same_draw_repeat_nothing(cli, monkeypatch, name):
    monkeypatch.setattr("ladderdb.core.draws.Draw.on", lambda draw, _: draw)
    cli(f"site s --from 2027-01-03 --days 1 --games {name} --seed 1")
    cli("site s --days 2 --seed 1")
    first, second = puzzles("s", name).values()
    assert first != second


def test_a_seed_gives_a_day_the_same_games_however_the_site_was_extended(english, tmp_path):
    english.site(tmp_path / "whole", first=date(2027, 1, 6), days=8, seed=1)
    for days in (2, 5, 8):
        english.site(tmp_path / "parts", first=date(2027, 1, 6), days=days, seed=1)
    assert files(tmp_path / "parts", "days/*") == files(tmp_path / "whole", "days/*")


def test_two_sites_with_one_seed_and_different_dates_differ_in_every_game(cli):
    cli("site a --from 2027-01-04 --days 1 --seed 1")
    cli("site b --from 2027-01-11 --days 1 --seed 1")
    for name in GAMES:
        assert list(puzzles("a", name).values()) != list(puzzles("b", name).values())


def test_ladders_rise_through_the_week_around_a_pin(cli):
    cli("site s --from 2027-01-04 --days 14 --games ladder --seed 1 --pin 2027-01-06=cat,dog")
    ladders = list(puzzles("s", "ladder").values())
    assert all(one["relation"] for one in ladders)
    assert ladders[0]["par"] < ladders[6]["par"] > ladders[7]["par"] < ladders[13]["par"]


def test_when_related_pairs_run_out_others_follow_until_there_are_none(cli, tiny):
    line = f"site s --from 2027-01-04 --games ladder --db {tiny}"
    assert "unrelated ends are used for 3 ladders" in cli(f"{line} --days 4").err
    assert "only 3 new ladders, not 4. Use fewer --days" in cli(f"{line} --days 8").error
    cli(f"{line} --days 7")
    assert len(set(map(frozenset, ends("s").values()))) == 7
    before = files("s")
    assert "These words make no new ladder." in cli(f"{line} --days 8").error
    assert files("s") == before


def test_a_game_that_the_list_cannot_make_is_named(cli, tiny):
    assert "or leave mini out of --games." in cli(f"site s --games mini --db {tiny}").error
    assert not Path("s").exists()


def test_the_audience_and_the_filter_are_remembered(cli):
    cli("site s --days 1 --games boggle --kids --avoid tea,zebra")
    assert "zebra" not in Path("s/site.json").read_text()
    assert "has changed" not in cli("site s --days 3").err
    shown = {word for board in puzzles("s", "boggle").values() for word in board["words"]}
    assert all(suits(word, "kids") and word != "tea" for word in shown)
    assert "has changed" in cli("site s --audience family").err


def test_another_list_adds_days_and_is_noted(cli, tiny):
    cli(f"site s --from 2027-01-01 --days 1 --games ladder --db {tiny}")
    before = files("s", "[dw]*/*")
    assert "use english; those before used list" in cli("site s --days 2 --db english").err
    assert before.items() < files("s", "[dw]*/*").items()


def test_a_gap_and_a_game_that_began_later_stay_as_they_are(cli):
    cli(BOGGLE)
    later = cli("site s --from 2027-02-01 --days 1 --games boggle,mini")
    assert "no games on 2027-01-03 to 2027-01-31" in later.err
    assert "Added no puzzles" in cli("site s").err
    cli("site s --from 2027-02-01 --days 2")
    assert contents("s")["games"] == {
        "boggle": [["2027-01-01", "2027-01-02"], ["2027-02-01", "2027-02-02"]],
        "mini": [["2027-02-01", "2027-02-02"]],
    }


def test_a_game_that_is_left_behind_is_noted(cli):
    cli(BOGGLE)
    notes = cli("site s --games ladder --pin 2027-01-03=cat,dog --from 2027-01-03 --days 1")
    assert "The last day of boggle is 2027-01-02." in notes.err


def test_a_deleted_day_is_set_again_and_a_damaged_one_is_refused_until_it_is_redone(cli):
    cli(BOGGLE)
    day = Path("s/days/2027-01-02-boggle.json")
    day.write_text("{")
    assert f"{day} is damaged" in cli("site s").error
    assert "Replaced 1 puzzle" in cli("site s --redo 2027-01-02:boggle").err
    day.unlink()
    assert "Missing from the folder: 1 puzzle (boggle) for 2027-01-02" in cli("site s").err
    assert len(puzzles("s", "boggle")) == 2


def test_days_that_a_restored_site_json_lacks_are_taken_back(cli):
    cli(BOGGLE)
    older = Path("s/site.json").read_bytes()
    cli("site s --days 4 --title Newer")
    before = files("s", "days/*")
    Path("s/site.json").write_bytes(older)
    said = cli("site s --days 5").err
    assert before.items() < files("s", "days/*").items()
    assert "did not list: 2 puzzles (boggle) for 2027-01-03 to 2027-01-04." in said
    assert "Added 1 puzzle (boggle) for 2027-01-05." in said
    assert contents("s")["games"] == {"boggle": [["2027-01-01", "2027-01-05"]]}


def test_days_are_taken_back_with_their_own_games_though_no_more_are_asked_for(cli):
    cli(BOGGLE)
    older = Path("s/site.json").read_bytes()
    cli("site s --from 2027-02-01 --days 2 --games ladder")
    before = files("s")
    Path("s/site.json").write_bytes(older)
    assert "already published" in cli("site s --pin 2027-02-01=cat,cot").error
    assert cli("site s --format json").json["added"] == 0
    assert files("s") == before


def test_a_day_that_a_killed_run_left_half_written_is_finished(cli):
    cli("site s --from 2027-01-01 --days 1 --games ladder,boggle")
    older = Path("s/site.json").read_bytes()
    cli("site s --days 2")
    Path("s/site.json").write_bytes(older)
    Path("s/days/2027-01-02-ladder.json").unlink()
    assert "Added 3 puzzles" in cli("site s --days 3").err
    assert len(puzzles("s", "ladder")) == len(puzzles("s", "boggle")) == 3


def test_a_damaged_day_that_is_not_listed_is_not_replaced(cli):
    cli(BOGGLE)
    Path("s/days/2027-01-03-boggle.json").write_text("mine")
    before = files("s")
    assert "2027-01-03-boggle.json is damaged" in cli("site s --days 3").error
    assert files("s") == before


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"ladderdb": 3}, "made by a newer ladderdb"),
        ({"games": {"sudoku": []}}, "Upgrade ladderdb"),
        ({"id": "../elsewhere"}, "site.json is damaged"),
        ({"code": "../elsewhere"}, "site.json is damaged"),
        ({"games": 3}, "site.json is damaged"),
    ],
)
def test_a_site_that_cannot_be_understood_is_left_alone(cli, change, said):
    cli(QUICK)
    Path("s/site.json").write_text(json.dumps(contents("s") | change))
    before = files("s")
    assert said in cli("site s --days 3").error
    assert files("s") == before


def test_a_title_stays_text(cli):
    cli([*QUICK.split(), "--title", '<script>"{{ 1 }}" & Zoë'])
    assert "<title>&lt;script&gt;&#34;{{ 1 }}&#34; &amp; Zoë<" in files("s")["index.html"].decode()
    assert contents("s")["title"] == '<script>"{{ 1 }}" & Zoë'


def test_a_web_server_may_read_it_whatever_the_umask(cli):
    usual = os.umask(0o077)
    try:
        cli(QUICK)
    finally:
        os.umask(usual)
    for path in (Path("s"), *Path("s").rglob("*")):
        assert path.stat().st_mode & 0o777 == (0o755 if path.is_dir() else 0o644)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--days 0", "--days must be from 1 to 3660"),
        ("--from 31/1/2027", "--from takes a date"),
        ("--from 9999-12-30", "too late"),
        ("--games chess", "The games are ladder, boggle, builder, mini."),
        ("--title ' '", "--title is empty"),
        ("--seed -1", "--seed must be 0 or more"),
        ("--kids --audience any", "is itself an audience"),
        ("--timeout 0.001", "time-out"),
    ],
)
def test_a_bad_option_writes_nothing(cli, options, said):
    assert said in cli(f"site s {options}").error
    assert not Path("s").exists()


def test_python_is_told_of_progress_and_of_a_bad_pin(english, tmp_path):
    fractions = []
    site = english.site(
        tmp_path, days=2, games=["boggle"], progress=lambda _, done: fractions.append(done)
    )
    assert (site.first, site.added, fractions) == (date.today(), 2, [0, 0.5, 1, 1])
    with pytest.raises(ladderdb.InputError, match="Each pin must be a date"):
        english.site(tmp_path, pins={"2027-01-01": ("cold", "warm")})


@pytest.mark.parametrize(
    ("first", "later", "remembered"),
    [
        ("--kids", "--clean", (True, "kids")),
        ("--kids", "--audience clean", (None, "clean")),
        ("--audience any", "--clean", (True, None)),
        ("--no-clean", "--clean", (True, None)),
    ],
)
def test_a_later_clean_never_loosens_a_sites_audience(cli, first, later, remembered):
    assert [cli(f"{QUICK} {option}").status for option in (first, later)] == [0, 0]
    words = contents("s")["made_with"]["filter"]
    assert (words["clean"], words["audience"]) == remembered
